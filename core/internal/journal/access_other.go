//go:build !unix

package journal

import "io/fs"

func accessOf(info fs.FileInfo) access { return access{Mode: info.Mode()} }
