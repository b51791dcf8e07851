package main

import (
	"regexp"

	"github.com/ncruces/go-sqlite3"
	"github.com/rogpeppe/go-internal/testscript"
)

// capture NAME REGEXP sets a variable to the first group of a match in the last standard output.
func capture(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if len(match) < 2 {
		ts.Fatalf("no match for %s", args[1])
	}
	ts.Setenv(args[0], match[1])
}

// sql FILE STATEMENTS changes a database behind the program's back.
func execSQL(ts *testscript.TestScript, _ bool, args []string) {
	conn, err := sqlite3.OpenFlags(ts.MkAbs(args[0]), sqlite3.OPEN_READWRITE)
	ts.Check(err)
	defer conn.Close()
	ts.Check(conn.Exec(args[1]))
}
