//go:build !release

package page

import (
	"context"
	"io/fs"
)

// Load returns the program for the module's source. It needs Go on the PATH, and builds only what is not in the cache.
func Load(ctx context.Context, source fs.FS, progress Progress) (Program, error) {
	return buildOnce(ctx, source, progress)
}
