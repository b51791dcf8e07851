package spell_test

import (
	"fmt"
	"slices"

	"github.com/trace/trace/core/spell"
)

func ExampleNearest() {
	names := slices.Values([]string{"charge", "Charge", "change", "recharge_all", "refund"})
	fmt.Println(spell.Nearest("chrage", names, 5))
	fmt.Println(spell.Nearest("charge", names, 5))
	fmt.Println(spell.Nearest("buy", names, 5))
	// Output:
	// [Charge charge change]
	// [Charge charge change recharge_all]
	// []
}
