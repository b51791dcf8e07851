package config

import "slices"

// Tools is the section "tools".
type Tools struct {
	Preset        string   `json:"preset" default:"minimal" enum:"router,minimal,standard,review,architecture,dev,security,design,perf,state,tracing,full" lenient:"true" env:"TRACE_MCP_PRESET" doc:"The tools that a client is shown. It can call the others too."`
	Include       []string `json:"include" doc:"Tools to show beyond the preset."`
	Exclude       []string `json:"exclude" trust:"adds" doc:"Tools that are neither shown nor run, whatever the preset."`
	ClientProfile string   `json:"client_profile" default:"auto" enum:"auto,off,claude-code,codex,cursor,vscode,generic" lenient:"true" env:"TRACE_MCP_CLIENT_PROFILE" doc:"The client that the list and the instructions are fitted to: auto goes by the name that it gives."`

	Descriptions          map[string]any `json:"descriptions" trust:"needed" doc:"Your own description of a tool, by its name: a string, or an object with _description and the names of arguments."`
	DescriptionVerbosity  string         `json:"description_verbosity" default:"full" enum:"full,minimal,none" doc:"How much the list says of a tool: minimal keeps the question that it answers."`
	CompactSchemas        bool           `json:"compact_schemas" doc:"List only the main arguments of each tool. The others still work."`
	InstructionsVerbosity string         `json:"instructions_verbosity" default:"full" enum:"full,minimal,none" doc:"How much the server's instructions say about using the tools."`
	AgentBehavior         string         `json:"agent_behavior" default:"off" enum:"off,minimal,strict" doc:"Rules of conduct to add to the instructions: minimal against invented facts, strict for scope and checking too."`

	DefaultFormat      string `json:"default_format" default:"auto" enum:"auto,json,compact" doc:"The form of answers: auto gives text for code and JSON for records."`
	DefaultDetailLevel string `json:"default_detail_level" enum:"minimal,default,full" doc:"The detail_level of a call that gives none."`
	MetaFields         any    `json:"meta_fields" type:"boolean,array" default:"true" trust:"needed" doc:"Which fields about an answer it carries, such as _warnings: all, none, or those listed. That it is partial or stale is always said."`
}

// ShowsMeta reports whether answers carry the meta field of that name.
func (t *Tools) ShowsMeta(name string) bool {
	if listed, ok := t.MetaFields.([]any); ok {
		return slices.Contains(listed, any(name))
	}
	return t.MetaFields != false
}
