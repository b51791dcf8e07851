// Release writes an archive for each platform to dist/, with their checksums. The same commit and Go version give the same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const program = "./cli/cmd/trace"

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "such as v0.1.0; what git describes unless given")
	platforms := flag.String("platforms", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "with spaces between")
	out := flag.String("out", "dist", "the folder to write to")
	flag.Parse()
	if *version == "" {
		*version = strings.TrimPrefix(run(nil, "git", "describe", "--tags", "--always", "--dirty", "--match", "cli/v*"), "cli/")
	}
	committed := time.Unix(must(strconv.ParseInt(run(nil, "git", "log", "-1", "--format=%ct"), 10, 64)), 0).UTC()
	check(os.MkdirAll(*out, 0o755))
	var sums bytes.Buffer
	for platform := range strings.FieldsSeq(*platforms) {
		name, data := build(platform, *version, committed)
		check(os.WriteFile(filepath.Join(*out, name), data, 0o644))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		log.Printf("%s, %.1f MB", name, float64(len(data))/1e6)
	}
	check(os.WriteFile(filepath.Join(*out, "SHA256SUMS"), sums.Bytes(), 0o644))
}

// build returns the name and the content of one archive.
func build(platform, version string, committed time.Time) (string, []byte) {
	system, processor, _ := strings.Cut(platform, "/")
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor, "GOFLAGS=", "GOAMD64=v1", "GOARM64=v8.0"}
	scratch := must(os.MkdirTemp("", "release"))
	defer os.RemoveAll(scratch)
	stamp := "-X " + run(env, "go", "list", "./cli/internal/command") + ".release=" + version
	run(env, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w "+stamp, "-o", filepath.Join(scratch, "trace"), program)

	files := []file{{"trace", 0o755, must(os.ReadFile(filepath.Join(scratch, "trace")))}, {"NOTICES", 0o644, notices(env)}}
	// Git lists the manual in one order, and without the stray files of this checkout.
	for name := range strings.SplitSeq(strings.TrimSuffix(run(nil, "git", "ls-files", "-z", "LICENSE", "README.md", "CHANGELOG.md", "docs"), "\x00"), "\x00") {
		files = append(files, file{name, 0o644, must(os.ReadFile(name))})
	}
	folder := strings.Join([]string{"trace", version, system, processor}, "_")
	if system == "windows" {
		files[0].name += ".exe"
		return folder + ".zip", zipped(folder, files, committed)
	}
	return folder + ".tar.gz", tarred(folder, files, committed)
}

func run(env []string, words ...string) string {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	return strings.TrimSpace(string(must(cmd.Output())))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
