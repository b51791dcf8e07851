package folders

import (
	"slices"
	"testing"
)

func TestPaths(t *testing.T) {
	for _, c := range []struct{ got, want any }{
		{Parent("a/b"), "a"},
		{Parent("a"), ""},
		{Join("a/b", `..\c`), "a/c"},
		{Join("a", ".."), ""},
		{Join("a", ".//b/../c/"), "a/c"},
		{Join("..", "../a"), "../../a"},
		{Join("", "../a"), "../a"},
		{Join("a", "/etc"), ".."},
		{Holds("a", "ab/c"), false},
		{Holds("a", "a"), true},
		{Holds("", "a"), true},
		{Nearness("a/bc/d", "a/bd"), 1},
		{slices.Equal(slices.Collect(Upward("a/b")), []string{"a/b", "a", ""}), true},
	} {
		if c.got != c.want {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}
