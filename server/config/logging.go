package config

// Logging is the section "logging".
type Logging struct {
	File      bool    `json:"file" doc:"Have servers also write their log to path."`
	Path      string  `json:"path" format:"path" doc:"That file. Unset, it is run.log in the data folder."`
	Level     string  `json:"level" enum:"debug,info,warn,error" alias:"trace=debug,fatal=error,silent=error" lenient:"true" env:"TRACE_MCP_LOG_LEVEL" doc:"In place of logLevel, while file is on."`
	MaxSizeMB float64 `json:"max_size_mb" default:"10" min:"0.001" doc:"The size at which the file is set aside, with .1 after its name, in place of the one before."`
}
