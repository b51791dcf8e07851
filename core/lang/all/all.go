// Package all lists every language that the indexer knows.
package all

import (
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/c"
	"github.com/trace/trace/core/lang/csharp"
	"github.com/trace/trace/core/lang/dart"
	"github.com/trace/trace/core/lang/golang"
	"github.com/trace/trace/core/lang/java"
	"github.com/trace/trace/core/lang/kotlin"
	"github.com/trace/trace/core/lang/outline"
	"github.com/trace/trace/core/lang/php"
	"github.com/trace/trace/core/lang/python"
	"github.com/trace/trace/core/lang/ruby"
	"github.com/trace/trace/core/lang/rust"
	"github.com/trace/trace/core/lang/scala"
	"github.com/trace/trace/core/lang/swift"
	"github.com/trace/trace/core/lang/typescript"
)

// Languages returns them all.
func Languages() []*lang.Language {
	return append([]*lang.Language{
		c.Language,
		csharp.Language,
		dart.Language,
		golang.Language,
		java.Language,
		kotlin.Language,
		php.Language,
		python.Language,
		ruby.Language,
		rust.Language,
		scala.Language,
		swift.Language,
		typescript.Language,
	}, outline.Languages()...)
}
