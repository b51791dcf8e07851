package local

import (
	"cmp"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A Hub is where models are downloaded from, once.
type Hub struct {
	// Folder keeps them, each under its name.
	Folder string
	// Endpoint is https://huggingface.co unless it is set. Token is needed for private models.
	Endpoint, Token string
	// Offline forbids downloads.
	Offline bool
	// Patience is how long the hub may be silent. Zero means 30 seconds.
	Patience time.Duration
}

// defaultWeights is the SHA-256 sum of those of DefaultModel, so that no hub or mirror can put others in their place.
const defaultWeights = "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"

// A hubFile is an entry of a model's listing. OID is git's id of the file, or of the pointer to a large one.
type hubFile struct {
	Path, OID string
	Size      int64
	LFS       struct{ OID string }
}

// fetch returns the folder of a model. That is there only once all its files have the right checksums.
func (h Hub) fetch(ctx context.Context, name string, progress func(received, size int64)) (string, error) {
	if ok, _ := regexp.MatchString(`^\w[\w.-]*(/\w[\w.-]*)?$`, name); !ok {
		return "", errors.New("that is neither a name on the hub, such as " + DefaultModel + ", nor a folder")
	} else if h.Folder == "" {
		return "", errors.New("there is no data folder to keep it in")
	}
	folder := filepath.Join(h.Folder, strings.Replace(name, "/", "--", 1))
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	} else if h.Offline {
		return "", errors.New("it has not been downloaded, and downloads are turned off")
	}
	progress(0, -1)
	defer progress(0, 0)
	files, size, err := h.list(ctx, name)
	if err != nil {
		return "", err
	}
	partial, err := h.partialFolder()
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(partial)
	var received int64
	for _, f := range files {
		if err := h.download(ctx, name, f, partial, func(n int) { received += int64(n); progress(received, size) }); err != nil {
			return "", fmt.Errorf("downloading %s: %w", f.Path, err)
		}
	}
	err = os.Rename(partial, folder)
	if _, missing := os.Stat(folder); missing == nil { // Another process may have been quicker.
		return folder, nil
	}
	return "", err
}

// partialFolder makes a folder to download into, and removes those that killed processes left.
func (h Hub) partialFolder() (string, error) {
	const prefix = ".partial-"
	entries, _ := os.ReadDir(h.Folder)
	for _, e := range entries {
		if info, err := e.Info(); err == nil && strings.HasPrefix(e.Name(), prefix) && time.Since(info.ModTime()) > 24*time.Hour {
			os.RemoveAll(filepath.Join(h.Folder, e.Name()))
		}
	}
	if err := os.MkdirAll(h.Folder, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(h.Folder, prefix)
}

// list returns the files of a model that are needed, and their size.
func (h Hub) list(ctx context.Context, name string) (files []hubFile, size int64, err error) {
	err = h.get(ctx, "/api/models/"+name+"/tree/main?recursive=true", func(int) {}, func(body io.Reader) error {
		return json.NewDecoder(io.LimitReader(body, 16<<20)).Decode(&files)
	})
	if err != nil {
		return nil, 0, err
	}
	needed := []string{weightsFile, tokenizerFile, configFile, modulesFile, lengthFile, promptsFile, poolingFile}
	has := func(path string) bool {
		return slices.ContainsFunc(files, func(f hubFile) bool { return f.Path == path })
	}
	if !has(weightsFile) {
		needed[0], needed[1] = staticFolder+weightsFile, staticFolder+tokenizerFile
	}
	if !has(needed[0]) || !has(needed[1]) {
		return nil, 0, fmt.Errorf("it lacks %s or %s; if it is a conversion to ONNX, name the original", weightsFile, tokenizerFile)
	}
	files = slices.DeleteFunc(files, func(f hubFile) bool { return !slices.Contains(needed, f.Path) })
	for i, f := range files {
		if size += f.Size; name == DefaultModel && f.Path == needed[0] {
			files[i].LFS.OID = defaultWeights
		}
	}
	return files, size, nil
}

func (h Hub) download(ctx context.Context, name string, f hubFile, folder string, received func(int)) error {
	sum := sha256.New()
	if f.LFS.OID == "" {
		sum = sha1.New()
		fmt.Fprintf(sum, "blob %d\x00", f.Size)
	}
	path := filepath.Join(folder, f.Path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	err = h.get(ctx, "/"+name+"/resolve/main/"+f.Path, received, func(body io.Reader) error {
		_, err := io.Copy(io.MultiWriter(file, sum), io.LimitReader(body, f.Size+1))
		return err
	})
	if got, want := hex.EncodeToString(sum.Sum(nil)), cmp.Or(f.LFS.OID, f.OID); err == nil && got != want {
		err = fmt.Errorf("its checksum is %s, not %s", got, want)
	}
	return errors.Join(err, file.Sync(), file.Close())
}

// get passes the body of an answer to read, and the size of each part that arrives to received.
func (h Hub) get(ctx context.Context, path string, received func(int), read func(io.Reader) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	patience := cmp.Or(h.Patience, 30*time.Second)
	silence := time.AfterFunc(patience, func() { cancel(fmt.Errorf("the hub sent nothing for %v", patience)) })
	defer silence.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimSuffix(cmp.Or(h.Endpoint, "https://huggingface.co"), "/")+path, nil)
	if err != nil {
		return err
	}
	if h.Token != "" {
		request.Header.Set("Authorization", "Bearer "+h.Token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return cmp.Or(context.Cause(ctx), errors.Unwrap(err), err) // without the URL, which may be signed
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound:
		return fmt.Errorf("the hub answered %s: it has no such model, or wants a token for it", response.Status)
	default:
		return fmt.Errorf("the hub answered %s", response.Status)
	}
	if err := read(io.TeeReader(response.Body, counter(func(n int) { silence.Reset(patience); received(n) }))); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

// A counter is told the size of each write.
type counter func(int)

func (c counter) Write(p []byte) (int, error) { c(len(p)); return len(p), nil }
