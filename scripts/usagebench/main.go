//go:build unix

// Command usagebench checks the token totals of bin/trace against those of ccusage, an independent
// reader, on generated logs, and times both. It fails if they differ. It needs npm.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

func main() {
	size := flag.Int("mb", 1000, "the size of the logs")
	runs := flag.Int("runs", 3, "how often to time each; the median counts")
	versions := flag.String("ccusage", "20.0.24", "its versions, with commas between; from 20 on it is a native program")
	flag.Parse()
	home, err := os.MkdirTemp("", "usagebench")
	if err == nil {
		err = errors.Join(compare(home, *size, *runs, strings.Split(*versions, ",")), os.RemoveAll(home))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Totals are input, output, cache read and cache write.
type totals [4]int64

// A row is one command that is timed.
type row struct {
	name    string
	command []string
	// cold rows start with no store. Rows with parse print totals.
	cold  bool
	parse func([]byte) (totals, error)

	times []time.Duration
	peak  int64
	got   totals
}

func compare(home string, size, runs int, versions []string) error {
	trace, err := filepath.Abs("bin/trace")
	if err != nil {
		return err
	}
	report := []string{trace, "analytics", "report", "--period", "all", "--json"}
	rows := []*row{
		{name: "trace, first report", command: report, cold: true, parse: parseTrace},
		{name: "trace, sync with nothing new", command: []string{trace, "analytics", "sync"}},
		{name: "trace, later report", command: report, parse: parseTrace},
	}
	for _, version := range versions {
		binary, err := install(version)
		if err != nil {
			return err
		}
		rows = append(rows, &row{name: "ccusage " + version, command: []string{binary, "daily", "--offline", "--json"}, parse: parseCCUsage})
	}
	want, err := generate(filepath.Join(home, ".claude", "projects"), size<<20)
	if err != nil {
		return err
	}
	for range runs {
		for _, r := range rows {
			if err := r.run(home); err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
		}
	}
	fmt.Printf("%d MB of logs; input, output, cache read and cache write tokens: %v\n\n| | ms | peak MB | totals |\n| --- | --: | --: | --- |\n", size, want)
	for _, r := range rows {
		verdict := "equal"
		if r.parse == nil {
			verdict = ""
		} else if r.got != want {
			verdict, err = fmt.Sprint(r.got), errors.New("the totals differ")
		}
		slices.Sort(r.times)
		fmt.Printf("| %s | %d | %d | %s |\n", r.name, r.times[runs/2].Milliseconds(), r.peak>>20, verdict)
	}
	return err
}

func (r *row) run(home string) error {
	if r.cold {
		if err := os.RemoveAll(filepath.Join(home, ".trace")); err != nil {
			return err
		}
	}
	cmd := exec.Command(r.command[0], r.command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = home, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}, os.Stderr
	start := time.Now()
	out, err := cmd.Output()
	if err != nil {
		return err
	}
	r.times = append(r.times, time.Since(start))
	peak := int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS != "darwin" {
		peak <<= 10
	}
	if r.peak = max(r.peak, peak); r.parse != nil {
		r.got, err = r.parse(out)
	}
	return err
}

func parseTrace(out []byte) (totals, error) {
	return pick(out, "input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")
}

func parseCCUsage(out []byte) (totals, error) {
	return pick(out, "inputTokens", "outputTokens", "cacheReadTokens", "cacheCreationTokens")
}

func pick(out []byte, keys ...string) (t totals, err error) {
	var report struct{ Totals map[string]float64 }
	err = json.Unmarshal(out, &report)
	for i, key := range keys {
		t[i] = int64(report.Totals[key])
	}
	return t, err
}

func install(version string) (string, error) {
	cache, err := os.UserCacheDir()
	dir := filepath.Join(cache, "trace-real", "ccusage-"+version)
	binary := filepath.Join(dir, "node_modules", ".bin", "ccusage")
	if _, missing := os.Stat(binary); err != nil || missing == nil {
		return binary, err
	}
	if out, err := exec.Command("npm", "install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund", "ccusage@"+version).CombinedOutput(); err != nil {
		return "", fmt.Errorf("installing ccusage: %w\n%s", err, out)
	}
	return binary, nil
}
