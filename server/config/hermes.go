package config

// Hermes is the section "hermes".
type Hermes struct {
	Enabled      any    `json:"enabled" type:"boolean,string" enum:"auto" default:"auto" doc:"false never opens its databases. auto and true read those that there are."`
	HomeOverride string `json:"home_override" format:"path" doc:"Its home folder, in place of HERMES_HOME or ~/.hermes."`
	Profile      string `json:"profile" doc:"The only profile to read; default is the one at the top."`
}
