package config

// Memtrace holds the variables of memtrace's command. They count only for `trace mcp`, so that one
// which is exported for memtrace does not change the `trace serve` of every client.
type Memtrace struct {
	MemtraceTransport string `json:"-" env:"MEMTRACE_TRANSPORT" doc:"For trace mcp, as --transport."`
	MemtracePort      int    `json:"-" min:"1" max:"65535" lenient:"true" env:"MEMTRACE_PORT" doc:"For trace mcp over HTTP, as --port."`
	MemtraceUI        bool   `json:"-" lenient:"true" env:"MEMTRACE_MCP_UI" doc:"For trace mcp, as --ui."`
	MemtraceUIPort    int    `json:"-" min:"1" max:"65535" lenient:"true" env:"MEMTRACE_UI_PORT" doc:"For trace mcp --ui, as --port."`
	MemtraceDebug     bool   `json:"-" lenient:"true" env:"MEMTRACE_DEBUG" doc:"For trace mcp, as --debug."`
	MemtraceAttach    bool   `json:"-" default:"true" lenient:"true" env:"MEMTRACE_OWNER_ATTACH" doc:"Without it, trace mcp neither uses nor starts the daemon."`
}
