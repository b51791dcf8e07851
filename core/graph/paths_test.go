package graph_test

import (
	"testing"

	"github.com/trace/trace/core/graph"
)

func TestIsTestPath(t *testing.T) {
	for path, want := range map[string]bool{
		"Tests/CartTests.swift": true, "src/Shop.UnitTests/Cart.cs": true, "app/src/androidTest/Cart.kt": true, "cart_test.go": true,
		"contests/cart.py": false, "django/test/client.py": false,
	} {
		if graph.IsTestPath(path) != want {
			t.Errorf("IsTestPath(%q) is not %v", path, want)
		}
	}
}
