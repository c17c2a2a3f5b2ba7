//go:build release

package page

import (
	"context"
	_ "embed"
	"io/fs"
)

// .ci/release supplies this file. The underscore keeps it out of the source that main.go embeds.
//
//go:embed _program.json
var prebuilt []byte

// Load returns the program that was built with the release, whose users may have no Go.
func Load(context.Context, fs.FS, Progress) (Program, error) { return parseProgram(prebuilt) }
