package server

import (
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/ai"
)

// HostOfProvider returns where code would go if that were ai.provider, or "" if it would stay on this machine.
func HostOfProvider(settings *config.Settings, provider string) (string, error) {
	return ai.HostOf(*settings, provider)
}
