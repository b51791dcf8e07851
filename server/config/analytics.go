package config

// Analytics is the section "analytics".
type Analytics struct {
	Journal bool             `json:"journal" default:"true" doc:"Keep recent tool calls in memory, for get_session_journal and get_session_snapshot, and 90 days of their sizes, for trace savings."`
	Prices  map[string]Price `json:"prices" doc:"US dollars for a million tokens, by model, over the built-in list: input, output, cache_read, cache_write, cache_write_1h."`
}

// A Price is that of one model.
type Price struct {
	Input          float64 `json:"input" min:"0" doc:"Input that is not cached."`
	Output         float64 `json:"output" min:"0" doc:"Output."`
	CacheRead      float64 `json:"cache_read" min:"0" doc:"Input read from the cache. Unset, it is that of input."`
	CacheWrite     float64 `json:"cache_write" min:"0" doc:"Input written to the cache. Unset, it is that of input."`
	CacheWriteHour float64 `json:"cache_write_1h" min:"0" doc:"Input written to the cache for an hour. Unset, it is that of cache_write."`
}
