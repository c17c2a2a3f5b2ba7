// Command program builds the web page's program from the module in the working directory, and prints it in the form that a
// release embeds.
package main

import (
	"context"
	"log"
	"os"

	"lifelesson/lesson/web/page"
)

func main() {
	program, err := page.Load(context.Background(), os.DirFS("."), func(int, int) {})
	if err != nil {
		log.Fatal(err)
	}
	if err := program.Save(os.Stdout); err != nil {
		log.Fatal(err)
	}
}
