// Package inventory lists what a project declares outside its source: schemas, deployments, pipelines and environment files.
package inventory

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
)

// An Artifact is one thing that a file declares, or with no name the file itself.
type Artifact struct {
	// Category is "database", "api", "infra", "ci" or "config".
	Category string
	// Kind is such as "table", "service" or "job".
	Kind, Name string
	Path       string
	Line       int
}

// A format is a kind of file, and how to find its artifacts.
type format struct {
	category, kind string
	// files are patterns, with spaces between, of the end of a path in lower case.
	files string
	// lines matches the kind and the name of an artifact.
	lines string
	// document returns the artifacts of one document of YAML or JSON.
	document func(top *yaml.Node) []Artifact
	// needsContent is set where the name of a file alone says nothing.
	needsContent bool
}

// formats lists them all. A file has the first that fits.
func formats() []format {
	return []format{
		{category: "database", kind: "sql", files: "*.sql", lines: `(?i)^\s*create\s+(?:or\s+replace\s+|unique\s+|materialized\s+|virtual\s+)*(table|view|index|function|procedure|trigger|type)\s+(?:concurrently\s+)?(?:if\s+not\s+exists\s+)?([^\s(;]+)`},
		{category: "database", kind: "prisma", files: "*.prisma", lines: `^(model|enum|view)\s+(\w+)`},
		{category: "database", kind: "migration", files: "migrations/[0-9]* migration/v[0-9]* db/migrate/* alembic/versions/*"},
		{category: "api", kind: "protobuf", files: "*.proto", lines: `^\s*(service|rpc|message|enum)\s+(\w+)`},
		{category: "api", kind: "graphql", files: "*.graphql *.graphqls *.gql", lines: `^(?:extend\s+)?(type|input|interface|enum|union|query|mutation|subscription)\s+(\w+)`},
		{category: "infra", kind: "dockerfile", files: "dockerfile dockerfile.* *.dockerfile containerfile", lines: `(?i)^(from|expose)\s+(?:--\S+\s+)*(\S+)`},
		{category: "infra", kind: "terraform", files: "*.tf", lines: `^(resource|data|module|variable|output)\s+(".*")`},
		{category: "infra", kind: "compose", files: "docker-compose*.y*ml compose.y*ml compose.*.y*ml", document: under("services", "service")},
		{category: "ci", kind: "workflow", files: ".github/workflows/*.y*ml .circleci/config.y*ml", document: under("jobs", "job")},
		{category: "ci", kind: "pipeline", files: ".gitlab-ci.y*ml", document: scripted},
		{category: "ci", kind: "pipeline", files: "jenkinsfile azure-pipelines.y*ml .travis.yml bitbucket-pipelines.yml .ci/*", lines: `^\s*(?:- )?(stage|job)\W+(\w[\w -]*)`},
		{category: "ci", kind: "makefile", files: "makefile", lines: `^()(\w[\w./-]*):(?:[^=]|$)`},
		{category: "api", files: "*.yaml *.yml *openapi*.json *swagger*.json", document: endpoints, needsContent: true},
		{category: "infra", files: "*.yaml *.yml", document: kubernetes, needsContent: true},
		{category: "config", kind: "config", files: "*.toml *.ini *.cfg *.conf *.properties *.yaml *.yml *.config.* .*rc .*rc.* *config*.json package.json composer.json go.mod go.work pom.xml *.gradle* gemfile requirements*.txt"},
	}
}

// Artifacts returns those of a category, or with "" of all, by path, with those of tests last.
func Artifacts(ctx context.Context, s *graph.Snapshot, category string) ([]Artifact, error) {
	all, err := artifacts.Of(ctx, s)
	return slices.DeleteFunc(slices.Clone(all), func(a Artifact) bool { return category != "" && a.Category != category }), err
}

var artifacts = &derive.Whole[[]Artifact]{Make: findArtifacts}

func findArtifacts(ctx context.Context, s *graph.Snapshot) (all []Artifact, err error) {
	known, patterns := formats(), map[string]*regexp.Regexp{}
	var ofTests []Artifact
	for _, file := range s.Checkout().Paths {
		for _, f := range known {
			if !f.fits(strings.ToLower(file)) || ctx.Err() != nil {
				continue
			}
			if patterns[f.lines] == nil {
				patterns[f.lines] = regexp.MustCompile(f.lines)
			}
			found := f.read(s, file, patterns[f.lines])
			if len(found) == 0 && !f.needsContent {
				found = []Artifact{{Kind: f.kind}}
			}
			for _, a := range found {
				if a.Category, a.Path = f.category, file; graph.IsTestPath(file) {
					ofTests = append(ofTests, a)
				} else {
					all = append(all, a)
				}
			}
			if len(found) > 0 {
				break
			}
		}
	}
	return append(all, ofTests...), ctx.Err()
}

func (f format) fits(file string) bool {
	for pattern := range strings.FieldsSeq(f.files) {
		start := len(file)
		for range strings.Count(pattern, "/") + 1 {
			start = strings.LastIndexByte(file[:max(start, 0)], '/')
		}
		if matched, _ := path.Match(pattern, file[start+1:]); matched {
			return true
		}
	}
	return false
}

// read returns what it can: a file may be a template, or gone.
func (f format) read(s *graph.Snapshot, file string, lines *regexp.Regexp) (found []Artifact) {
	if f.lines == "" && f.document == nil {
		return nil
	}
	text, _ := s.Text(file)
	for n := 1; f.lines != "" && n <= text.Len(); n++ {
		if m := lines.FindStringSubmatch(text.Line(n)); m != nil {
			if m[1] == "" {
				m[1] = "target"
			}
			name := strings.NewReplacer(`" "`, ".", `"`, "", "`", "").Replace(m[2])
			found = append(found, Artifact{Kind: strings.ToLower(m[1]), Name: name, Line: n})
		}
	}
	for decoder := yaml.NewDecoder(strings.NewReader(text.String())); f.document != nil; {
		var document yaml.Node
		if decoder.Decode(&document) != nil || len(document.Content) == 0 {
			break
		}
		found = append(found, f.document(document.Content[0])...)
	}
	return found
}

// entries yields the keys and values of a mapping.
func entries(n *yaml.Node) func(func(key, value *yaml.Node) bool) {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; n != nil && n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
			if !yield(n.Content[i], n.Content[i+1]) {
				return
			}
		}
	}
}

func field(n *yaml.Node, name string) *yaml.Node {
	for key, value := range entries(n) {
		if key.Value == name {
			return value
		}
	}
	return nil
}

func under(section, kind string) func(*yaml.Node) []Artifact {
	return func(top *yaml.Node) (found []Artifact) {
		for key := range entries(field(top, section)) {
			found = append(found, Artifact{Kind: kind, Name: key.Value, Line: key.Line})
		}
		return found
	}
}

// scripted finds GitLab's jobs, which are the top-level entries that run something.
func scripted(top *yaml.Node) (found []Artifact) {
	for key, value := range entries(top) {
		if !strings.HasPrefix(key.Value, ".") && (field(value, "script") != nil || field(value, "extends") != nil || field(value, "trigger") != nil) {
			found = append(found, Artifact{Kind: "job", Name: key.Value, Line: key.Line})
		}
	}
	return found
}

func endpoints(top *yaml.Node) (found []Artifact) {
	if field(top, "openapi") == nil && field(top, "swagger") == nil {
		return nil
	}
	for route, item := range entries(field(top, "paths")) {
		for method := range entries(item) {
			if slices.Contains([]string{"get", "put", "post", "delete", "options", "head", "patch", "trace"}, method.Value) {
				found = append(found, Artifact{Kind: "endpoint", Name: strings.ToUpper(method.Value) + " " + route.Value, Line: method.Line})
			}
		}
	}
	return slices.Concat(found, under("schemas", "schema")(field(top, "components")), under("definitions", "schema")(top))
}

func kubernetes(top *yaml.Node) []Artifact {
	kind, name := field(top, "kind"), field(field(top, "metadata"), "name")
	if field(top, "apiVersion") == nil || kind == nil || name == nil {
		return nil
	}
	return []Artifact{{Kind: kind.Value, Name: name.Value, Line: kind.Line}}
}
