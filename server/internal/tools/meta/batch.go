// Package meta holds the tools about tools.
package meta

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Batch runs several calls for one round trip.
var Batch = &tool.Tool{
	Name:        "batch",
	Description: "Several questions at once? Runs the calls in order, unlisted tools too; one that fails does not stop the rest.",
	Scope:       tool.Global, Effect: tool.Relays, Presets: tool.Every,
	Tokens:  10000,
	Handler: tool.Handle(batch),
}

type batchInput struct {
	Calls []struct {
		Tool string      `json:"tool" arg:"required" also:"name"`
		Args tool.Object `json:"args" also:"arguments"`
	} `json:"calls" arg:"required" min:"1" max:"50"`
}

// An outcome is the result of one call of a batch.
type outcome struct {
	Tool   string `json:"tool"`
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`

	text string
}

// framing is the bytes that each outcome may need beside its answer.
const framing = 80

type insideBatch struct{}

func batch(ctx context.Context, env *tool.Env, in batchInput) (*answer.Answer, error) {
	if ctx.Value(insideBatch{}) != nil {
		return nil, errors.New("a batch cannot hold another; list its calls in the outer one")
	}
	ctx = context.WithValue(ctx, insideBatch{}, true)
	outcomes := make([]outcome, len(in.Calls))
	left := env.Output.Budget - framing*len(in.Calls)
	for i, call := range in.Calls {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if env.Output.JSON {
			call.Args = asJSON(call.Args)
		}
		// Each call gets an equal share of what the earlier ones left.
		share := max(left/(len(in.Calls)-i)/tool.BytesPerToken, tool.MinTokens)
		result := env.Session.CallWithin(ctx, call.Tool, call.Args, share)
		left -= len(result.Text)
		outcomes[i] = newOutcome(i+1, call.Tool, result)
	}
	show := func(o outcome) (string, any) { return o.text, o }
	return answer.New(answer.List(answer.Section{Key: "results"}, outcomes, show)), nil
}

func asJSON(args tool.Args) tool.Args {
	if args == nil {
		args = tool.Args{}
	}
	args["output_format"] = "json"
	return args
}

func newOutcome(number int, name string, result tool.Result) outcome {
	o := outcome{Tool: name, Result: result.Text, text: fmt.Sprintf("## %d %s\n%s", number, name, result.Text)}
	if result.IsError {
		o.Result, o.Error, o.text = nil, result.Text, fmt.Sprintf("## %d %s failed\n%s", number, name, result.Text)
	} else if result.JSON {
		o.Result = json.RawMessage(result.Text)
	}
	return o
}
