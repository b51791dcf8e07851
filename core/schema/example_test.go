package schema_test

import (
	"fmt"

	"github.com/trace/trace/core/schema"
)

func ExampleReplay() {
	changes := schema.ReadSQL("1.sql", "CREATE TABLE carts (id serial PRIMARY KEY, owner int);")
	changes = append(changes, schema.ReadSQL("2.sql", "ALTER TABLE carts ADD FOREIGN KEY (owner) REFERENCES users (id);")...)
	for _, table := range schema.Replay(changes) {
		fmt.Println(table.Name, table.Columns, table.Changes)
	}
	// Output: carts [id serial pk owner int null -> users] [{2.sql 1}]
}
