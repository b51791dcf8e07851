package tool

import (
	"math/bits"
	"strings"
)

// A Preset is a named list of tools for a session to show. Presets combine with |.
type Preset uint16

// The presets.
const (
	Router Preset = 1 << iota
	Minimal
	Standard
	Review
	Architecture
	Dev
	Security
	Design
	Perf
	State
	Tracing
	// Full has every tool.
	Full
)

// Sets of presets that many tools share.
const (
	// Core is the presets for any work on code.
	Core = Minimal | Standard | Review | Architecture | Dev | Security | Design | Perf
	// Navigation is those that follow calls.
	Navigation = Minimal | Standard | Review | Dev | Security | Perf
	// Every is all of them.
	Every = Full<<1 - 1
)

// PresetNames holds the name of preset 1<<i at i.
var PresetNames = [...]string{
	"router", "minimal", "standard", "review", "architecture", "dev", "security", "design", "perf", "state", "tracing", "full",
}

// PresetNamed returns the preset of a name. For an unknown one it returns Minimal and false.
func PresetNamed(name string) (Preset, bool) {
	for i, known := range PresetNames {
		if strings.EqualFold(name, known) {
			return 1 << i, true
		}
	}
	return Minimal, false
}

// String returns the name of one preset.
func (p Preset) String() string { return PresetNames[bits.TrailingZeros16(uint16(p))] }

// In reports whether a preset lists the tool.
func (t *Tool) In(preset Preset) bool { return (t.Presets|Full)&preset != 0 }
