package config

// Security is the section "security".
type Security struct {
	SecretPatterns   []string `json:"secret_patterns" format:"regexp" trust:"adds" doc:"Regular expressions, in RE2 syntax, whose matches never reach an answer. Case is ignored unless one starts with (?-i). They add to the built-in ones."`
	MaxFileSizeBytes int64    `json:"max_file_size_bytes" default:"4194304" min:"1" doc:"A larger file is skipped."`
	MaxFiles         int      `json:"max_files" default:"2000000" min:"1" doc:"A project with more files is refused."`
}
