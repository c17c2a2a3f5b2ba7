package page

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// buildInputs returns the module's source without its tests and the page's static files, which no build reads.
func buildInputs(source fs.FS) (fstest.MapFS, error) {
	inputs := fstest.MapFS{}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !isSourceFolder(name):
			return fs.SkipDir
		case entry.IsDir(), strings.HasSuffix(name, "_test.go"):
			return nil
		}
		data, err := fs.ReadFile(source, name)
		inputs[name] = &fstest.MapFile{Data: data}
		return err
	})
	return inputs, err
}

func isSourceFolder(name string) bool {
	hidden := name != "." && strings.HasPrefix(name, ".")
	return !hidden && path.Base(name) != "testdata" && name != "lesson/web/page/static"
}

// cacheKey names what a version of Go builds from some inputs.
func cacheKey(goVersion string, inputs fstest.MapFS) string {
	sum := sha256.New()
	fmt.Fprintln(sum, goVersion)
	for _, name := range slices.Sorted(maps.Keys(inputs)) {
		fmt.Fprintln(sum, name, len(inputs[name].Data))
		sum.Write(inputs[name].Data)
	}
	return hex.EncodeToString(sum.Sum(nil))
}
