package service

import (
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/internal/terms"
)

// fold returns a name without case and punctuation, as code generators respell it.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// stem returns what is left of a service's name without the words that any service may have, and without a plural.
func stem(name string) string {
	name = fold(name)
	for _, ending := range []string{"service", "svc", "server", "api", "s"} {
		if rest := strings.TrimSuffix(name, ending); rest != "" {
			name = rest
		}
	}
	return name
}

// addShortNames lets "shop-cart" go by "cart" too, where several names start with that word.
func (b *builder) addShortNames() {
	const several = 3
	families := map[string][]*Service{}
	for _, s := range b.Services {
		if all := terms.Split(s.Name); len(all) > 1 {
			families[all[0]] = append(families[all[0]], s)
		}
	}
	for _, s := range b.Services {
		if all := terms.Split(s.Name); len(all) > 1 && len(families[all[0]]) >= several {
			// What is left of "cart-api" and "cart-service" names nothing.
			if short := stem(strings.Join(all[1:], "")); stem("x"+short) != "x" {
				b.stems[short] = append(b.stems[short], s)
			}
		}
	}
}

// mentioned returns the service whose name is the longest run of words in a text, such as "CART_SERVICE_ADDR", or nil.
func (b *builder) mentioned(text string) (found *Service) {
	const longestName = 4
	all, best := terms.Split(text), 0
	for i := range all {
		for end := i + 1; end <= min(len(all), i+longestName); end++ {
			run := strings.Join(all[i:end], "")
			if services := b.stems[stem(run)]; len(services) > 0 && len(run) > best {
				exact := slices.IndexFunc(services, func(s *Service) bool { return fold(s.Name) == run })
				found, best = services[max(exact, 0)], len(run)
			}
		}
	}
	return found.code()
}

// code returns the service that has the code of s, which may be nil.
func (s *Service) code() *Service {
	if s != nil && s.runs != nil {
		return s.runs
	}
	return s
}
