package main

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

//go:embed calls
var callTables embed.FS

// A call is one line of a table in calls/.
type call struct {
	name, arguments string
	traits          []string
	// pattern, if set, has a named group for each variable that the answer sets.
	pattern *regexp.Regexp
}

func (c call) is(trait string) bool { return slices.Contains(c.traits, trait) }

func callsOf(table string) (calls []call) {
	text, _ := callTables.ReadFile("calls/" + table + ".tsv") // It is embedded.
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		cells := append(strings.Split(strings.TrimSpace(line), "\t"), "", "", "")
		c := call{name: cells[0], arguments: cells[1], traits: strings.Fields(cells[2])}
		if cells[3] != "" {
			c.pattern = regexp.MustCompile(cells[3])
		}
		calls = append(calls, c)
	}
	return calls
}

// variables fill in the arguments of calls. One that no answer has set stands as "none".
type variables map[string]string

func (v variables) expand(arguments string) string {
	return os.Expand(arguments, func(name string) string {
		if value, ok := v[name]; ok {
			return value
		} else if name == "$" {
			return name
		}
		return "none"
	})
}

func (v variables) learn(c call, answer string) {
	if c.pattern == nil {
		return
	}
	for i, value := range c.pattern.FindStringSubmatch(answer) {
		v[c.pattern.SubexpNames()[i]] = value
	}
}

// probe finds what to ask of the subject's project, and fails if the tables lack a tool or a command.
func (s *subject) probe(ctx context.Context) (variables, error) {
	v := variables{"ROOT": s.file(s.folder), "DIR": "."}
	err := s.overAPI(ctx, func(ask asker) error {
		for _, c := range callsOf("probes") {
			answer, _ := ask(c.name, v.expand(c.arguments)) // Not every project has everything.
			v.learn(c, answer)
		}
		var tools struct{ Active, Deferred []string }
		answer, err := ask("get_preset_info", "{}")
		if err == nil {
			err = json.Unmarshal([]byte(answer), &tools)
		}
		return errors.Join(err, covers("tools", append(tools.Active, tools.Deferred...)), covers("commands", s.commands(ctx)))
	})
	if err == nil && v["FILE"] == "" {
		err = errors.New("the corpus has no function to ask about")
	}
	v["BASE"] = path.Base(v["FILE"])
	return v, err
}

func covers(table string, names []string) error {
	calls := callsOf(table)
	missing := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(calls, func(c call) bool { return c.name == name })
	})
	if len(names) == 0 {
		return fmt.Errorf("trace lists no %s", table)
	} else if len(missing) > 0 {
		return fmt.Errorf("calls/%s.tsv lacks %s", table, strings.Join(missing, ", "))
	}
	return nil
}

// commands returns those that the help of a command lists, with the members of a group in its place.
func (s *subject) commands(ctx context.Context, group ...string) (names []string) {
	help, _ := s.command(ctx, s.binary, append(slices.Clip(group), "--help")...).Output() // covers notices an empty list.
	_, list, isGroup := strings.Cut(string(help), "Available Commands:\n")
	if !isGroup && group != nil {
		return []string{strings.Join(group, " ")}
	}
	list, _, _ = strings.Cut(list, "\n\n")
	for line := range strings.Lines(list) {
		names = append(names, s.commands(ctx, append(slices.Clip(group), strings.Fields(line)[0])...)...)
	}
	return names
}
