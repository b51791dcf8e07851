package history

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/zstd"

	"github.com/trace/trace/agents/internal/walk"
)

// MaxLine is the length past which a line of a log is skipped.
const MaxLine = 16 << 20

// lineLogs is the Reader of agents that write a JSON object on each line.
type lineLogs struct {
	agent string
	dirs  []string
	// parse fills in a message from a line, and updates the Setting of the cursor.
	parse func(w *walk.Walker, c *Cursor, m *Message)
}

func (l lineLogs) Close() error { return nil }

func (l lineLogs) Logs() (logs []Log, err error) {
	for _, dir := range l.dirs {
		// The final separator makes the walk enter a folder that is a link.
		_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, walkErr error) error {
			plain, packed := strings.CutSuffix(path, ".zst")
			switch {
			case walkErr != nil && !errors.Is(walkErr, fs.ErrNotExist):
				err = errors.Join(err, walkErr)
			case walkErr == nil && entry.IsDir() && entry.Name() == "tool-results":
				return fs.SkipDir
			case !strings.HasSuffix(plain, ".jsonl"):
			case packed && len(logs) > 0 && logs[len(logs)-1].Path == plain:
			default:
				if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
					stamp := strconv.FormatInt(info.Size(), 10) + "@" + strconv.FormatInt(info.ModTime().UnixNano(), 10)
					logs = append(logs, Log{l.agent, path, strings.TrimSuffix(filepath.Base(plain), ".jsonl"), plain, stamp})
				}
			}
			return nil
		})
	}
	return logs, err
}

func (l lineLogs) Read(ctx context.Context, log Log, cursor *Cursor, f func(*Message) error) (gaps Gaps, err error) {
	file, err := os.Open(log.Path)
	if err != nil {
		return gaps, err
	}
	defer func() { _ = file.Close() }()
	var source io.Reader = file
	if strings.HasSuffix(log.Path, ".zst") {
		unpacker, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return gaps, err
		}
		defer unpacker.Close()
		source, *cursor = unpacker, Cursor{}
	} else if !resume(file, cursor) {
		*cursor = Cursor{}
	}
	if cursor.Offset == 0 {
		cursor.Session = log.Session
		if info, err := file.Stat(); err == nil {
			cursor.Time = info.ModTime().UTC()
		}
	}
	var m Message
	var w walk.Walker
	gaps, err = eachLine(ctx, source, cursor, func(line []byte) (bool, error) {
		m.reset()
		w = *walk.New(line)
		before := *cursor
		if l.parse(&w, cursor, &m); w.Broken() || line[0] != '{' {
			*cursor = before
			return false, nil
		}
		if m.Setting, m.Position = cursor.Setting, cursor.Offset; m.empty() {
			return true, nil
		}
		return true, f(&m)
	})
	if err == nil {
		cursor.Stamp = log.Stamp
	}
	return gaps, err
}

// checked is how much of the end of a line goes into the Check of a cursor.
const checked = 512

// resume moves to the cursor if the file still has, just before it, the bytes that were read last.
func resume(file *os.File, c *Cursor) bool {
	last := make([]byte, c.Length)
	if _, err := file.ReadAt(last, c.Offset-int64(c.Length)); err != nil || xxhash.Sum64(last) != c.Check {
		return false
	}
	_, err := file.Seek(c.Offset, io.SeekStart)
	return err == nil
}

var readers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 128<<10) }}

// eachLine calls f, which reports whether it understood, for the lines that are not blank, and moves the cursor past each.
func eachLine(ctx context.Context, source io.Reader, c *Cursor, f func(line []byte) (bool, error)) (gaps Gaps, err error) {
	reader := readers.Get().(*bufio.Reader)
	defer readers.Put(reader)
	reader.Reset(source)
	var long []byte
	for ctx.Err() == nil {
		piece, err := reader.ReadSlice('\n')
		line, length := piece, len(piece)
		for first := true; errors.Is(err, bufio.ErrBufferFull); first = false {
			if first {
				long = append(long[:0], piece...)
			}
			piece, err = reader.ReadSlice('\n')
			if length += len(piece); length <= MaxLine {
				long = append(long, piece...)
			}
			line = long
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
		switch {
		case err != nil && err != io.EOF:
			return gaps, err
		case err == io.EOF && (length > MaxLine || !json.Valid(line)):
			gaps.Unfinished = len(line) > 0
			return gaps, nil
		case length > MaxLine:
			gaps.Oversize++
		case len(line) > 0:
			understood, err := f(line)
			if err != nil {
				return gaps, err
			}
			if !understood {
				gaps.Broken++
			}
		}
		end := piece[max(0, len(piece)-checked):]
		c.Offset, c.Check, c.Length = c.Offset+int64(length), xxhash.Sum64(end), len(end)
	}
	return gaps, ctx.Err()
}
