package compiler_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/VictoriaMetrics/easyproto"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/compiler"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/python"
)

const (
	pay  = "class Card:\n    def __init__(self): pass\n    def charge(self): pass\n"
	cart = "def buy(card, kinds):\n    'é😀'; card.charge()\n    kinds.Card()\n"
)

// shopIndex describes pay.py and cart.py. column is that of "charge" in the encoding.
func shopIndex(encoding, column int32, typedRanges bool) string {
	var m easyproto.Marshaler
	index := m.MessageMarshaler()
	index.AppendMessage(1).AppendString(3, "file:///made/elsewhere")
	var document *easyproto.MessageMarshaler
	open := func(path string) {
		document = index.AppendMessage(2)
		document.AppendString(1, path)
		document.AppendInt32(6, encoding)
	}
	occur := func(name string, line, start, roles int32) {
		o, span := document.AppendMessage(2), []int32{line, start, start + int32(len(name))}
		o.AppendString(2, "scip-python python shop 1 "+name)
		if o.AppendInt32(3, roles); !typedRanges {
			o.AppendInt32s(1, span)
			return
		}
		typed := o.AppendMessage(8)
		for i, n := range span {
			typed.AppendInt32(uint32(i+1), n)
		}
	}
	open("pay.py")
	occur("Card", 0, 6, 1)
	occur("charge", 2, 8, 1)
	open("cart.py")
	occur("charge", 1, column, 8)
	occur("Card", 2, 10, 8)
	return string(m.Marshal(nil))
}

type shop struct {
	testkit.Project
	t       *testing.T
	index   *core.Index
	options compiler.Options
}

func newShop(t *testing.T, files ...string) *shop {
	s := &shop{Project: testkit.New(t, files...), t: t}
	var err error
	s.index, err = core.Open(s.Root, core.Options{Languages: []*lang.Language{python.Language}})
	s.Must(err)
	t.Cleanup(func() { s.index.Close() })
	s.options = compiler.Options{CacheDir: t.TempDir(), SCIP: &compiler.SCIPOptions{Path: "app/index.scip"}}
	return s
}

// want checks the calls of buy and the warnings, as a new process would find them.
func (s *shop) want(calls, warning string) {
	s.t.Helper()
	base, err := s.index.Snapshot(s.t.Context())
	s.Must(err)
	pass := compiler.New(s.index.Root(), s.options)
	warnings := pass.Import(base, false)
	buy, err := pass.Apply(base).Lookup("buy")
	s.Must(err)
	var got []string
	for _, e := range buy.Outgoing(graph.Calls, graph.Constructs) {
		if e.Tier == graph.BySCIP {
			got = append(got, e.To.QualifiedName())
		}
	}
	if strings.Join(got, " ") != calls || (warning == "") != (warnings == nil) || !strings.Contains(fmt.Sprint(warnings), warning) {
		s.t.Errorf("got %v with the warnings %v, want %q with %q", got, warnings, calls, warning)
	}
	if pass.Apply(base) != pass.Apply(base) { //nolint:staticcheck // The point is that it is remembered.
		s.t.Error("the same snapshot was upgraded twice")
	}
}

const all = "Card.charge Card Card.__init__"

func TestImportCountsColumnsAsTheIndexSays(t *testing.T) {
	s := newShop(t, "app/pay.py", "\uFEFF"+strings.ReplaceAll(pay, "\n", "\r\n"), "app/cart.py", cart)
	for encoding, column := range []int32{16, 19, 16, 15} {
		s.options.CacheDir = t.TempDir()
		s.Write("app/index.scip", shopIndex(int32(encoding), column, encoding%2 == 1))
		s.want(all, "")
	}
}

func TestImportedEdgesHoldWhileBothFilesDo(t *testing.T) {
	s := newShop(t, "app/pay.py", pay, "app/cart.py", cart, "app/index.scip", shopIndex(0, 16, false))
	s.want(all, "")
	s.Write("app/other.py", "x = 1\n")
	s.want(all, "")
	for path, text := range map[string]string{"app/pay.py": pay, "app/cart.py": cart} {
		s.Write(path, text+"# note\n")
		s.want("", "")
		s.Write(path, text)
		s.want(all, "")
	}
	s.Remove("app/index.scip")
	s.want("", "there is no SCIP index")
}

func TestABadIndexCostsAWarning(t *testing.T) {
	good := shopIndex(0, 16, false)
	s := newShop(t, "app/pay.py", pay, "app/cart.py", cart, "app/index.scip", good)
	s.Must(os.Chtimes(s.Path("app/pay.py"), time.Time{}, time.Now().Add(time.Hour)))
	s.want("", "1 of its 2 files were newer")
	for _, bad := range []string{"", "not an index", good[:len(good)-3]} {
		s.Write("app/index.scip", bad)
		s.want("", "not a SCIP index")
	}
}

func TestAnIndexOfOlderCodeGivesNoWrongEdge(t *testing.T) {
	s := newShop(t, "app/pay.py", strings.ReplaceAll(pay, "charge", "refund"), "app/cart.py", cart, "app/index.scip", shopIndex(0, 16, false))
	s.want("Card Card.__init__", "")
}
