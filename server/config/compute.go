package config

// Compute is the section "compute".
type Compute struct {
	Enabled       bool `json:"enabled" default:"true" env:"!TRACE_MCP_NO_COMPUTE_GUARD" doc:"Apply the ceilings."`
	TimeoutMS     int  `json:"timeout_ms" default:"15000" min:"1" alias:"0=" lenient:"true" env:"TRACE_MCP_COMPUTE_TIMEOUT_MS" doc:"Time spent walking the graph. Waiting for the index does not count."`
	MemoryMB      int  `json:"rss_mb" default:"3000" min:"1" alias:"0=" lenient:"true" env:"TRACE_MCP_COMPUTE_RSS_MB" doc:"Memory that the process may gain during the call."`
	MaxIterations int  `json:"max_iterations" default:"2000000" min:"1" alias:"0=" lenient:"true" env:"TRACE_MCP_COMPUTE_MAX_ITERATIONS" doc:"Steps through the graph."`
}
