package schema

import (
	"cmp"
	"path"
	"strings"
)

// HistoryOf returns the folder whose files are replayed together with the one at a path.
// It is "" for a file that only reverts a migration.
func HistoryOf(file string) string {
	folder, name := path.Dir(file), fold(path.Base(file))
	isUndo := len(name) > 1 && name[0] == 'u' && isDigit(name[1]) && strings.Contains(name, "__") // as Flyway names one
	if isUndo || name == "down.sql" || strings.HasSuffix(name, ".down.sql") || strings.HasSuffix(name, "_down.sql") {
		return ""
	}
	switch base := path.Base(folder); {
	case isDigit(base[0]): // Prisma and Diesel give each migration a folder.
		return path.Dir(folder)
	case isLaravelDump(file):
		return path.Join(path.Dir(folder), "migrations")
	}
	return folder
}

func isLaravelDump(file string) bool {
	return strings.HasSuffix("/"+path.Dir(file), "/database/schema")
}

// CompareFiles orders the files of one history as they are run: a dump first, and numbers by their value.
func CompareFiles(a, b string) int {
	if isLaravelDump(a) != isLaravelDump(b) {
		return -strings.Compare(a, b) // "schema" before "migrations"
	}
	// Flyway runs V1__ before V1.1__.
	a, b = strings.Replace(a, "__", "\x00", 1), strings.Replace(b, "__", "\x00", 1)
	for a != "" && b != "" {
		x, y := leadingPart(a), leadingPart(b)
		a, b = a[len(x):], b[len(y):]
		if isDigit(x[0]) && isDigit(y[0]) {
			x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
			if len(x) != len(y) {
				return cmp.Compare(len(x), len(y))
			}
		}
		if x != y {
			return strings.Compare(x, y)
		}
	}
	return cmp.Compare(len(a), len(b))
}

// leadingPart returns the number that a text starts with, or else its first byte.
func leadingPart(text string) string {
	return text[:max(1, len(text)-len(strings.TrimLeft(text, "0123456789")))]
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
