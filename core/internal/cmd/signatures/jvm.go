package main

import (
	_ "embed"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed jvm/Api.java
var javaPrinter string

const (
	// javaRelease pins the API: a compiler of any later release knows it too.
	javaRelease  = "17"
	javaPackages = `java.lang java.lang.annotation java.lang.ref java.lang.reflect java.io java.math java.net java.nio
		java.nio.channels java.nio.charset java.nio.file java.text java.time java.util java.util.concurrent
		java.util.concurrent.atomic java.util.concurrent.locks java.util.function java.util.regex java.util.stream`
	javaLicence = `This table lists the names and types of part of the public API of Java SE ` + javaRelease + `, as the
compiler of OpenJDK reports them. It holds none of OpenJDK's code or documentation.

OpenJDK is copyright Oracle and/or its affiliates and other contributors, under the GNU
General Public License, version 2, with the Classpath Exception, whose text is in
openjdk.LICENSE. As far as the table is a work based on OpenJDK, those terms apply to it
and to nothing else in this program. OpenJDK's source is at https://github.com/openjdk/jdk17u,
and "make signatures" in the source of this program makes the table from any JDK of that
release or a later one.
`
)

// loadJava returns the packages of Java SE that most types flow through.
func loadJava(cache string) (*library, error) {
	if err := writeFiles(cache, map[string]string{"Api.java": javaPrinter}); err != nil {
		return nil, err
	}
	packages := strings.Fields(javaPackages)
	text, err := output(exec.Command("java", append([]string{filepath.Join(cache, "Api.java"), javaRelease}, packages...)...))
	if err != nil {
		return nil, err
	}
	l := &library{files: map[string]string{}, licence: javaLicence}
	for i, source := range strings.Split(text, "\f") {
		l.files[packages[i]+".java"] = source
	}
	return l, nil
}
