package config

// AI is the section "ai".
type AI struct {
	Enabled  bool   `json:"enabled" doc:"Use models. Otherwise none is loaded, and nothing is sent or downloaded."`
	Provider string `json:"provider" default:"onnx" enum:"onnx,ollama,openai,azure,gemini,vertex,voyage,anthropic,lmstudio,mistral,deepseek,groq,together,xai" alias:"local=onnx" doc:"Who runs the models. onnx runs an embedding model within trace."`
	BaseURL  string `json:"base_url" doc:"The address of the provider, in place of its usual one."`
	APIKey   string `json:"api_key" secret:"true" doc:"The key or access token of the provider."`

	InferenceModel      string `json:"inference_model" doc:"The model that answers questions. Unset, it is the provider's default."`
	FastModel           string `json:"fast_model" doc:"The model for summaries and labels."`
	EmbeddingModel      string `json:"embedding_model" doc:"The model that makes vectors. For onnx, a name on the Hugging Face hub, or a folder: a path that is absolute or starts with ~ or a dot."`
	EmbeddingDimensions int    `json:"embedding_dimensions" min:"0" max:"65536" doc:"The length that vectors must have. Unset, it is whatever the model gives."`
	RerankerModel       string `json:"reranker_model" doc:"A model that writes text, to put the first hits of a search by meaning in order. Unset, there is no such step."`

	Features struct {
		Embedding     bool `json:"embedding" default:"true" doc:"Make vectors, for semantic search."`
		Inference     bool `json:"inference" default:"true" doc:"Use inference_model."`
		FastInference bool `json:"fast_inference" default:"true" doc:"Use fast_model."`
	} `json:"features" doc:"What the provider is used for."`
	Concurrency int `json:"concurrency" default:"1" min:"1" max:"32" doc:"The most requests that a remote provider gets at once."`

	SummarizeOnIndex        bool     `json:"summarize_on_index" doc:"Have fast_model write a summary of each symbol, for get_symbol and for search by meaning."`
	SummarizeBatchSize      int      `json:"summarize_batch_size" default:"20" min:"1" doc:"The symbols that are summarized at a time."`
	SummarizeKinds          []string `json:"summarize_kinds" default:"class,function,method,interface,trait,enum,type" doc:"The kinds of symbol that get a summary."`
	SummarizeMaxTokens      int      `json:"summarize_max_tokens" default:"100" min:"1" doc:"The longest summary."`
	SummarizeFromDocstrings bool     `json:"summarizeFromDocstrings" default:"true" doc:"Show the model a symbol's comments and docstring, besides its code."`

	RerankMaxTokens     int `json:"rerank_max_tokens" default:"200" min:"1" doc:"The longest answer of reranker_model."`
	RerankMaxCandidates int `json:"rerank_max_candidates" default:"100" min:"1" max:"1000" doc:"The hits that it is shown."`

	OpenAIExtraBody map[string]any `json:"openaiExtraBody" doc:"Fields to add to each request to an OpenAI-compatible provider."`
	SessionMaxAge   int            `json:"session_max_age_seconds" default:"604800" min:"1" max:"3000000000" lenient:"true" env:"TRELIX_RETRIEVAL_AGENT_SESSION_MAX_AGE_SECONDS" trust:"never" doc:"A conversation with ask_agent is deleted after so long without a turn."`
	VertexProject   string         `json:"vertex_project" fallback:"GOOGLE_CLOUD_PROJECT" doc:"The Google Cloud project."`
	VertexLocation  string         `json:"vertex_location" default:"us-central1" fallback:"GOOGLE_CLOUD_LOCATION" doc:"The Google Cloud region."`

	AutoRebuild bool `json:"autoRebuildOnProviderMismatch" default:"true" doc:"When a model's vectors no longer have the length of those stored under its name, make them all anew. Otherwise that is a dimension_mismatch."`
}

// LocalProvider is the provider that runs within this process.
const LocalProvider = "onnx"

// Embeds reports whether vectors are wanted.
func (a *AI) Embeds() bool { return a.Enabled && a.Features.Embedding }
