package meta

import (
	"context"
	"errors"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Subscribe is resources/subscribe for a client that can only call tools.
var Subscribe = &tool.Tool{
	Name:        "subscribe_resource",
	Description: "Will you tell me when this resource changes? Sends notifications/resources/updated for the URI, such as project://map, until unsubscribe_resource.",
	Scope:       tool.Global, Effect: tool.Reads,
	Handler: tool.Handle(subscribe),
}

// Unsubscribe ends what Subscribe began.
var Unsubscribe = &tool.Tool{
	Name:        "unsubscribe_resource",
	Description: "Done with a subscription? Ends it, and says whether there was one.",
	Scope:       tool.Global, Effect: tool.Reads,
	Handler: tool.Handle(unsubscribe),
}

type subscriptionID struct {
	ID string `json:"subscription_id" arg:"required" doc:"a name of your choice"`
}

type subscribeInput struct {
	URI string `json:"uri" arg:"required"`
	subscriptionID
}

func subscribe(ctx context.Context, env *tool.Env, in subscribeInput) (*answer.Answer, error) {
	client := tool.ClientOf(ctx)
	if client == nil {
		return nil, errors.New("a subscription needs a client that stays connected; call this through `trace serve`")
	}
	err := env.Session.Subscribe(ctx, in.subscriptionID, in.URI, func(ctx context.Context) {
		client.ResourceUpdated(ctx, in.URI, tool.Args{"subscriptionId": in.ID})
	})
	return answer.Record(tool.Args{"subscribed": true, "uri": in.URI, "subscription_id": in.ID}), err
}

func unsubscribe(_ context.Context, env *tool.Env, in subscriptionID) (*answer.Answer, error) {
	return answer.Record(tool.Args{"unsubscribed": env.Session.Unsubscribe(in), "subscription_id": in.ID}), nil
}
