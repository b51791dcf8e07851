package service_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/service"
)

func ExampleOf() {
	index, err := core.Open("testdata/shop", core.Options{Languages: all.Languages()})
	if err != nil {
		log.Fatal(err)
	}
	snapshot, err := index.Snapshot(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	m, err := service.Of(context.Background(), snapshot, service.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range m.Service("cart").Endpoints {
		fmt.Println(e, e.Clients[0].Place, e.Clients[0].Confidence)
	}
	fmt.Println(index.Close())
	// Output:
	// GET /carts/{id} {pay/pay.py 5} 0.95
	// <nil>
}
