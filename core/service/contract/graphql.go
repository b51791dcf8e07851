package contract

import (
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/trace/trace/core/internal/nested"
	"github.com/trace/trace/core/service/internal/document"
)

const graphQLName = "graphql"

// InCode returns the GraphQL schema in a string that starts on a line of a source file, or nil if it is none.
func InCode(file string, line int, text string) *Contract {
	c, _ := readGraphQL(file, strings.Repeat("\n", line-1)+text)
	return c
}

// readGraphQL does not validate, since a schema is often spread over files.
func readGraphQL(file, text string) (*Contract, []Problem) {
	if err := nested.Check([]byte(text)); err != nil {
		return nil, []Problem{{Path: file, Line: 1, Message: err.Error()}}
	}
	source := &ast.Source{Name: graphQLName, Input: text}
	schema, err := parser.ParseSchema(source)
	if err != nil {
		_, queryErr := parser.ParseQuery(source)
		if queryErr == nil {
			return nil, nil
		}
		// The parser that got further knows what the file was meant to be.
		asSchema, asQuery := document.Explain(file, err, graphQLName+":"), document.Explain(file, queryErr, graphQLName+":")
		if asQuery.Line > asSchema.Line {
			return nil, []Problem{asQuery}
		}
		return nil, []Problem{asSchema}
	}
	roots := map[string]string{"Query": Query, "Mutation": Mutation, "Subscription": Subscription}
	for _, definition := range slices.Concat(schema.Schema, schema.SchemaExtension) {
		for _, root := range definition.OperationTypes {
			roots[root.Type] = strings.ToUpper(string(root.Operation))
		}
	}
	c, shapes := &Contract{Path: file, Type: GraphQL}, graphQLShapes{}
	definitions := slices.Concat(schema.Definitions, schema.Extensions)
	for _, d := range definitions {
		if roots[d.Name] == "" && d.Kind != ast.Scalar && shapes[d.Name] == nil {
			shapes[d.Name] = &Shape{Name: d.Name, IsEnum: d.Kind == ast.Enum || d.Kind == ast.Union, flows: flowsOf(d.Kind)}
			c.Shapes = append(c.Shapes, shapes[d.Name])
		}
	}
	for _, d := range definitions {
		if roots[d.Name] == "" {
			shapes.fill(d)
			continue
		}
		for _, f := range d.Fields {
			c.Operations = append(c.Operations, Operation{
				Method: roots[d.Name], Path: f.Name, Line: f.Position.Line, Deprecated: f.Directives.ForName("deprecated") != nil,
				Input: Field{Shape: shapes.arguments(f)}, Output: shapes.field("", f.Type, nil),
			})
		}
	}
	if len(c.Operations)+len(c.Shapes) == 0 {
		return nil, nil
	}
	return c, nil
}

func flowsOf(kind ast.DefinitionKind) flow {
	switch kind {
	case ast.InputObject:
		return toServer
	case ast.Enum:
		return toServer | toClient
	}
	return toClient
}

type graphQLShapes map[string]*Shape

func (s graphQLShapes) fill(d *ast.Definition) {
	shape := s[d.Name]
	for _, f := range d.Fields {
		field := s.field(f.Name, f.Type, f.DefaultValue)
		field.Arguments = s.arguments(f)
		shape.Fields = append(shape.Fields, field)
	}
	for _, value := range d.EnumValues {
		shape.Fields = append(shape.Fields, Field{Name: value.Name})
	}
	for _, member := range d.Types {
		shape.Fields = append(shape.Fields, Field{Name: member})
	}
}

func (s graphQLShapes) field(name string, t *ast.Type, byDefault *ast.Value) Field {
	return Field{Name: name, Type: strings.TrimSuffix(t.String(), "!"), Required: t.NonNull && byDefault == nil, Shape: s[t.Name()]}
}

func (s graphQLShapes) arguments(f *ast.FieldDefinition) *Shape {
	shape := &Shape{}
	for _, a := range f.Arguments {
		shape.Fields = append(shape.Fields, s.field(a.Name, a.Type, a.DefaultValue))
	}
	return shape
}

// Requests returns the root fields that a GraphQL document asks for, as operations with
// only a Method, a Path and a Line. A text that is no such document has none.
func Requests(text string) (asked []Operation) {
	if nested.Check([]byte(text)) != nil {
		return nil
	}
	query, err := parser.ParseQuery(&ast.Source{Input: text})
	if err != nil {
		return nil
	}
	fragments := map[string]ast.SelectionSet{}
	for _, fragment := range query.Fragments {
		fragments[fragment.Name] = fragment.SelectionSet
	}
	for _, op := range query.Operations {
		for pending := slices.Clone(op.SelectionSet); len(pending) > 0; pending = pending[1:] {
			switch s := pending[0].(type) {
			case *ast.Field:
				if !strings.HasPrefix(s.Name, "__") {
					asked = append(asked, Operation{Method: strings.ToUpper(string(op.Operation)), Path: s.Name, Line: s.Position.Line})
				}
			case *ast.InlineFragment:
				pending = append(pending, s.SelectionSet...)
			case *ast.FragmentSpread:
				pending = append(pending, fragments[s.Name]...)
				delete(fragments, s.Name) // Its fields have one place, and it may spread itself.
			}
		}
	}
	return asked
}
