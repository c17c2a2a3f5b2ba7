// Package content holds the course: one TOML file a chapter, in the order of their names.
package content

import "embed"

// Files holds the lesson files.
//
//go:embed *.toml
var Files embed.FS
