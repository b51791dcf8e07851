package runtime

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/telemetry/intake"
)

func TestResolve(t *testing.T) {
	root, files := t.TempDir(), fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod":         "module example.com/shop\n",
		"main.go":        "package main\n\nfunc main() {}\nfunc serve() {}\n",
		"billing/pay.go": "package billing\n\ntype Card[T any] struct{}\n\nfunc (c *Card[T]) Charge() {}\n\nfunc Charge() {\n\t_ = func() {}\n}\n",
		"app/cart.py":    "class Cart:\n    def total(self):\n        pass\nclass Box:\n    def total(self):\n        x = 1\ndef checkout():\n    def retry():\n        pass\nclass Tax:\n    @property\n    def rate(self):\n        pass\n",
		"src/mail.ts":    "export function send() {}\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	index, err := core.Open(root, core.Options{Languages: all.Languages()})
	if err != nil {
		t.Fatal(err)
	}
	defer index.Close()
	snapshot, err := index.Snapshot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	const cart, pay = "/srv/app/cart.py", "example.com/shop/billing."
	for code, want := range map[intake.Code]string{
		{Function: pay + "(*Card[...]).Charge"}:                           "billing/pay.go::Card::Charge#method",
		{Function: pay + "Charge.func1"}:                                  "billing/pay.go::Charge#function closure",
		{Function: pay + "Charge.func1.2", File: `C:\ci\billing\pay.go`}:  "billing/pay.go::Charge#function closure",
		{Function: "main.serve", File: "/build/main.go", Line: 3}:         "main.go::serve#function",
		{Function: "main.serve", File: "/go/pkg/mod/x.io/y@v1.2/main.go"}: "",
		{Function: "example.com/other/billing.Charge"}:                    "",
		{Function: "app.cart.Cart.total", File: cart, Line: 5}:            "app/cart.py::Cart::total#method",
		{Function: "total", File: cart, Line: 5}:                          "app/cart.py::Box::total#method",
		{Function: "total"}:                                               "",
		{Function: "Gone.total", File: cart}:                              "",
		{Function: "renamed", File: cart, Line: 3}:                        "",
		{Function: "checkout.<locals>.retry", File: cart}:                 "app/cart.py::checkout::retry#function",
		{File: cart, Line: 6}:                                             "app/cart.py::Box::total#method",
		{Function: "checkout", File: "/env/site-packages/app/cart.py"}:    "app/cart.py::checkout#function",
		{Function: "checkout", File: "/env/site-packages/x/app/cart.py"}:  "",
		{Function: "send", File: "/srv/dist/mail.js"}:                     "src/mail.ts::send#function?",
		{Function: "send", File: "/srv/node_modules/x/src/mail.ts"}:       "",
		{Function: "Tax.rate", File: cart}:                                "app/cart.py::Tax::rate#property",
		{Function: "Tax.rate.<locals>.<genexpr>", File: cart}:             "app/cart.py::Tax::rate#property closure",
		{Name: "checkout"}:                                                "app/cart.py::checkout#function?",
	} {
		symbol, _ := resolver{snapshot}.Resolve(code)
		if symbol.ByName {
			symbol.ID += "?"
		}
		if symbol.Closure {
			symbol.ID += " closure"
		}
		if symbol.ID != want {
			t.Errorf("%+v: got %q, want %q", code, symbol.ID, want)
		}
	}
}
