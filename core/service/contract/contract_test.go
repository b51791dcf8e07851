package contract_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/service/contract"
)

// read returns the contract in the first of some files, given as pairs of path and text.
func read(files ...string) (*contract.Contract, []contract.Problem) {
	return contract.Read(files[0], func(path string) ([]byte, error) {
		for i := 0; i < len(files); i += 2 {
			if files[i] == path {
				return []byte(files[i+1]), nil
			}
		}
		return nil, fs.ErrNotExist
	})
}

const openAPI = `openapi: 3.0.3
info: {title: Users, version: "1"}
servers: [{url: "https://example.com/v1/"}]
paths:
  /users/{id}:
    put:
      parameters: [{name: dry, in: query, schema: {type: integer}}]
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}}
      responses: {204: {description: done}}
    get:
      responses:
        200: {description: one, content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}}
components:
  schemas:
    User:
      required: [name]
      properties:
        name: {type: string}
        id: {type: string, readOnly: true}
        role: {type: string, enum: [admin, guest]}
        friends: {type: array, items: {$ref: "#/components/schemas/User"}}
`

const protobuf = `syntax = "proto3";
package shop.v1;
service Cart {
  rpc Add(Item) returns (stream Item.Receipt) { option deprecated = true; }
}
message Item {
  message Receipt { int32 total = 1; }
  string sku = 1;
  oneof size { int32 grams = 2; }
  map<string, Kind> kinds = 3;
}
enum Kind { NONE = 0; BOOK = 1; }
message Spare { string note = 1; }
`

const graphQL = `schema { query: Root }
type Root {
  user(id: ID!, kind: Kind = ANY): User
}
extend type Mutation { rename(to: Name!): [User!]! }
type User { name: String!, posts(first: Int): [String] }
input Name { first: String }
enum Kind { ANY ADMIN }
`

var samples = map[string]string{"openapi.yaml": openAPI, "a.proto": protobuf, "schema.graphql": graphQL}

func TestOperationsAndProblemsHaveTheirLines(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a remote reference was followed") }))
	defer server.Close()
	withRef := func(to string) string { return strings.Replace(openAPI, "#/components/schemas/User", to, 1) }
	const both = "/v1 PUT /users/{id}:6 GET /users/{id}:10"
	for name, c := range map[string]struct {
		files   []string
		want    string
		problem string
	}{
		"openapi":  {files: []string{"openapi.yaml", openAPI}, want: both},
		"crlf":     {files: []string{"openapi.yaml", strings.ReplaceAll(withRef("#/none"), "\n", "\r\n")}, want: both, problem: "openapi.yaml:8:"},
		"protobuf": {files: []string{"a.proto", protobuf}, want: " RPC shop.v1.Cart/Add:4"},
		"capitals": {files: []string{"A.PROTO", protobuf}, want: " RPC shop.v1.Cart/Add:4"},
		"graphql":  {files: []string{"schema.graphql", graphQL}, want: " QUERY user:3 MUTATION rename:5"},
		"swagger with comments": {
			files: []string{"swagger.json", "{\n\t\"swagger\": \"2.0\", // old\n\t\"basePath\": \"\\/api\", \"info\": {\"title\": \"\\ud83d\\ude00\"},\n\t\"paths\": {\"/a\": {\"get\": {\"responses\": {}}},},\n}"},
			want:  "/api GET /a:4",
		},
		"another file":    {files: []string{"é a/openapi.yaml", withRef("../user.yaml#/User"), "user.yaml", "User: {type: object}"}, want: both},
		"remote":          {files: []string{"openapi.yaml", withRef(server.URL + "/user.yaml")}, want: both, problem: "openapi.yaml:8: the reference"},
		"remote, further": {files: []string{"openapi.yaml", withRef("u.yaml"), "u.yaml", "properties:\n  a: {$ref: '" + server.URL + "'}"}, want: both, problem: "u.yaml:2: the reference"},
		"missing file":    {files: []string{"openapi.yaml", withRef("../outside.yaml")}, want: both, problem: "is not a file of the project"},
		"dangling":        {files: []string{"openapi.yaml", withRef("#/components/schemas/Usr")}, want: both, problem: "leads to nothing"},
		"bad yaml":        {files: []string{"openapi.yaml", "openapi: 3.0.0\npaths:\n  /a: b: c\n"}, problem: "openapi.yaml:3:"},
		"bad type":        {files: []string{"openapi.yaml", "openapi: 3.0.0\npaths:\n  /a:\n    get:\n      parameters: 7\n"}, problem: "openapi.yaml:5:"},
		"bad json":        {files: []string{"openapi.json", "{\n\"openapi\": 3\n\"paths\": {}}"}, problem: "openapi.json:3:"},
		"bad protobuf":    {files: []string{"a.proto", strings.Replace(protobuf, "sku = 1", "sku 1", 1)}, problem: "a.proto:8:"},
		"bad graphql":     {files: []string{"schema.graphql", strings.Replace(graphQL, "first: String", "first String", 1)}, problem: "schema.graphql:7:"},
		"bad query":       {files: []string{"q.graphql", "query {\n a(\n}"}, problem: "q.graphql:3:"},
		"alias of itself": {files: []string{"openapi.yaml", "openapi: 3.0.0\na: &a {<<: *a}\n"}, problem: "openapi.yaml:1:"},
		"no contract":     {files: []string{"openapitools.json", `{"spaces": 2}`}},
		"a query":         {files: []string{"q.graphql", "query { user }"}},
	} {
		t.Run(name, func(t *testing.T) {
			got, problems := read(c.files...)
			listed := ""
			if got != nil {
				listed = got.Base
				for _, op := range got.Operations {
					listed += fmt.Sprintf(" %s:%d", op, op.Line)
				}
			}
			if listed != c.want {
				t.Errorf("got %q, want %q", listed, c.want)
			}
			if (c.problem == "") != (len(problems) == 0) || !strings.Contains(fmt.Sprint(problems), c.problem) {
				t.Errorf("got the problems %v, want %q", problems, c.problem)
			}
		})
	}
}

func TestAHalfWrittenContractIsReadOrNamed(t *testing.T) {
	for file, text := range samples {
		for end := range len(text) {
			if _, problems := read(file, text[:end]); len(problems) > 0 && (problems[0].Line < 1 || problems[0].Line > strings.Count(text[:end], "\n")+2) {
				t.Errorf("%s cut at %d: %v", file, end, problems)
			}
		}
	}
}

func TestWhatBreaksAClient(t *testing.T) {
	for _, c := range []struct{ file, from, to, want string }{
		{"openapi.yaml", "{id}", "{name}", ""},
		{"openapi.yaml", "/v1/", "/v2", `! the base path changed from "/v1" to "/v2"`},
		{"openapi.yaml", "get:", "post:", "!GET /users/{id} removed; POST /users/{id} added"},
		{"openapi.yaml", "in: query", "in: query, required: true", "!PUT /users/{id} request.query dry became required"},
		{"openapi.yaml", "integer", "number", "PUT /users/{id} request.query dry changed from integer to number"},
		{"openapi.yaml", "integer", "boolean", "!PUT /users/{id} request.query dry changed from integer to boolean"},
		{"openapi.yaml", "[name]", "[name, id]", "GET /users/{id} User.id became required"},
		{"openapi.yaml", "[name]", "[]", "!GET /users/{id} User.name became optional"},
		{"openapi.yaml", "admin, guest", "admin", "!PUT /users/{id} User.role.guest was removed"},
		{"openapi.yaml", "friends:", "pals:", "!GET /users/{id} User.friends was removed; PUT /users/{id} User.pals was added"},
		{"openapi.yaml", "204", "201", "!PUT /users/{id} response.204 was removed; PUT /users/{id} response.201 was added"},
		{"a.proto", "(Item)", "(.shop.v1.Item)", ""},
		{"a.proto", "sku = 1", "sku = 9", "!RPC shop.v1.Cart/Add shop.v1.Item.sku changed its number from 1 to 9"},
		{"a.proto", "int32 total", "repeated int32 total", "!RPC shop.v1.Cart/Add shop.v1.Item.Receipt.total changed from int32 to repeated int32"},
		{"a.proto", "stream ", "", "!RPC shop.v1.Cart/Add response changed from stream Item.Receipt to Item.Receipt"},
		{"a.proto", "BOOK = 1;", "BOOK = 1; PEN = 2;", "RPC shop.v1.Cart/Add shop.v1.Kind.PEN was added"},
		{"a.proto", "string note = 1;", "", "! shop.v1.Spare.note was removed"},
		{"schema.graphql", "first: Int", "first: Int!", "!QUERY user User.posts.first became required"},
		{"schema.graphql", "[String]", "[String!]!", "QUERY user User.posts changed from [String] to [String!]; QUERY user User.posts became required"},
		{"schema.graphql", "first: String", "first: String, last: String!", "!MUTATION rename Name.last was added, and is required"},
		{"schema.graphql", "name: String!", "name: String", "!QUERY user User.name became optional"},
		{"schema.graphql", "ANY ADMIN", "ANY", "!QUERY user Kind.ADMIN was removed"},
	} {
		before, _ := read(c.file, samples[c.file])
		after, _ := read(c.file, strings.Replace(samples[c.file], c.from, c.to, 1))
		var got []string
		for _, change := range contract.Compare(before, after) {
			got = append(got, map[bool]string{true: "!"}[change.Breaking]+change.Operation+" "+change.What)
		}
		if diff := cmp.Diff(c.want, strings.Join(got, "; ")); diff != "" {
			t.Errorf("%s to %s: %s", c.from, c.to, diff)
		}
	}
}

func TestDeepNestingIsAProblemAndNoCrash(t *testing.T) {
	const depth = 1_300_000
	for name, text := range map[string]string{
		"openapi.json":   strings.Repeat("[", 3*depth),
		"schema.graphql": strings.Repeat("{a", depth),
		"a.proto":        "option a = " + strings.Repeat("{a", depth) + strings.Repeat("}", depth) + ";",
	} {
		if _, problems := read(name, text); !strings.Contains(fmt.Sprint(problems), "opening brackets") || contract.Requests(text) != nil {
			t.Errorf("%s: %v", name, problems)
		}
	}
}
