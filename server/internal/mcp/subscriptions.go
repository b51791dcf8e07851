package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// A subscription is one resource for one subscriptions/listen request, or with no stream for resources/subscribe.
type subscription struct {
	uri    string
	stream *mcp.SubscriptionsListenRequest
}

func hookSubscriptions(hooks *server.Hooks, current Current) {
	subscribe := func(ctx context.Context, key subscription, meta tool.Args) error {
		c := tool.ClientOf(withClient(ctx))
		return current().Subscribe(ctx, key, key.uri, func(ctx context.Context) { c.ResourceUpdated(ctx, key.uri, meta) })
	}
	// This is the only hook that can refuse a request.
	hooks.AddOnRequestInitialization(func(ctx context.Context, _, message any) error {
		var request mcp.SubscribeRequest
		line, _ := message.(json.RawMessage)
		if !bytes.Contains(line, []byte("subscribe")) || json.Unmarshal(line, &request) != nil || request.Method != string(mcp.MethodResourcesSubscribe) {
			return nil
		}
		return subscribe(ctx, subscription{uri: request.Params.URI}, nil)
	})
	hooks.AddBeforeUnsubscribe(func(_ context.Context, _ any, request *mcp.UnsubscribeRequest) {
		current().Unsubscribe(subscription{uri: request.Params.URI})
	})
	// The acknowledgement tells the client which resources are left in its request.
	hooks.AddBeforeSubscriptionsListen(func(ctx context.Context, id any, request *mcp.SubscriptionsListenRequest) {
		wanted := &request.Params.Notifications.ResourceSubscriptions
		*wanted = slices.DeleteFunc(*wanted, func(uri string) bool {
			key := subscription{uri, request}
			defer context.AfterFunc(ctx, func() { current().Unsubscribe(key) })
			return subscribe(ctx, key, tool.Args{mcp.MetaKeySubscriptionID: id}) != nil
		})
	})
	hooks.AddOnUnregisterSession(func(context.Context, server.ClientSession) { current().UnsubscribeAll() })
}
