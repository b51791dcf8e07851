package inventory

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/subosito/gotenv"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/files"
)

// An EnvFile is the keys of one environment file. No value leaves this package.
type EnvFile struct {
	Path string
	// Keys are sorted.
	Keys []EnvKey
	// Problem says why keys may be missing, without quoting the file.
	Problem string
}

// An EnvKey is a variable with the type of its value: "empty", "boolean", "integer", "number", "url", "json", "path" or "string".
type EnvKey struct{ Name, Type string }

const maxEnvFile = 1 << 20

// EnvFiles reads those of a checkout, which no index holds, by path.
func EnvFiles(c graph.Checkout) (found []EnvFile) {
	for _, skip := range c.Skipped {
		if !skip.Folder && skip.Reason == files.ReasonSecrets {
			found = append(found, readEnv(files.Disk{Root: c.Root, MaxFileSize: maxEnvFile}, skip.Path))
		}
	}
	return found
}

func readEnv(disk files.Disk, path string) EnvFile {
	raw, err := disk.Read(path, nil)
	if err != nil {
		return EnvFile{Path: path, Problem: "it cannot be read: " + files.Reason(err)}
	}
	// Every "$" is masked, or the parser would fill in this process's own environment.
	values, err := gotenv.StrictParse(bytes.NewReader(bytes.ReplaceAll(files.Decode(raw), []byte("$"), []byte("_"))))
	file := EnvFile{Path: path}
	if err != nil { // Its text quotes the line.
		file.Problem = "a line is not KEY=value, so the keys after it are missing"
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		// A stray line of Base64 ends in "=", and so reads as a key.
		if strings.Trim(values[key], "=") != "" || values[key] == "" && (key == strings.ToUpper(key) || strings.ContainsAny(key, "_.")) {
			file.Keys = append(file.Keys, EnvKey{key, typeOf(values[key])})
		}
	}
	return file
}

func typeOf(value string) string {
	_, notInteger := strconv.ParseInt(value, 10, 64)
	address, notURL := url.Parse(value)
	switch {
	case value == "":
		return "empty"
	case slices.Contains([]string{"true", "false", "yes", "no", "on", "off"}, strings.ToLower(value)):
		return "boolean"
	case notInteger == nil:
		return "integer"
	case notURL == nil && address.Scheme != "" && strings.Contains(value, "://"):
		return "url"
	case json.Valid([]byte(value)) && strings.ContainsAny(value[:1], "{["):
		return "json"
	case json.Valid([]byte(value)) && strings.ContainsAny(value[:1], "-0123456789"):
		return "number"
	case strings.HasPrefix(value, "/") || strings.HasPrefix(value, "./"):
		return "path"
	}
	return "string"
}
