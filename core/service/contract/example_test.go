package contract_test

import (
	"fmt"

	"github.com/trace/trace/core/service/contract"
)

func ExampleCompare() {
	read := func(text string) *contract.Contract {
		c, _ := contract.Read("schema.graphql", func(string) ([]byte, error) { return []byte(text), nil })
		return c
	}
	before := read("type Query { user(id: ID!): User }  type User { name: String, age: Int }")
	after := read("type Query { user(id: ID!): User }  type User { name: String }")
	fmt.Println(contract.Compare(before, after))
	// Output: [{QUERY user User.age was removed true}]
}
