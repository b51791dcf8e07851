package remote

import (
	"encoding/json"
	"net/url"
	"path"
	"strings"
)

// modelPath returns that of a method of a model, at Gemini or Vertex.
func (c *Client) modelPath(model, method string) string {
	name := "models/" + url.PathEscape(strings.TrimPrefix(model, "models/")) + ":" + method
	if c.Provider == "vertex" {
		return path.Join("projects", url.PathEscape(c.Project), "locations", url.PathEscape(c.Location), "publishers/google", name)
	}
	return name
}

func task(isQuery bool) string {
	if isQuery {
		return "RETRIEVAL_QUERY"
	}
	return "RETRIEVAL_DOCUMENT"
}

func parts(text string) object { return object{"parts": []object{{"text": text}}} }

var geminiEmbed = &embedProtocol{
	limits: limits{100, 100 * 2048},
	request: func(c *Client, texts []string, isQuery bool) (string, object) {
		requests := make([]object, len(texts))
		for i, text := range texts {
			model := "models/" + strings.TrimPrefix(c.EmbeddingModel, "models/")
			requests[i] = c.with(object{"model": model, "content": parts(text), "taskType": task(isQuery)}, "outputDimensionality")
		}
		return c.modelPath(c.EmbeddingModel, "batchEmbedContents"), object{"requests": requests}
	},
	reply: func(data []byte) (vectors [][]float32, err error) {
		var reply struct{ Embeddings []struct{ Values []float32 } }
		err = json.Unmarshal(data, &reply)
		for _, e := range reply.Embeddings {
			vectors = append(vectors, e.Values)
		}
		return vectors, err
	},
}

var vertexEmbed = &embedProtocol{
	limits: limits{250, 20_000},
	request: func(c *Client, texts []string, isQuery bool) (string, object) {
		instances := make([]object, len(texts))
		for i, text := range texts {
			instances[i] = object{"content": text, "task_type": task(isQuery)}
		}
		return c.modelPath(c.EmbeddingModel, "predict"), object{"instances": instances, "parameters": c.with(object{"autoTruncate": true}, "outputDimensionality")}
	},
	reply: func(data []byte) (vectors [][]float32, err error) {
		var reply struct {
			Predictions []struct{ Embeddings struct{ Values []float32 } }
		}
		err = json.Unmarshal(data, &reply)
		for _, p := range reply.Predictions {
			vectors = append(vectors, p.Embeddings.Values)
		}
		return vectors, err
	},
}

func googleGenerate(c *Client, model string, p Prompt) (string, object, func([]byte) (string, error)) {
	contents := make([]object, len(p.Turns))
	for i, text := range p.Turns {
		contents[i] = parts(text)
		contents[i]["role"] = [...]string{"user", "model"}[i%2]
	}
	settings := object{"maxOutputTokens": p.MaxTokens + thinkingTokens}
	if p.Schema != nil {
		settings["responseMimeType"], settings["responseJsonSchema"] = "application/json", p.Schema
	}
	body := object{"systemInstruction": parts(p.System), "contents": contents, "generationConfig": settings}
	return c.modelPath(model, "generateContent"), body, func(data []byte) (text string, err error) {
		var reply struct {
			Candidates []struct {
				Content struct {
					Parts []struct {
						Text    string
						Thought bool
					}
				}
			}
		}
		if err := json.Unmarshal(data, &reply); err != nil || len(reply.Candidates) == 0 {
			return "", err
		}
		for _, part := range reply.Candidates[0].Content.Parts {
			if !part.Thought {
				text += part.Text
			}
		}
		return text, nil
	}
}
