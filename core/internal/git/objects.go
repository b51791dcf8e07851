package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A File is a file of a commit.
type File struct {
	Path    string
	Object  string
	Size    int64
	Symlink bool
}

// Files lists the files that a commit has in folder, by their paths from there. Submodules are left out.
func Files(ctx context.Context, folder, commit string) ([]File, error) {
	out, err := run(ctx, folder, "ls-tree", "-r", "-l", "-z", commit)
	var files []File
	for _, record := range records(out) {
		about, path, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(about); len(fields) == 4 && fields[1] == "blob" {
			size, _ := strconv.ParseInt(fields[3], 10, 64)
			files = append(files, File{path, fields[2], size, fields[0] == "120000"})
		}
	}
	return files, explain(ctx, folder, err)
}

// Objects reads the objects of the repository around a folder, through one git
// process that ends by itself soon after the last read. It is safe for concurrent use.
type Objects struct {
	Folder string

	mu       sync.Mutex
	cmd      *exec.Cmd
	requests io.WriteCloser
	answers  *bufio.Reader
	idle     *time.Timer
}

// Read returns the content of an object, in buffer if it fits.
func (o *Objects) Read(id string, buffer []byte) ([]byte, error) {
	const linger = time.Second
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.idle == nil {
		o.idle = time.AfterFunc(linger, o.Stop)
	}
	defer o.idle.Reset(linger)
	content, err := o.ask(id, buffer)
	if err != nil {
		o.stop()
		return nil, fmt.Errorf("git cat-file: %w", err)
	}
	return content, nil
}

func (o *Objects) ask(id string, buffer []byte) ([]byte, error) {
	if o.cmd == nil {
		cmd := command(context.Background(), o.Folder, "cat-file", "--batch")
		requests, inErr := cmd.StdinPipe()
		answers, outErr := cmd.StdoutPipe()
		if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
			return nil, err
		}
		o.cmd, o.requests, o.answers = cmd, requests, bufio.NewReader(answers)
	}
	if _, err := fmt.Fprintln(o.requests, id); err != nil {
		return nil, err
	}
	header, err := o.answers.ReadString('\n')
	if err != nil {
		return nil, err
	}
	size, err := strconv.Atoi(strings.TrimSpace(header[strings.LastIndexByte(header, ' ')+1:]))
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: id, Err: errors.New("the repository lacks this object")}
	}
	buffer = slices.Grow(buffer[:0], size+1)[:size+1] // a line end follows
	_, err = io.ReadFull(o.answers, buffer)
	return buffer[:size], err
}

// Stop ends the process. A later Read starts another.
func (o *Objects) Stop() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.stop()
}

func (o *Objects) stop() {
	if o.cmd != nil {
		_ = o.requests.Close()
		_ = o.cmd.Process.Kill()
		_ = o.cmd.Wait()
		o.cmd = nil
	}
}
