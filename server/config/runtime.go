package config

// Runtime is the section "runtime".
type Runtime struct {
	Enabled bool `json:"enabled" doc:"Have the daemon take in spans over OTLP."`
	OTLP    struct {
		Host         string `json:"host" default:"127.0.0.1" enum:"127.0.0.1,::1,localhost" doc:"The loopback address to listen on."`
		Port         int    `json:"port" default:"4318" min:"0" max:"65535" doc:"The port, for both HTTP and gRPC."`
		MaxBodyBytes int64  `json:"max_body_bytes" default:"4194304" min:"1" doc:"The largest request, also once it is unpacked."`
	} `json:"otlp" doc:"The receiver. Senders need the bearer token."`
	Retention struct {
		MaxSpans            int `json:"max_spans" default:"1000000" min:"1" doc:"The most spans that are kept whole. Older ones are folded into daily counts."`
		MaxSpanAgeDays      int `json:"max_span_age_days" default:"7" min:"1" max:"36500" doc:"The days after which spans are folded into daily counts."`
		MaxAggregateAgeDays int `json:"max_aggregate_age_days" default:"90" min:"1" max:"36500" doc:"The days for which those counts are kept."`
		PruneInterval       int `json:"prune_interval" default:"100" min:"1" doc:"The number of requests between two foldings."`
	} `json:"retention" doc:"How much is kept."`
	Mapping struct {
		FQNAttributes []string `json:"fqn_attributes" doc:"Attributes that name a span's function where the standard code.* ones do not."`
		RoutePatterns []string `json:"route_patterns" format:"regexp" doc:"Patterns whose last group finds the route in the name of a span that has no http.route."`
	} `json:"mapping" doc:"How spans are matched to code."`
}
