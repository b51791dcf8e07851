package config

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/trace/trace/server/internal/jsonc"
)

// QualityGates is the section "quality_gates".
type QualityGates struct {
	Enabled bool   `json:"enabled" default:"true" doc:"Without it, trace check and check_quality_gates check nothing."`
	FailOn  string `json:"fail_on" default:"error" enum:"error,warning,none" doc:"The least severity of a broken rule that fails the check."`

	Rules map[string]GateRule `json:"rules" doc:"Limits by name, such as max_cyclomatic_complexity. The page on quality lists them."`
}

// A GateRule is a limit on one measure.
type GateRule struct {
	Threshold any    `json:"threshold" type:"number,string" min:"0" doc:"The greatest value that passes: a number, or a grade from A to F."`
	Severity  string `json:"severity" default:"error" enum:"error,warning" doc:"What breaking it is."`
	Scope     string `json:"scope" default:"all" enum:"all,new_symbols,changed_symbols" doc:"The code that is measured."`
	Message   string `json:"message" doc:"Shown when it is broken."`
}

// Predictive is the section "predictive".
type Predictive struct {
	SinceDays   int `json:"git_since_days" default:"180" min:"1" max:"100000" doc:"The days of history that count as churn."`
	ModuleDepth int `json:"module_depth" default:"2" min:"1" doc:"The folders that name a module, below those that all code shares."`
	Weights     struct {
		TechDebt struct {
			Complexity float64 `json:"complexity" default:"0.3" min:"0" doc:"Of complex functions."`
			Coupling   float64 `json:"coupling" default:"0.25" min:"0" doc:"Of entangled files."`
			TestGap    float64 `json:"test_gap" default:"0.25" min:"0" doc:"Of untested functions."`
			Churn      float64 `json:"churn" default:"0.2" min:"0" doc:"Of files that often change."`
		} `json:"tech_debt" doc:"In a grade of debt."`
	} `json:"weights" doc:"How much each signal counts."`
}

const gatesKey = "quality_gates"

// ParseGates checks the section, or settings that hold it, as encoding/json decodes them. An unknown key is
// an error here, since a misspelt one would let everything pass.
func ParseGates(given map[string]any) (gates QualityGates, err error) {
	if section, ok := given[gatesKey].(map[string]any); ok {
		given = section
	}
	var unknown error
	value, err := defined().root.member(gatesKey).check(gatesKey, given, func(key string, _ *field, name string) {
		if !isNote(name) {
			unknown = fmt.Errorf("unknown key %q", join(key, name))
		}
	})
	if err != nil {
		return gates, err
	} else if unknown != nil {
		return gates, unknown
	}
	return gates, json.Unmarshal([]byte(jsonc.Compact(value)), &gates)
}

// ReadGates is [ParseGates] for a file.
func ReadGates(path string) (gates QualityGates, err error) {
	if _, err := os.Stat(path); err != nil {
		return gates, err
	}
	file, err := jsonc.Read(path)
	if err != nil {
		return gates, err
	} else if !file.Get().IsObject() {
		return gates, fmt.Errorf("%s must hold one JSON object", path)
	}
	var given map[string]any
	if err = file.Get().Decode(&given); err == nil {
		gates, err = ParseGates(given)
	}
	if err != nil {
		return gates, fmt.Errorf("%s: %w", path, err)
	}
	return gates, nil
}
