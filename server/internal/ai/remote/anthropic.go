package remote

import (
	"encoding/json"
	"strings"
)

// anthropicGenerate leaves a schema to the system prompt, which every model of theirs follows.
func anthropicGenerate(c *Client, model string, p Prompt) (string, object, func([]byte) (string, error)) {
	path := "v1/messages"
	if strings.HasSuffix(c.address.Path, "/v1") {
		path = "messages"
	}
	body := object{"model": model, "system": p.System, "messages": p.messages(), "max_tokens": p.MaxTokens + thinkingTokens}
	return path, body, func(data []byte) (text string, err error) {
		var reply struct{ Content []struct{ Text string } }
		err = json.Unmarshal(data, &reply)
		for _, block := range reply.Content {
			text += block.Text
		}
		return text, err
	}
}
