// Package jvm is what Java, Kotlin and Scala share: packages that any of them
// declares into, the builds that tell twins apart, and qualified names.
package jvm

import (
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// Constructor is the name of every constructor.
const Constructor = "constructor"

// Fetchers are the functions of dependencies that give an instance of the class that they are asked for.
const Fetchers = "getBean getInstance getMapper create find unwrap mock spy mockk spyk readValue convertValue fromJson decodeFromString " +
	"getForObject postForObject assertIs assertInstanceOf assertThrows assertFailsWith get koinInject viewModel hiltViewModel koinViewModel findViewById"

// Rules returns those of a language that has a library, and sees the names of some packages without an import.
// A primitive type is its box, so that the three languages agree on it.
func Rules(library *link.Library, globals ...string) *link.Rules {
	return &link.Rules{
		IsManifest: isManifest,
		NewLayout:  newLayout,
		Library:    library,
		Globals:    globals,
		Nominal:    true,
		Overloads:  true,
		Packages:   true,
		Checked:    func(string) bool { return true },
		Protocol: link.Protocol{
			Call: facts.CallMember, Iterate: "iterator", Next: "next", Object: "Object",
			Constructors: []string{Constructor},
			Converts: map[string][]string{
				"Byte":      {"Short", "Integer", "Long", "Float", "Double"},
				"Short":     {"Integer", "Long", "Float", "Double"},
				"Character": {"Integer", "Long", "Float", "Double"},
				"Integer":   {"Long", "Float", "Double"},
				"Long":      {"Float", "Double"},
				"Float":     {"Double"},
			},
		},
	}
}
