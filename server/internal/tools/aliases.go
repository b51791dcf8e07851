package tools

import (
	"github.com/trace/trace/server/internal/tool"
)

// aliases maps the names that other products' users have in their prompts to the tools that do those jobs.
func aliases() []tool.Alias {
	return []tool.Alias{}
}
