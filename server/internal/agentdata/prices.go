package agentdata

import (
	"sync"

	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/config"
)

var listPrices = sync.OnceValue(func() usage.PriceList { return usage.ListPrices(nil) })

// Prices returns the built-in list with analytics.prices over it. Callers must not change it.
func Prices(s *config.Settings) usage.PriceList {
	if len(s.Analytics.Prices) == 0 {
		return listPrices()
	}
	own := map[string]usage.Price{}
	for model, price := range s.Analytics.Prices {
		own[model] = usage.Price(price)
	}
	return usage.ListPrices(own)
}
