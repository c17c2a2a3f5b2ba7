// Command lifelesson explains Conway's Game of Life, one step at a time.
package main

import (
	"context"
	"os"

	"lifelesson/lesson/cli"
)

func main() {
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
