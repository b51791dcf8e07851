package config

// Search bounds one page of the search tools. A zero field has its default.
type Search struct {
	MaxK           int `json:"max_k" env:"TRELIX_MCP_MAX_K" default:"50" min:"1" doc:"The most hits on a page."`
	MaxResultChars int `json:"max_result_chars" env:"TRELIX_MCP_MAX_RESULT_CHARS" default:"15000" min:"1" doc:"The most characters on a page, whatever the token budget of the call."`
}

// The defaults of Search.
const (
	DefaultMaxK           = 50
	DefaultMaxResultChars = 15000
)
