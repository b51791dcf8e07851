package config

// Hooks holds the variables that `trace hook` reads.
type Hooks struct {
	GuardOff          bool    `json:"-" env:"TRACE_MCP_GUARD_OFF" doc:"Turn the guard off, but for its rule on .env files."`
	GuardMode         string  `json:"-" default:"strict" enum:"strict,coach,off" env:"TRACE_MCP_GUARD_MODE" doc:"Whether the guard answers in place of a call, beside it, or not at all."`
	Enforce           string  `json:"-" enum:"advisory,strict" env:"TRACE_MCP_ENFORCE" doc:"With advisory, the guard answers beside a call."`
	GuardNavMin       int     `json:"-" default:"3" min:"1" env:"TRACE_MCP_GUARD_NAV_MIN" doc:"The navigation call from which the guard steers."`
	GuardNavWindow    float64 `json:"-" default:"300" min:"0" max:"1000000" env:"TRACE_MCP_GUARD_NAV_WINDOW" doc:"The seconds within which it counts those calls."`
	GuardAutoDeny     int     `json:"-" default:"5" min:"1" env:"TRACE_MCP_GUARD_AUTO_DENY" doc:"The guard rests after it has steered so many calls."`
	GuardAutoWindow   float64 `json:"-" default:"300" min:"0" max:"1000000" env:"TRACE_MCP_GUARD_AUTO_WINDOW" doc:"The seconds within which it counts those."`
	GuardAutoDuration float64 `json:"-" default:"300" min:"0" max:"1000000" env:"TRACE_MCP_GUARD_AUTO_DURATION" doc:"The seconds for which it then rests."`

	SessionStartOff bool   `json:"-" env:"TRACE_MCP_SESSION_START_OFF" doc:"Add nothing at the start of a session."`
	UserPromptOff   bool   `json:"-" env:"TRACE_MCP_USER_PROMPT_OFF" doc:"Add no decisions to a prompt."`
	SessionEndOff   bool   `json:"-" env:"TRACE_MCP_SESSION_END_OFF" doc:"Do not mine at the end of a session."`
	StopOff         bool   `json:"-" env:"TRACE_MCP_STOP_OFF" doc:"The same as TRACE_MCP_SESSION_END_OFF."`
	MirrorDisable   string `json:"-" env:"TRACE_MCP_MIRROR_DISABLE" doc:"With any value, the mirror leaves output as it is."`
	MirrorCap       int    `json:"-" min:"0" env:"TRACE_MCP_MIRROR_CAP" doc:"The bytes of ordinary lines that the mirror keeps at most. 0 means no limit."`
}
