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

// buildInputs returns the files of the module's source that a build may read.
func buildInputs(source fs.FS) (fstest.MapFS, error) {
	inputs := fstest.MapFS{}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !isInput(name):
			return fs.SkipDir
		case entry.IsDir() || !isInput(name):
			return nil
		}
		data, err := fs.ReadFile(source, name)
		inputs[name] = &fstest.MapFile{Data: data}
		return err
	})
	return inputs, err
}

// isInput leaves out tests, the page's static files, and whatever else a checkout has beside the code.
func isInput(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	isCode := slices.Contains([]string{".", "go.mod", "go.sum", "engine", "lesson", "patterns"}, top)
	isTest := path.Base(name) == "testdata" || strings.HasSuffix(name, "_test.go")
	return isCode && !isTest && name != "lesson/web/page/static"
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
