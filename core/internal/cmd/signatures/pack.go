package main

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang"
	parsers "github.com/trace/trace/parsers-wasm"
)

// pack returns the archive that link.Library reads. It holds no times, so equal files give equal bytes.
func pack(ctx context.Context, parser *parsers.Parser, language *lang.Language, files map[string]string) (string, error) {
	var (
		out     strings.Builder
		builder extract.Builder
		broken  []error
	)
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header, data := &zip.FileHeader{Name: name}, []byte(files[name])
		dialect := slices.IndexFunc(language.Dialects, func(d lang.Dialect) bool { return slices.Contains(d.Extensions, path.Ext(name)) })
		if dialect >= 0 {
			tree, err := parser.Parse(ctx, language.Dialects[dialect].Grammar, data)
			if err != nil {
				return "", fmt.Errorf("%s: %w", name, err)
			}
			if tree.HasErrors() {
				broken = append(broken, fmt.Errorf("%s has a syntax error at %q", name, firstError(tree.Root())))
			}
			file := builder.Build(tree, language.Extract)
			header, data = link.LibraryHeader(name, file), signaturesOf(file).Encode()
		}
		header.CRC32 = crc32.ChecksumIEEE(data)
		header.CompressedSize64, header.UncompressedSize64 = uint64(len(data)), uint64(len(data))
		member, err := archive.CreateRaw(header)
		if err != nil {
			return "", err
		}
		if _, err := member.Write(data); err != nil {
			return "", err
		}
	}
	err := errors.Join(append(broken, archive.Close())...)
	return out.String(), err
}

// firstError returns the start of the text that the parser skipped first, if any.
func firstError(n parsers.Node) string {
	if n.Kind() == "ERROR" {
		return n.Text()[:min(len(n.Text()), 80)]
	}
	for child := range n.Children() {
		if text := firstError(child); text != "" {
			return text
		}
	}
	return ""
}
