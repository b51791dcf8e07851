package tracing

import (
	"sync"

	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/telemetry"
)

var listPrices = sync.OnceValue(func() usage.PriceList { return usage.ListPrices(nil) })

// prices are those of a session. A tool's result is input to a model, so that is the price which applies.
type prices struct{ settings *config.Settings }

func (p prices) Cost(model string, tokens int) (float64, bool) {
	perMillion, known := p.settings.Telemetry.USDPerMillionTokens, true
	if model != "" {
		var price usage.Price
		price, known = listPrices().Price(model)
		perMillion = price.Input
	}
	cost, _ := telemetry.PerMillion(perMillion).Cost(model, tokens)
	return cost, known
}
