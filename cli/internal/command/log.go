package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/trace/trace/server/config"
)

// startLog sets how much a server logs, and where to besides standard error.
func startLog(user *config.Settings, debug bool) error {
	name, level := user.LogLevel, slog.LevelDebug
	if l := user.Logging; l.File && l.Path+user.DataDir != "" {
		name = cmp.Or(l.Level, name)
		log.SetOutput(io.MultiWriter(logFile{cmp.Or(l.Path, filepath.Join(user.DataDir, "run.log")), int64(l.MaxSizeMB * (1 << 20))}, os.Stderr))
	}
	if !debug {
		if err := level.UnmarshalText([]byte(name)); err != nil {
			return err
		}
	}
	slog.SetLogLoggerLevel(level)
	return nil
}

// A logFile is opened for each line, since any of the processes that share it may set it aside.
type logFile struct {
	path  string
	limit int64
}

// Write never fails, so that the line still reaches standard error.
func (l logFile) Write(line []byte) (int, error) {
	if info, err := os.Stat(l.path); err != nil {
		_ = os.MkdirAll(filepath.Dir(l.path), 0o700)
	} else if info.Mode().IsRegular() && info.Size() >= l.limit {
		_ = os.Rename(l.path, l.path+".1")
	}
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err == nil {
		_, err = file.Write(line)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "trace: the log is not copied:", err)
	}
	return len(line), nil
}
