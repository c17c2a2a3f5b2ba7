// Command lifelesson explains Conway's Game of Life, one step at a time.
package main

import (
	"context"
	"embed"
	"os"

	"lifelesson/lesson/cli"
)

// source is what "lifelesson web" builds its WebAssembly from. Only a file at the top of the module can embed it all.
//
//go:embed go.mod go.sum engine lesson patterns
var source embed.FS

func main() {
	os.Exit(cli.Main(context.Background(), source, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
