// Package files is the program's way to its files: an interface that a disk or a browser can stand behind, and the
// decoding that all text files share.
package files

import (
	"io"
	"io/fs"
)

// FS is a file system that can also be written to. Unlike a plain [fs.FS], it takes paths as a person types them:
// they may be absolute, or climb with "..".
type FS interface {
	fs.FS

	// Abs returns the absolute form of path.
	Abs(path string) (string, error)

	// Replace puts what write writes at path. If anything fails, the old file stays whole, and the error names path.
	Replace(path string, write func(io.Writer) error) error
}
