package config

// Decisions is the section "decisions".
type Decisions struct {
	ReviewThreshold float64 `json:"review_threshold" default:"0.75" min:"0" max:"1" doc:"The confidence from which a decision needs no review."`
	RejectThreshold float64 `json:"reject_threshold" default:"0.45" min:"0" max:"1" doc:"The confidence below which a mined decision is not stored."`
}

// Memory is the section "memory".
type Memory struct {
	Recall struct {
		TimeoutMS int `json:"timeoutMs" default:"5000" min:"1" doc:"How long to wait for the index before decisions are given unchecked against their code."`
	} `json:"recall" doc:"Bringing decisions back."`
	Heat struct {
		Enabled       bool    `json:"enabled" default:"true" doc:"Count how often each decision is recalled."`
		HalfLifeDays  float64 `json:"halfLifeDays" default:"14" min:"0.01" doc:"The days in which recalls fade, by a factor of e."`
		FreshnessDays float64 `json:"freshnessDays" default:"7" min:"0.01" doc:"The days in which being new fades, by a factor of e."`
	} `json:"heat" doc:"The order by use, as in get_wake_up."`
	Mining struct {
		Strategy string `json:"strategy" default:"regex" enum:"regex,llm,hybrid" trust:"needed" doc:"regex finds decisions by their wording, llm asks ai.inference_model, and hybrid asks it about the turns in which regex found none."`
		LLM      struct {
			MaxTokens   int `json:"maxTokensPerSession" default:"8000" min:"100" max:"1000000" trust:"needed" doc:"The most of a conversation that goes in one request."`
			MaxRequests int `json:"maxSessions" default:"50" min:"1" trust:"needed" doc:"The requests after which a run stops, at the end of a megabyte of text. The next run goes on from there."`
		} `json:"llm" doc:"Mining with a model."`
		IncrementalCursor bool `json:"incrementalCursor" default:"true" trust:"needed" doc:"Go on from where the last run stopped, rather than read every log again."`
	} `json:"mining" doc:"Finding decisions in conversations."`
	Background struct {
		Enabled         bool    `json:"enabled" doc:"Mine the project's conversations while a client is attached, as suits agents that have no hooks."`
		TickSeconds     float64 `json:"tickIntervalSec" default:"60" min:"0.1" max:"1000000" doc:"The seconds before the first run, and between two looks at whether another is due."`
		IntervalSeconds float64 `json:"mineMinIntervalSec" default:"1800" min:"0" max:"100000000" doc:"The fewest seconds between two runs."`
	} `json:"background" trust:"needed" doc:"Mining unasked."`
	AuditLog struct {
		Enabled       bool   `json:"enabled" doc:"Write a line of JSON for each decision that is added, ended or reviewed."`
		Dir           string `json:"dir" format:"path" doc:"The folder of its files. Unset, it is audit in the data folder."`
		RetentionDays int    `json:"retentionDays" min:"0" max:"36500" doc:"The days for which they are kept. 0 means for good."`
	} `json:"audit_log" trust:"never" doc:"A record of the changes to decisions."`
}
