package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

func TestAServedProjectIsUpgradedInTheBackground(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.write(shop, ".trace.json", `{"lsp": {"enabled": true, "servers": {"python": {"command": "fakelsp", "args": ["answer"]}}}}`)
	m.trace(shop, "trust")
	a := m.spawn(shop, "trace", "serve")
	a.shakeHands()
	for _, caller := range []string{"buy", "renew"} {
		m.write(shop, "cart.py", "def "+caller+"(card):\n    card.charge(1)\n")
		m.eventually(caller+" is a certain caller", func() bool { return strings.Contains(a.usages(), `certain (1):\ncart.py:2 `+caller) })
	}
	m.check(a.close())
}

// fakelsp MODE is a language server that notes each name it is asked about in $HOME/asked, and finds
// "def NAME" in pay.py. The modes crash, hang and babble do that at the first question.
func fakeLSP() {
	in, texts := textproto.NewReader(bufio.NewReader(os.Stdin)), map[string]string{}
	for {
		header, err := in.ReadMIMEHeader()
		size, _ := strconv.Atoi(header.Get("Content-Length"))
		var m struct {
			ID     any
			Method string
			Params struct {
				TextDocument struct{ URI, Text string }
				Position     struct{ Line, Character int }
			}
		}
		body := make([]byte, size)
		if _, _ = io.ReadFull(in.R, body); err != nil || json.Unmarshal(body, &m) != nil || m.Method == "exit" {
			return
		}
		var result any
		switch file, at := m.Params.TextDocument, m.Params.Position; m.Method {
		case "textDocument/didOpen":
			texts[file.URI] = file.Text
		case "textDocument/definition":
			misbehave(os.Args[1])
			line := utf16.Encode([]rune(strings.Split(texts[file.URI], "\n")[at.Line]))
			result = fakeDefinition(strings.TrimSuffix(file.URI, path.Base(file.URI)), regexp.MustCompile(`^\w*`).FindString(string(utf16.Decode(line[at.Character:]))))
		}
		if m.ID != nil {
			answer, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": m.ID, "result": result})
			fmt.Printf("Content-Length: %d\r\n\r\n%s", len(answer), answer)
		}
	}
}

func misbehave(mode string) {
	switch mode {
	case "crash":
		fmt.Fprintln(os.Stderr, "out of memory")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Minute)
	case "babble":
		fmt.Print("Content-Length: 5\r\n\r\nhello")
	}
}

func fakeDefinition(folder, name string) any {
	log, _ := os.OpenFile(os.Getenv("HOME")+"/asked", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	defer log.Close()
	fmt.Fprintln(log, name)
	source, _ := os.ReadFile("pay.py")
	for n, line := range strings.Split(string(source), "\n") {
		if column := strings.Index(line, "def "+name+"("); column >= 0 {
			return map[string]any{"uri": folder + "pay.py", "range": map[string]any{"start": map[string]int{"line": n, "character": column + len("def ")}}}
		}
	}
	return nil
}
