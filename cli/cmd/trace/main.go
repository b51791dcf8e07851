// Command trace indexes a repository and answers questions about its code, for agents and for people.
package main

import (
	"os"

	"github.com/trace/trace/cli/internal/command"
)

func main() { os.Exit(command.Main()) }
