// Package contract reads OpenAPI, GraphQL and Protobuf definitions into one form, and tells what a new version breaks.
package contract

import (
	"fmt"
	"path"
	"strings"

	"github.com/trace/trace/core/service/internal/document"
)

// A Type is a format of contract.
type Type string

// The types.
const (
	OpenAPI Type = "openapi"
	GraphQL Type = "graphql"
	GRPC    Type = "grpc"
)

// The methods of the operations that are not HTTP's.
const (
	RPC          = "RPC"
	Query        = "QUERY"
	Mutation     = "MUTATION"
	Subscription = "SUBSCRIPTION"
)

// A Contract is what one file promises.
type Contract struct {
	Path           string
	Type           Type
	Title, Version string
	// Base is the path that comes before those of an OpenAPI contract's operations.
	Base string
	// Operations are in the order of the file.
	Operations []Operation
	// Shapes are the named types of GraphQL and Protobuf, which other files may use.
	Shapes []*Shape
}

// An Operation is one thing that a client can ask for.
type Operation struct {
	// Method is HTTP's, or one of the constants.
	Method string
	// Path is "/users/{id}", "shop.Cart/AddItem", or the name of a GraphQL field.
	Path string
	// ID is OpenAPI's operationId.
	ID            string
	Line          int
	Deprecated    bool
	Input, Output Field
}

func (o Operation) String() string { return o.Method + " " + o.Path }

// A Field is a value that is sent or received.
type Field struct {
	Name string
	// Type is as the format writes it, such as "string", "[User!]" or "repeated Item".
	Type     string
	Required bool
	// Number identifies a field, or the value of an enum, in Protobuf.
	Number int
	// Shape is that of the value or of its elements. It is nil for a scalar, and for a type of another file.
	Shape *Shape
	// Arguments are those of a GraphQL field.
	Arguments *Shape

	// kind is Type without the names of schemas, which OpenAPI does not send.
	kind                string
	readOnly, writeOnly bool
}

// A Shape is an object or an enumeration. Shapes may refer to one another in cycles.
type Shape struct {
	Name   string
	Fields []Field
	// IsEnum makes the Fields the values that are allowed.
	IsEnum bool

	flows flow
}

// A flow is the ways in which a value travels.
type flow uint8

const (
	toServer flow = 1 << iota
	toClient
)

// A Problem is why a file, or a part of it, was left out.
type Problem = document.Problem

// TypeOf returns the type that a file's name suggests, or "". With declared, the file is known to be a contract.
func TypeOf(file string, declared bool) Type {
	switch strings.ToLower(path.Ext(file)) {
	case ".proto":
		return GRPC
	case ".graphql", ".graphqls", ".gql":
		return GraphQL
	case ".yaml", ".yml", ".json":
		name := strings.ToLower(path.Base(file))
		if declared || strings.Contains(name, "openapi") || strings.Contains(name, "swagger") || strings.Contains(name, "api-spec") {
			return OpenAPI
		}
	}
	return ""
}

// Read returns the contract in a file, or nil if the file is broken or holds none. read gives the
// UTF-8 text of that file and of those that it refers to, by slashed paths. Nothing else is read or fetched.
func Read(file string, read func(path string) ([]byte, error)) (c *Contract, problems []Problem) {
	defer func() { // The parsers are not ours, and one file must not fail the others.
		if fault := recover(); fault != nil {
			c, problems = nil, []Problem{{Path: file, Line: 1, Message: fmt.Sprint("it could not be parsed: ", fault)}}
		}
	}()
	text, err := read(file)
	if err != nil {
		return nil, []Problem{{Path: file, Line: 1, Message: err.Error()}}
	}
	switch TypeOf(file, true) {
	case GRPC:
		return readProtobuf(file, string(text))
	case GraphQL:
		return readGraphQL(file, string(text))
	case OpenAPI:
		return readOpenAPI(file, read)
	}
	return nil, []Problem{{Path: file, Line: 1, Message: "a contract ends in .yaml, .yml, .json, .graphql, .graphqls, .gql or .proto"}}
}

// Template returns an HTTP path without the names of its parameters, so that "/users/{id}" and "/users/{name}/" are the same.
func Template(route string) string {
	var out strings.Builder
	for segment := range strings.SplitSeq(route, "/") {
		if segment == "" {
			continue
		}
		out.WriteByte('/')
		for {
			before, rest, opens := strings.Cut(segment, "{")
			out.WriteString(before)
			if !opens {
				break
			}
			out.WriteString("{}")
			_, segment, _ = strings.Cut(rest, "}")
		}
	}
	return out.String()
}
