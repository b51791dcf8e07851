package usage

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/agents/history"
)

// Prices know what models cost.
type Prices interface {
	// Price returns false for a model that it does not know. Such a model is given no cost.
	Price(model string) (Price, bool)
}

// A Price is in US dollars for a million tokens. One for the cache that is zero means Input, or for the hour, CacheWrite.
type Price struct {
	Input          float64 `json:"input"`
	Output         float64 `json:"output"`
	CacheRead      float64 `json:"cache_read"`
	CacheWrite     float64 `json:"cache_write"`
	CacheWriteHour float64 `json:"cache_write_1h"`
}

// Cost returns the dollars for some tokens.
func (p Price) Cost(u history.Usage) float64 {
	hour := min(u.CacheWriteHour, u.CacheWrite)
	return (float64(u.Input)*p.Input + float64(u.Output)*p.Output + float64(u.CacheRead)*cmp.Or(p.CacheRead, p.Input) +
		float64(u.CacheWrite-hour)*cmp.Or(p.CacheWrite, p.Input) + float64(hour)*cmp.Or(p.CacheWriteHour, p.CacheWrite, p.Input)) / 1e6
}

// A PriceList is the [Prices] of one date.
type PriceList struct {
	AsOf   string           `json:"as_of"`
	Models map[string]Price `json:"models"`
}

//go:embed prices.json
var listPrices []byte

// ListPrices returns the makers' standard prices, with some of the caller's own over them.
func ListPrices(own map[string]Price) PriceList {
	var builtIn PriceList
	_ = json.Unmarshal(listPrices, &builtIn) // A test reads it.
	list := PriceList{builtIn.AsOf, map[string]Price{}}
	for _, models := range []map[string]Price{builtIn.Models, own} {
		for _, model := range slices.Sorted(maps.Keys(models)) { // Two names may be one model's.
			list.Models[plainModel(model)] = models[model]
		}
	}
	return list
}

// Price implements [Prices]. It sees through a provider's prefix and a date, but never takes one model for a similar one.
func (l PriceList) Price(model string) (Price, bool) {
	price, ok := l.Models[model]
	if !ok {
		price, ok = l.Models[plainModel(model)]
	}
	return price, ok
}

var modelTrimmings = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^.*(?:/|anthropic\.)|(?:[-@]20\d\d-?\d\d-?\d\d)?(?:-v\d+:\d+)?(?:\[1m\])?$`)
})

func plainModel(model string) string {
	return strings.ReplaceAll(modelTrimmings().ReplaceAllString(strings.ToLower(model), ""), ".", "-")
}
