package ai

import (
	"regexp"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/ai/remote"
)

// KeyPatterns returns what matches the provider's key, which may have no form to know it by.
func KeyPatterns(s *config.Settings) []string {
	key := remote.KeyOf(s.AI.Provider, s.AI.APIKey, s.Getenv)
	if remote.IsPlaceholder(key) {
		return nil
	}
	return []string{"(?-i)" + regexp.QuoteMeta(strings.ToValidUTF8(key, ""))}
}
