package remote

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
)

// An embedProtocol is one way to ask for vectors.
type embedProtocol struct {
	limits
	request func(c *Client, texts []string, isQuery bool) (path string, body object)
	// reply returns the vectors in the order of the texts.
	reply func(data []byte) ([][]float32, error)
}

// limits are those of one request.
type limits struct{ texts, tokens int }

// longestText is in bytes. No tokenizer makes more tokens than bytes of it, so it fits every model's limit that is enforced.
const longestText = 8000

// Model implements embed.Embedder. Two servers may mean different models by one name.
func (c *Client) Model() string {
	name := c.Provider + ":" + c.EmbeddingModel
	if c.shortens() {
		name += ":" + strconv.Itoa(c.Dimensions)
	}
	if c.BaseURL != "" {
		name += "@" + c.address.Host
	}
	return name
}

// shortens reports whether the model is asked for vectors of a given length. Others refuse the field, or ignore it.
func (c *Client) shortens() bool {
	for _, family := range [...]string{"text-embedding-3", "text-embedding-00", "gemini-embedding", "voyage-code-3", "voyage-3.5", "voyage-3-large", "voyage-4"} {
		if strings.HasPrefix(c.EmbeddingModel, family) {
			return c.Dimensions > 0
		}
	}
	return false
}

// with adds the field for the length of vectors, where that is asked for.
func (c *Client) with(body object, dimensions string) object {
	if c.shortens() {
		body[dimensions] = c.Dimensions
	}
	return body
}

// Documents implements embed.Embedder.
func (c *Client) Documents(ctx context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, len(texts))
	group, going := errgroup.WithContext(ctx)
	group.SetLimit(max(c.Concurrency, 1))
	for start := 0; start < len(texts) && going.Err() == nil; {
		first, end := start, start+c.batchSize(texts[start:], len(texts))
		group.Go(func() error {
			made, err := c.vectors(going, texts[first:end], false)
			copy(vectors[first:end], made)
			return err
		})
		start = end
	}
	return vectors, cmp.Or(group.Wait(), ctx.Err())
}

// batchSize returns how many of the texts go in one request. They are spread over all that may run at once.
func (c *Client) batchSize(texts []string, total int) (count int) {
	const bytesPerToken = 2 // fewer than in any real text
	most := min(cmp.Or(c.batch.texts, c.embed.texts), (total-1)/max(c.Concurrency, 1)+1, len(texts))
	if c.Provider == "vertex" && strings.HasPrefix(c.EmbeddingModel, "gemini-") {
		most = 1
	}
	for tokens := 0; count < most; count++ {
		if tokens += min(len(texts[count]), longestText)/bytesPerToken + 2; count > 0 && tokens > cmp.Or(c.batch.tokens, c.embed.tokens) {
			break
		}
	}
	return count
}

// Query implements embed.Embedder.
func (c *Client) Query(ctx context.Context, text string) ([]float32, error) {
	made, err := c.vectors(ctx, []string{text}, true)
	if err != nil {
		return nil, err
	}
	return made[0], nil
}

func (c *Client) vectors(ctx context.Context, texts []string, isQuery bool) (made [][]float32, err error) {
	if err := c.Paused(); err != nil {
		return nil, err
	}
	fitted := make([]string, len(texts))
	for i, text := range texts {
		fitted[i] = cmp.Or(strings.TrimSpace(strings.ToValidUTF8(text[:min(len(text), longestText)], "")), ".") // An empty one is refused.
	}
	path, body := c.embed.request(c, fitted, isQuery)
	tries := attempts
	if isQuery {
		tries = queryAttempts
	}
	err = c.post(ctx, tries, path, body, func(data []byte) (err error) {
		if made, err = c.embed.reply(data); err != nil {
			return err
		}
		given := 0
		for _, vector := range made {
			given += min(len(vector), 1)
		}
		if given != len(texts) || len(made) != len(texts) {
			return fmt.Errorf("it has %d vectors for %d texts", given, len(texts))
		}
		return nil
	})
	return made, err
}
