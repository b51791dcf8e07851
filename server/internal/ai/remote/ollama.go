package remote

import "encoding/json"

// Ollama has no limits. These keep one request short.
var ollamaEmbed = &embedProtocol{
	limits: limits{64, 32_000},
	request: func(c *Client, texts []string, _ bool) (string, object) {
		return "api/embed", object{"model": c.EmbeddingModel, "input": texts}
	},
	reply: func(data []byte) ([][]float32, error) {
		var reply struct{ Embeddings [][]float32 }
		err := json.Unmarshal(data, &reply)
		return reply.Embeddings, err
	},
}

func ollamaGenerate(_ *Client, model string, p Prompt) (string, object, func([]byte) (string, error)) {
	const contextTokens = 16384 // With its default, Ollama would drop the start of a conversation without a word.
	body := object{
		"model": model, "messages": p.messages(p.system()), "stream": false, "think": false,
		"options": object{"num_predict": p.MaxTokens, "num_ctx": contextTokens, "temperature": 0},
	}
	if p.Schema != nil {
		body["format"] = p.Schema
	}
	return "api/chat", body, func(data []byte) (string, error) {
		var reply struct{ Message struct{ Content string } }
		err := json.Unmarshal(data, &reply)
		return reply.Message.Content, err
	}
}
