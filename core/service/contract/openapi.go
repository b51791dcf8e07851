package contract

import (
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi2"
	"github.com/getkin/kin-openapi/openapi2conv"
	"github.com/getkin/kin-openapi/openapi3"
	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/service/internal/document"
)

func readOpenAPI(file string, read func(string) ([]byte, error)) (*Contract, []Problem) {
	v := &vetter{read: read, files: map[string]*vetted{}, keys: map[*yaml.Node]map[string]*yaml.Node{}}
	main := v.parse(file)
	if main.problem != nil {
		return nil, []Problem{*main.problem}
	}
	isSwagger := document.Text(main.top, "swagger") != ""
	if !isSwagger && document.Text(main.top, "openapi") == "" {
		return nil, nil // such as the settings of a generator
	}
	spec, err := load(file, v, isSwagger)
	if err != nil {
		return nil, append(v.problems, document.Explain(file, err, "line "))
	}
	c := &Contract{Path: file, Type: OpenAPI, Title: document.Text(main.top, "info", "title"), Version: document.Text(main.top, "info", "version")}
	if c.Base = document.Text(main.top, "basePath"); !isSwagger {
		c.Base, _ = spec.Servers.BasePath() // An address that does not parse has none.
	}
	c.Base = strings.TrimSuffix(c.Base, "/")
	schemas := schemaReader{}
	for route, node := range document.Entries(document.Get(main.top, "paths")) {
		item := spec.Paths.Value(route.Value)
		if item == nil {
			continue
		}
		operations, first := item.Operations(), len(c.Operations)
		for _, method := range slices.Sorted(maps.Keys(operations)) {
			op := Operation{Method: method, Path: route.Value, ID: operations[method].OperationID, Line: route.Line, Deprecated: operations[method].Deprecated}
			for key := range document.Entries(node) {
				if strings.EqualFold(key.Value, method) {
					op.Line = key.Line
				}
			}
			op.Input, op.Output = schemas.request(item, operations[method]), schemas.responses(operations[method])
			c.Operations = append(c.Operations, op)
		}
		slices.SortStableFunc(c.Operations[first:], func(a, b Operation) int { return a.Line - b.Line })
	}
	return c, v.problems
}

func load(file string, v *vetter, isSwagger bool) (*openapi3.T, error) {
	loader := openapi3.NewLoader()
	loader.IsExternalRefsAllowed = true // This function alone decides what is read.
	loader.ReadFromURIFunc = func(_ *openapi3.Loader, address *url.URL) ([]byte, error) {
		if address.Scheme != "" || address.Host != "" {
			return nil, errors.New("remote references are not followed")
		}
		return v.text(address.Path)
	}
	text, err := v.text(file)
	if err != nil {
		return nil, err
	} else if !isSwagger {
		return loader.LoadFromDataWithPath(text, &url.URL{Path: file})
	}
	var older openapi2.T
	if err := openapi2.UnmarshalFromData(text, &older); err != nil {
		return nil, err
	}
	return openapi2conv.ToV3WithLoader(&older, loader, &url.URL{Path: file})
}

// request returns an operation's parameters, named as in "query limit", and its "body".
func (r schemaReader) request(item *openapi3.PathItem, op *openapi3.Operation) Field {
	shape := &Shape{}
	for _, ref := range slices.Concat(op.Parameters, item.Parameters) {
		// A path's parameters are part of its template, whatever their names.
		if ref == nil || ref.Value == nil || ref.Value.Name == "" || ref.Value.In == openapi3.ParameterInPath {
			continue
		}
		p := ref.Value
		name := p.In + " " + p.Name
		if p.In == openapi3.ParameterInHeader {
			name = strings.ToLower(name)
		}
		if !slices.ContainsFunc(shape.Fields, func(f Field) bool { return f.Name == name }) {
			shape.Fields = append(shape.Fields, r.field(name, p.Schema, p.Required))
		}
	}
	if body := op.RequestBody; body != nil && body.Value != nil {
		shape.Fields = append(shape.Fields, r.field("body", schemaIn(body.Value.Content), body.Value.Required))
	}
	return Field{Shape: shape}
}

// responses returns an operation's answers of success, named by their status.
func (r schemaReader) responses(op *openapi3.Operation) Field {
	shape, byStatus := &Shape{}, op.Responses.Map()
	for _, status := range slices.Sorted(maps.Keys(byStatus)) {
		if ref := byStatus[status]; strings.HasPrefix(status, "2") && ref != nil && ref.Value != nil {
			shape.Fields = append(shape.Fields, r.field(status, schemaIn(ref.Value.Content), false))
		}
	}
	return Field{Shape: shape}
}

// schemaIn returns the schema of the content's JSON, or else of its first kind.
func schemaIn(content openapi3.Content) *openapi3.SchemaRef {
	for _, kind := range append([]string{"application/json"}, slices.Sorted(maps.Keys(content))...) {
		if content[kind] != nil {
			return content[kind].Schema
		}
	}
	return nil
}
