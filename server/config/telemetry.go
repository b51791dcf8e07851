package config

// Telemetry is the section "telemetry".
type Telemetry struct {
	Enabled      bool `json:"enabled" default:"true" doc:"Keep each tool call's name, duration, status and size in the data folder. Otherwise only the running process knows them."`
	StoreContent bool `json:"store_content" trust:"needed" doc:"Also keep the first 4 KB of each call's arguments and answer, and the paths and queries of the session journal, without secrets."`
	MaxRows      int  `json:"max_rows" default:"500000" min:"1" trust:"never" doc:"The most tool calls that are kept. Agents' traces are never deleted."`
	MaxAgeDays   int  `json:"max_age_days" default:"30" min:"1" max:"36500" trust:"never" doc:"The days for which tool calls are kept."`

	USDPerMillionTokens float64 `json:"usd_per_million_tokens" default:"3" min:"0" max:"1000000" trust:"needed" doc:"The price behind the estimated cost of a trace_tool_call that names no model."`

	Observability Observability `json:"observability" trust:"needed" doc:"Sending traces and tool calls to an OpenTelemetry back end. The standard OTEL_* variables override these keys, but cannot turn sending on."`
}

// Observability says where spans are sent.
type Observability struct {
	Enabled     bool     `json:"enabled" env:"TRACE_MCP_OTEL" doc:"Send spans."`
	Sink        string   `json:"sink" default:"otlp" enum:"otlp,langfuse,multi,noop" doc:"Where to. multi is both, and noop neither."`
	SampleRate  float64  `json:"sampleRate" default:"1" min:"0" max:"1" doc:"The share of traces that are sent, where the caller has not decided."`
	SendContent bool     `json:"send_content" doc:"Also send the arguments and results of tool calls, without secrets."`
	OTLP        OTLP     `json:"otlp" doc:"Any OTLP receiver."`
	Langfuse    Langfuse `json:"langfuse" doc:"A Langfuse project."`
}

// OTLP is a receiver of spans.
type OTLP struct {
	Endpoint         string            `json:"endpoint" doc:"The whole URL. Unset, it is http://localhost:4318/v1/traces, or port 4317 for gRPC."`
	Protocol         string            `json:"protocol" default:"http/protobuf" enum:"http/protobuf,http/json,grpc" doc:"The transport."`
	Headers          map[string]string `json:"headers" secret:"true" doc:"Headers of each request."`
	ServiceName      string            `json:"serviceName" default:"trace" doc:"The service that the spans come from."`
	MaxQueuedSpans   int               `json:"maxQueuedSpans" default:"5000" min:"1" doc:"The number of waiting spans at which more are dropped and counted."`
	RequestTimeoutMS int               `json:"requestTimeoutMs" default:"10000" min:"1" doc:"The time allowed for one request."`
}

// Langfuse is a project there.
type Langfuse struct {
	Endpoint         string `json:"endpoint" default:"https://cloud.langfuse.com" fallback:"LANGFUSE_BASE_URL,LANGFUSE_HOST" doc:"The address of Langfuse, without a path."`
	PublicKey        string `json:"publicKey" fallback:"LANGFUSE_PUBLIC_KEY" doc:"The project's public key."`
	SecretKey        string `json:"secretKey" fallback:"LANGFUSE_SECRET_KEY" secret:"true" doc:"The project's secret key."`
	MaxQueuedEvents  int    `json:"maxQueuedEvents" default:"10000" min:"1" doc:"The number of waiting spans at which more are dropped and counted."`
	RequestTimeoutMS int    `json:"requestTimeoutMs" default:"10000" min:"1" doc:"The time allowed for one request."`
}
