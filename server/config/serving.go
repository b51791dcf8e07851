package config

import "time"

// Serving holds the settings of the daemon and the transports, whose keys are at the top level.
type Serving struct {
	NoDaemon  bool   `json:"-" env:"TRACE_MCP_NO_DAEMON" doc:"Neither use nor start the daemon."`
	Transport string `json:"-" env:"TRACE_MCP_TRANSPORT" doc:"What trace serve speaks: stdio, or streamable-http (also http and sse)."`
	UI        bool   `json:"-" env:"TRACE_MCP_UI" doc:"Have trace serve also serve the dashboard, as --ui does."`
	Port      int    `json:"-" default:"3741" min:"0" max:"65535" env:"TRACE_MCP_DAEMON_PORT" doc:"The port of trace serve-http and of the dashboard."`
	Token     string `json:"-" secret:"true" env:"TRACE_MCP_TOKEN" doc:"The bearer token that trace serve --remote sends, and that a server with --allow-remote takes in place of its own."`

	AutoSpawnDaemon     bool    `json:"auto_spawn_daemon" default:"true" trust:"never" doc:"Have trace serve start the daemon if none is running."`
	SpawnTimeoutSeconds float64 `json:"daemon_spawn_timeout_seconds" default:"20" min:"0" max:"3600" trust:"never" doc:"How long it waits for that daemon before it works alone."`
	DaemonIdleMinutes   float64 `json:"daemon_idle_exit_minutes" default:"15" min:"0" max:"1000000" trust:"never" doc:"The daemon exits after so long without a client. 0 means never."`
	ProjectIdleMinutes  float64 `json:"project_idle_unload_minutes" default:"30" min:"0" max:"1000000" trust:"never" doc:"A project leaves memory after so long without a client. 0 means never."`
	MaxLoadedProjects   int     `json:"daemon_eager_load_projects" default:"8" min:"0" trust:"never" doc:"Above so many projects in memory, those that have been without a client for a minute leave it, the least recently used first. 0 means no limit."`
	LogLevel            string  `json:"logLevel" default:"info" enum:"debug,info,warn,error" alias:"trace=debug,fatal=error,silent=error" lenient:"true" env:"TRACE_MCP_LOG_LEVEL" doc:"How much a server logs."`
}

// WorktreeIndex is the section "worktree_index".
type WorktreeIndex struct {
	IdleMinutes float64 `json:"idle_unload_minutes" default:"30" min:"0" max:"1000000" doc:"As project_idle_unload_minutes."`
	MaxLoaded   int     `json:"max_loaded" default:"3" min:"0" doc:"As daemon_eager_load_projects."`
}

// Minutes returns the duration of a setting that is in minutes.
func Minutes(setting float64) time.Duration { return time.Duration(setting * float64(time.Minute)) }
