package config

// AutoRegister is the section "auto_register".
type AutoRegister struct {
	Mode    string   `json:"mode" default:"always" enum:"always,never,ask" env:"TRACE_MCP_AUTO_REGISTER_MODE" doc:"With never or ask, a client is served only in a project that trace add has registered."`
	Exclude []string `json:"exclude" env:"TRACE_MCP_AUTO_REGISTER_EXCLUDE" doc:"Globs of roots that are served but not registered, such as /tmp/** or $TMPDIR/**."`
}
