package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

func tarred(folder string, files []file, modified time.Time) []byte {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		check(archive.WriteHeader(&tar.Header{Name: folder + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: modified}))
		must(archive.Write(f.data))
	}
	check(errors.Join(archive.Close(), compressed.Close()))
	return out.Bytes()
}

func zipped(folder string, files []file, modified time.Time) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode)
		must(must(archive.CreateHeader(header)).Write(f.data))
	}
	check(archive.Close())
	return out.Bytes()
}
