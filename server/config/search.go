package config

// Search bounds one page of the search tools. A zero field has its default.
type Search struct {
	// MaxK is the most hits on a page.
	MaxK int `json:"max_k"`
	// MaxResultChars is the most characters on a page, whatever the token budget of the call.
	MaxResultChars int `json:"max_result_chars"`
}

// The defaults of Search.
const (
	DefaultMaxK           = 50
	DefaultMaxResultChars = 15000
)
