package remote

import (
	"encoding/json"
	"fmt"
	"maps"
)

var openAIEmbed = &embedProtocol{
	limits: limits{2048, 300_000},
	request: func(c *Client, texts []string, _ bool) (string, object) {
		return "embeddings", c.with(object{"model": c.EmbeddingModel, "input": texts, "encoding_format": "float"}, "dimensions")
	},
	reply: indexedVectors,
}

var voyageEmbed = &embedProtocol{
	limits: limits{128, 120_000},
	request: func(c *Client, texts []string, isQuery bool) (string, object) {
		body := object{"model": c.EmbeddingModel, "input": texts, "input_type": "document", "truncation": true}
		if isQuery {
			body["input_type"] = "query"
		}
		return "embeddings", c.with(body, "output_dimension")
	},
	reply: indexedVectors,
}

// indexedVectors reads a reply whose vectors may come in any order.
func indexedVectors(data []byte) ([][]float32, error) {
	var reply struct {
		Data []struct {
			Index     int
			Embedding []float32
		}
	}
	if err := json.Unmarshal(data, &reply); err != nil {
		return nil, err
	}
	vectors := make([][]float32, len(reply.Data))
	for _, item := range reply.Data {
		if item.Index < 0 || item.Index >= len(vectors) {
			return nil, fmt.Errorf("it has %d vectors, and one is numbered %d", len(vectors), item.Index)
		}
		vectors[item.Index] = item.Embedding
	}
	return vectors, nil
}

func openAIGenerate(c *Client, model string, p Prompt) (string, object, func([]byte) (string, error)) {
	body := object{"model": model, "messages": p.messages(p.system())}
	if c.Provider == "azure" || c.address.Hostname() == "api.openai.com" { // Their reasoning models refuse the older field.
		body["max_completion_tokens"] = p.MaxTokens + thinkingTokens
	} else {
		body["max_tokens"] = p.MaxTokens
	}
	if c.Provider == "deepseek" { // It thinks unless told not to, which would use up the tokens of a summary.
		body["thinking"] = object{"type": "disabled"}
	}
	if p.Schema != nil && c.looseJSON {
		body["response_format"] = object{"type": "json_object"}
	} else if p.Schema != nil {
		body["response_format"] = object{"type": "json_schema", "json_schema": object{"name": "reply", "strict": true, "schema": p.Schema}}
	}
	maps.Copy(body, c.Extra)
	return "chat/completions", body, func(data []byte) (string, error) {
		var reply struct {
			Choices []struct{ Message struct{ Content string } }
		}
		if err := json.Unmarshal(data, &reply); err != nil || len(reply.Choices) == 0 {
			return "", err
		}
		return reply.Choices[0].Message.Content, nil
	}
}
