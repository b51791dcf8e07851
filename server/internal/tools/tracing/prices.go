package tracing

import (
	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/telemetry"
)

// prices are those of a session. A tool's result is input to a model, so that is the price which applies.
type prices struct{ settings *config.Settings }

func (p prices) Cost(model string, tokens int) (float64, bool) {
	price, known := usage.Price{Input: p.settings.Telemetry.USDPerMillionTokens}, true
	if model != "" {
		price, known = agentdata.Prices(p.settings).Price(model)
	}
	cost, _ := telemetry.PerMillion(price.Input).Cost(model, tokens)
	return cost, known
}
