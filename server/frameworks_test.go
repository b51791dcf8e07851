package server_test

import (
	"slices"
	"testing"

	"github.com/mark3labs/mcp-go/mcp"
)

func TestAModelIsFollowedToItsEndpointsInTheDefaultPreset(t *testing.T) {
	d := newDesk(t)
	a := d.connect("any", `{}`)
	d.write("site.py", `from django.db import models
from django.urls import path
class Pet(models.Model):
    name = models.TextField()
def row(): return Pet()
class Store:
    def load(self): ...
class Rows(Store):
    def load(self): return row()
def service(store: Store): return store.load()
def view(request): return service(request.store)
urlpatterns = [path("pets", view)]
`)
	has(t, a.call("get_change_impact", `{"symbol_id": "Pet"}`), "/pets")
	a.hears(mcp.MethodNotificationToolsListChanged)
	if listed := a.listed(); !slices.Contains(listed, "get_request_flow") || !slices.Contains(listed, "get_model_context") || slices.Contains(listed, "get_schema") {
		t.Error(listed)
	}
	has(t, a.call("get_project_map", `{}`), "get_schema")
	has(t, a.call("get_request_flow", `{"url": "/pets"}`), "Rows.load")
}

func TestAToolAppearsWithItsFramework(t *testing.T) {
	d := newDesk(t)
	a := d.connect("any", `{"preset": "standard"}`)
	has(t, a.call("get_request_flow", `{"url": "/buy"}`), "no route was found")
	if slices.Contains(a.listed(), "get_request_flow") {
		t.Fatal("it is listed for a project without routes")
	}
	d.write("web.py", "import flask\nfrom cart import buy\nflask.Flask('a').add_url_rule('/buy', view_func=buy)\n")
	has(t, a.call("find_usages", `{"symbol_id": "buy"}`), "GET /buy")
	a.hears(mcp.MethodNotificationToolsListChanged)
	if listed := a.listed(); !slices.Contains(listed, "get_request_flow") || slices.Contains(listed, "get_schema") {
		t.Error(listed)
	}
}
