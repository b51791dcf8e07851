package config

// Tools is the section "tools".
type Tools struct {
	Preset        string   `json:"preset" default:"minimal" enum:"router,minimal,standard,review,architecture,dev,security,design,perf,state,tracing,full" lenient:"true" env:"TRACE_MCP_PRESET" doc:"The tools that a client is shown. It can call the others too."`
	Include       []string `json:"include" doc:"Tools to show beyond the preset."`
	Exclude       []string `json:"exclude" trust:"adds" doc:"Tools that are neither shown nor run, whatever the preset."`
	DefaultFormat string   `json:"default_format" default:"auto" enum:"auto,json,compact" doc:"The form of answers: auto gives text for code and JSON for records."`
}
