package graph_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
)

func Example() {
	index, err := core.Open("testdata/shop", core.Options{Languages: all.Languages()})
	if err != nil {
		log.Fatal(err)
	}
	defer index.Close()
	snapshot, err := index.Snapshot(context.Background())
	if err != nil {
		log.Fatal(err)
	}

	charge, err := snapshot.Lookup("Card.charge")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(charge.ID(), "|", charge.Signature())
	usages := charge.Usages()
	for _, e := range usages.Certain {
		fmt.Printf("certain: %s:%d in %s\n", e.From.Path(), e.Line, e.From.Name())
	}
	for _, e := range usages.ViaBase {
		fmt.Printf("via %s: %s:%d\n", e.To.QualifiedName(), e.From.Path(), e.Line)
	}
	for _, e := range usages.Possible {
		fmt.Printf("possible: %s:%d\n", e.From.Path(), e.Line)
	}
	fmt.Println("above:", charge.Owner().AllSupertypes()[0].Name())
	// Output:
	// pay.py::Card::charge#method | def charge(self, amount)
	// certain: cart.py:5 in buy
	// via Method.charge: cart.py:9
	// possible: cart.py:13
	// above: Method
}
