package config

import (
	"slices"
	"strings"
)

// keysOf holds the names in one section, with spaces between them.
type keysOf struct{ section, names string }

// unusedKeys are those of trace-mcp's files that Settings lacks, by section. They are accepted
// with any value, and the reference lists them as having no effect. A section * stands for any one name.
var unusedKeys = [...]keysOf{
	{"", "root children follow_symlinks plugins auto_update auto_update_check_interval_hours idle_timeout_minutes " +
		"daemon_stability_seconds backend_swap_drain_ms index_cache_mb index_mmap_mb index_memory_profile"},
	{"db", "path"},
	{"watch", "debounceMs"},
	{"indexer", "parallel_initial_index"},
	{"lsp.servers.*", "rootUri"},
	{"telemetry", "usage_ping"},
	{"predictive", "enabled cache_ttl_minutes"},
	{"predictive.weights.bug", "churn fix_ratio complexity coupling authors pagerank"},
	{"predictive.weights.change_risk", "blast_radius complexity churn test_gap coupling"},
	{"memory.mining.llm", "minSessionLength"},
	{"memory.memo", "enabled regenerateEveryN targetTokens maxBudgetTokens historyLimit autoRegenerate minTriggerIntervalSec"},
	{"memory.consolidation", "defaultMinTitleSimilarity defaultMaxDecisions defaultSameTypeOnly"},
	{"memory.weight_tuning", "enabled min_events"},
	{"memory.background", "activityDebounceSec idleWindowSec coldThresholdSec clusterEveryNDecisions failureBackoffSec tuneCooldownSec tuneEveryNNewEvents"},
	{"intent", "enabled domain_hints custom_domains auto_classify_on_index classify_batch_size"},
	{"vault", "enabled roots extra_globs"},
	{"pipeline", "task_cache_ttl_days"},
	{"worktree_index", "enabled initial_wait_ms sync_wait_ms max_snapshots max_disk_mb max_delta_files"},
}

// unusedNames returns the names of those keys and sections that lie directly in a section.
func unusedNames(section string) (names []string) {
	for _, row := range unusedKeys {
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
	for section != "" {
		var want, name string
		want, pattern, _ = strings.Cut(pattern, ".")
		if name, section, _ = strings.Cut(section, "."); want != name && want != "*" {
			return "", false
		}
	}
	return pattern, true
}

// isUnusedSection reports whether some of unusedKeys lie below key.
func isUnusedSection(key string) bool {
	return slices.ContainsFunc(unusedKeys[:], func(row keysOf) bool {
		_, ok := below(row.section, key)
		return ok
	})
}

// isUnused reports whether key is one of unusedKeys, or a section of them.
func isUnused(key string) bool {
	dot := strings.LastIndexByte(key, '.')
	return slices.Contains(unusedNames(key[:max(dot, 0)]), key[dot+1:])
}
