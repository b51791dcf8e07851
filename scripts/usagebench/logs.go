//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A writer makes transcripts as Claude Code writes them: a record for each block of a response, the first ones
// with a placeholder for the output; tool results twice over; subagents; and forks that copy their parent.
type writer struct {
	random  *rand.Rand
	now     time.Time
	serial  int
	written int
	totals  totals
	source  string
}

// generate writes about size bytes of logs, and returns the tokens that they truly used.
func generate(dir string, size int) (totals, error) {
	w := &writer{random: rand.New(rand.NewPCG(1, 2)), now: time.Now().AddDate(0, 0, -25)}
	for i := range 3000 {
		w.source += fmt.Sprintf([]string{
			"%6d\tfunc load(path string) (*Config, error) {\n", "%6d\t\tdata, err := os.ReadFile(filepath.Join(root, path))\n", "%6d\t\tif err != nil {\n",
			"%6d\t\t\treturn nil, fmt.Errorf(\"cannot read the settings: %%w\", err)\n", "%6d\t\t}\n", "%6d\t\t// Later entries win over earlier ones, naïvely.\n",
		}[w.random.IntN(6)], i)
	}
	for n := 0; w.written < size; n++ {
		cwd, session := fmt.Sprintf("/srv/app%d", n%12), fmt.Sprintf("%08d-0000-4000-8000-000000000000", n)
		folder := filepath.Join(dir, strings.ReplaceAll(cwd, "/", "-"))
		log := w.turns(cwd, session, false, 5+w.random.IntN(120))
		err := w.save(filepath.Join(folder, session+".jsonl"), log)
		switch n % 5 {
		case 0:
			fork := strings.Replace(session, "-0000-", "-f000-", 1)
			copied := strings.ReplaceAll(log, `"sessionId":"`+session+`"`, `"forkedFrom":{"sessionId":"`+session+`"},"sessionId":"`+fork+`"`)
			err = errors.Join(err, w.save(filepath.Join(folder, fork+".jsonl"), copied+w.turns(cwd, fork, false, 20)))
		case 1:
			err = errors.Join(err, w.save(filepath.Join(folder, session, "subagents", "agent-a1.jsonl"), w.turns(cwd, session, true, 25)))
		}
		if err != nil {
			return totals{}, err
		}
	}
	return w.totals, nil
}

func (w *writer) save(path, log string) error {
	w.written += len(log)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(log), 0o644))
}

func (w *writer) turns(cwd, session string, subagent bool, count int) string {
	var out strings.Builder
	record := func(kind, fields string, args ...any) {
		w.serial, w.now = w.serial+1, w.now.Add(3*time.Second)
		fmt.Fprintf(&out, `{"parentUuid":"%036d","isSidechain":%t,"userType":"external","cwd":%q,"sessionId":%q,"version":"2.1.200","gitBranch":"main","type":%q,%s,"uuid":"%036d","timestamp":%q}`+"\n",
			w.serial-1, subagent, cwd, session, kind, fmt.Sprintf(fields, args...), w.serial, w.now.UTC().Format("2006-01-02T15:04:05.000Z"))
	}
	for turn := range count {
		if turn%10 == 0 {
			record("user", `"message":{"role":"user","content":"Please find out why the settings are not loaded."}`)
		}
		id, file := w.serial, fmt.Sprintf("%s/pkg/file%d.go", cwd, w.random.IntN(60))
		used := totals{1 + w.random.Int64N(50), 20 + w.random.Int64N(900), w.random.Int64N(150000), w.random.Int64N(8000)}
		for i := range used {
			w.totals[i] += used[i]
		}
		tool := fmt.Sprintf(`"name":"Read","input":{"file_path":%q}`, file)
		if turn%3 == 0 {
			tool = `"name":"Bash","input":{"command":"grep -rn \"load(\" pkg","description":"Find the callers"}`
		}
		blocks := []string{
			`{"type":"thinking","thinking":"` + strings.Repeat("The loader may run too early. ", 5+w.random.IntN(30)) + `","signature":"` + strings.Repeat("Eq4BCkYI", 60) + `"}`,
			`{"type":"text","text":"I will look at how the settings are loaded, and then at who calls it."}`,
			fmt.Sprintf(`{"type":"tool_use","id":"toolu_%024d",%s}`, id, tool),
		}[w.random.IntN(3):]
		for i, block := range blocks {
			output := used[1]
			if i < len(blocks)-1 && turn%2 == 0 {
				output = 1
			}
			record("assistant", `"message":{"model":%q,"id":"msg_%024d","type":"message","role":"assistant","content":[%s],"stop_reason":null,"usage":{"input_tokens":%d,"cache_creation_input_tokens":%d,"cache_read_input_tokens":%d,"output_tokens":%d,"service_tier":"standard"}},"requestId":"req_%024d"`,
				map[bool]string{false: "claude-sonnet-4-5-20250929", true: "claude-haiku-4-5-20251001"}[subagent], id, block, used[0], used[3], used[2], output, id)
		}
		start := w.random.IntN(len(w.source) / 2)
		text, _ := json.Marshal(w.source[start : start+min(int(w.random.ExpFloat64()*4000), len(w.source)/2)])
		record("user", `"message":{"role":"user","content":[{"tool_use_id":"toolu_%024d","type":"tool_result","content":%s}]},"toolUseResult":{"type":"text","file":{"filePath":%q,"content":%s}}`, id, text, file, text)
	}
	return out.String()
}
