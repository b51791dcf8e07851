package tool

import (
	"fmt"
	"maps"
	"strings"
)

// An Alias is another product's name for what a tool does. It can be called, and is never listed.
type Alias struct {
	Name string
	Tool *Tool
	// Rename maps the alias's arguments to the tool's. Those that map to "" are dropped.
	Rename map[string]string
	// Set holds arguments that the alias implies.
	Set Args
	// By, if set, is the argument whose value picks one of Choices to run in place of Tool.
	By      string
	Choices []Choice
}

// A Choice is the tool that an alias runs for one value of an argument.
type Choice struct {
	Value string
	Tool  *Tool
}

// choose returns the tool that the arguments pick.
func (a Alias) choose(given Args) (*Tool, error) {
	var values []string
	for _, c := range a.Choices {
		if values = append(values, c.Value); given[a.By] == c.Value {
			return c.Tool, nil
		}
	}
	return nil, fmt.Errorf("%s: %s must be one of %s", a.Name, a.By, strings.Join(values, ", "))
}

// translate returns the tool's arguments for those of the alias, in a new map.
func (a Alias) translate(given Args) Args {
	args := make(Args, len(given))
	maps.Copy(args, a.Set)
	for name, value := range given {
		if renamed, ok := a.Rename[name]; !ok {
			args[name] = value
		} else if renamed != "" {
			args[renamed] = value
		}
	}
	return args
}
