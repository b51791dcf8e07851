package usage_test

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/usage"
)

func TestPricesAreNeverGuessed(t *testing.T) {
	prices := usage.ListPrices(map[string]usage.Price{"Own-1.5": {Input: 7}, "gpt-5": {Input: 9}})
	for model, want := range map[string]float64{
		"claude-opus-4-20250514": 15, "claude-opus-4-6[1m]": 5, "anthropic/claude-sonnet-4.5": 3, "us.anthropic.claude-haiku-4-5-20251001-v1:0": 1,
		"own-1.5": 7, "gpt-5-2025-08-07": 9, "claude-opus-4-99": 0, "gpt-5-pro": 0, "": 0,
	} {
		if price, ok := prices.Price(model); price.Input != want || ok != (want > 0) {
			t.Errorf("%s: %v, %t", model, price, ok)
		}
	}
}

func TestForksOfCodexCountOnce(t *testing.T) {
	meta := func(id, parent string) string {
		return fmt.Sprintf(`{"type":"session_meta","payload":{"id":%q,"forked_from_id":%q}}`+"\n", id, parent)
	}
	total := func(n int) string {
		return fmt.Sprintf(`{"type":"event_msg","payload":{"type":"token_count","info":{"total_token_usage":{"input_tokens":%d}}}}`+"\n", n)
	}
	home := t.TempDir()
	a := meta("a", "") + total(100)
	b := meta("b", "a") + a + total(120)
	for name, text := range map[string]string{"a": a, "b": b, "c": meta("c", "b") + b + total(123), "alike": meta("alike", "") + total(100)} {
		if err := errors.Join(os.MkdirAll(home+"/sessions", 0o755), os.WriteFile(home+"/sessions/"+name+".jsonl", []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	store := usage.Open(home + "/usage.db")
	defer store.Close()
	for _, full := range []bool{false, true} {
		_, syncErr := store.Sync(t.Context(), []history.Reader{history.Codex(home)}, full)
		activity, err := store.Load(usage.Filter{})
		if got := activity.Report(usage.PriceList{}).Totals; got.Input != 223 || got.Cost != nil || errors.Join(syncErr, err) != nil {
			t.Errorf("%+v: %v, %v", got, syncErr, err)
		}
	}
}
