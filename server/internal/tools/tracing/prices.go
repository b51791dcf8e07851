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
	price, known := usage.Price{Input: p.settings.Telemetry.USDPerMillionTokens}, true
	if model != "" {
		price, known = p.list().Price(model)
	}
	cost, _ := telemetry.PerMillion(price.Input).Cost(model, tokens)
	return cost, known
}

func (p prices) list() usage.PriceList {
	if len(p.settings.Analytics.Prices) == 0 {
		return listPrices()
	}
	own := map[string]usage.Price{}
	for model, price := range p.settings.Analytics.Prices {
		own[model] = usage.Price{Input: price.Input}
	}
	return usage.ListPrices(own)
}
