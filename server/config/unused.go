package config

import (
	"slices"
	"strings"
)

// keysOf holds the names in one section, with spaces between them.
type keysOf struct{ section, names string }

// traceMCPKeys are the keys of trace-mcp's files, by section. Those that Settings lacks are
// accepted with any value, and the reference lists them as having no effect. A section
// that takes one up need not remove it here. A section * stands for any one name.
var traceMCPKeys = [...]keysOf{
	{"", "root children follow_symlinks plugins logLevel auto_update auto_update_check_interval_hours " +
		"auto_spawn_daemon daemon_spawn_timeout_seconds daemon_idle_exit_minutes idle_timeout_minutes daemon_stability_seconds " +
		"backend_swap_drain_ms daemon_eager_load_projects project_idle_unload_minutes index_cache_mb index_mmap_mb index_memory_profile"},
	{"db", "path"},
	{"watch", "debounceMs"},
	{"indexer", "parallel_initial_index"},
	{"tools", "descriptions description_verbosity instructions_verbosity client_profile agent_behavior meta_fields compact_schemas default_detail_level"},
	{"ai", "enabled provider base_url api_key inference_model fast_model embedding_model embedding_dimensions reranker_model concurrency " +
		"summarize_on_index summarize_batch_size summarize_kinds summarize_max_tokens summarizeFromDocstrings rerank_max_tokens " +
		"rerank_max_candidates openaiExtraBody vertex_project vertex_location autoRebuildOnProviderMismatch"},
	{"ai.features", "embedding inference fast_inference"},
	{"lsp", "enabled auto_detect max_concurrent_servers enrichment_timeout_ms batch_size"},
	{"lsp.servers.*", "command args timeout_ms initializationOptions rootUri"},
	{"scip", "enabled auto_detect index_path ingestion_timeout_ms"},
	{"scip.indexers.*", "command args timeout_ms"},
	{"topology", "enabled auto_detect auto_discover repos contract_globs"},
	{"quality_gates", "enabled fail_on"},
	{"quality_gates.rules.*", "threshold severity scope message"},
	{"telemetry", "enabled max_rows usage_ping"},
	{"telemetry.observability", "enabled sink sampleRate"},
	{"telemetry.observability.otlp", "endpoint headers serviceName maxQueuedSpans requestTimeoutMs"},
	{"telemetry.observability.langfuse", "endpoint publicKey secretKey maxQueuedEvents requestTimeoutMs"},
	{"runtime", "enabled"},
	{"runtime.otlp", "host port max_body_bytes"},
	{"runtime.retention", "max_span_age_days max_aggregate_age_days prune_interval"},
	{"runtime.mapping", "fqn_attributes route_patterns"},
	{"predictive", "enabled git_since_days module_depth cache_ttl_minutes"},
	{"predictive.weights.bug", "churn fix_ratio complexity coupling authors pagerank"},
	{"predictive.weights.tech_debt", "complexity coupling test_gap churn"},
	{"predictive.weights.change_risk", "blast_radius complexity churn test_gap coupling"},
	{"decisions", "review_threshold reject_threshold"},
	{"memory.recall", "timeoutMs"},
	{"memory.heat", "enabled halfLifeDays freshnessDays"},
	{"memory.mining", "strategy incrementalCursor"},
	{"memory.mining.llm", "maxTokensPerSession minSessionLength maxSessions"},
	{"memory.memo", "enabled regenerateEveryN targetTokens maxBudgetTokens historyLimit autoRegenerate minTriggerIntervalSec"},
	{"memory.consolidation", "defaultMinTitleSimilarity defaultMaxDecisions defaultSameTypeOnly"},
	{"memory.audit_log", "enabled dir retentionDays"},
	{"memory.weight_tuning", "enabled min_events"},
	{"memory.background", "enabled tickIntervalSec activityDebounceSec idleWindowSec coldThresholdSec mineMinIntervalSec " +
		"clusterEveryNDecisions failureBackoffSec tuneCooldownSec tuneEveryNNewEvents"},
	{"logging", "file path level max_size_mb"},
	{"git", "defaultBaseBranch"},
	{"intent", "enabled domain_hints custom_domains auto_classify_on_index classify_batch_size"},
	{"vault", "enabled roots extra_globs"},
	{"pipeline", "task_cache_ttl_days"},
	{"worktree_index", "enabled initial_wait_ms sync_wait_ms idle_unload_minutes max_loaded max_snapshots max_disk_mb max_delta_files"},
	{"hermes", "enabled home_override profile"},
	{"frameworks.laravel", "graceful_degradation"},
	{"frameworks.laravel.artisan", "enabled timeout"},
}

// unusedNames returns the names of trace-mcp's keys and sections that lie directly in a section.
func unusedNames(section string) (names []string) {
	for _, row := range traceMCPKeys {
		if rest, ok := below(row.section, section); ok && rest == "" {
			names = append(names, strings.Fields(row.names)...)
		} else if ok {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	return names
}

// below returns what is left of the dotted pattern after section, if it starts so.
func below(pattern, section string) (rest string, ok bool) {
	if section != "" && (pattern == "" || pattern[0] != section[0]) { // This only saves time.
		return "", false
	}
	for section != "" {
		var want, name string
		want, pattern, _ = strings.Cut(pattern, ".")
		if name, section, _ = strings.Cut(section, "."); want != name && want != "*" {
			return "", false
		}
	}
	return pattern, true
}

// isUnusedSection reports whether trace-mcp has a section at key.
func isUnusedSection(key string) bool {
	return slices.ContainsFunc(traceMCPKeys[:], func(row keysOf) bool {
		_, ok := below(row.section, key)
		return ok
	})
}

// isUnused reports whether trace-mcp has a setting or a section at key.
func isUnused(key string) bool {
	dot := strings.LastIndexByte(key, '.')
	section, name := key[:max(dot, 0)], key[dot+1:]
	for _, row := range traceMCPKeys {
		if !strings.Contains(row.names, name) { // This only saves time.
			continue
		}
		if rest, ok := below(row.section, section); ok && rest == "" && slices.Contains(strings.Fields(row.names), name) {
			return true
		}
	}
	return isUnusedSection(key)
}
