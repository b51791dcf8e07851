package framework_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/lang/all"
)

func ExampleRoutes() {
	root, _ := os.MkdirTemp("", "shop")
	defer os.RemoveAll(root)
	err := os.CopyFS(root, fstest.MapFS{"app.js": {Data: []byte(`
const express = require('express')
const users = express.Router().get('/:id', function show() {})
express().use('/users', users)`)}})
	index, openErr := core.Open(root, core.Options{Languages: all.Languages()})
	if err := errors.Join(err, openErr); err != nil {
		log.Panic(err)
	}
	defer index.Close()
	snapshot, _ := index.Snapshot(context.Background())
	routing, _ := framework.Routes(context.Background(), snapshot)
	for _, route := range routing.Match("GET", "/users/7") {
		fmt.Println(route, route.Template(), route.Framework)
	}
	// Output: GET /users/:id /users/{id} express
}

func ExampleArtisan_Run() {
	_, err := framework.Artisan{}.Run(context.Background(), ".", "route:list")
	fmt.Println(err)
	_, err = framework.Artisan{Trusted: true}.Run(context.Background(), ".", "migrate:fresh")
	fmt.Println(err)
	// Output:
	// artisan runs the project's code, so the project must be trusted
	// artisan "migrate:fresh" is not allowed; only route:list is
}
