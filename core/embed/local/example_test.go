package local_test

import (
	"context"
	"fmt"
	"log"

	"github.com/trace/trace/core/embed/local"
)

// The first run downloads the default model into the folder.
func Example() {
	model := local.New(local.Options{Hub: local.Hub{Folder: "models"}})
	defer model.Close()
	vector, err := model.Query(context.Background(), "where are passwords hashed")
	if err != nil {
		log.Print(err)
	}
	fmt.Println(len(vector))
}
