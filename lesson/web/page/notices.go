package page

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// notice is a file that must go with some third-party work.
type notice struct {
	title  string
	module string // the import path of the module that has the file
	file   string
}

// otherNotices covers what is not a module. Go's license is read from a module of Go's own, because some packagers take it
// out of the toolchain's folder.
var otherNotices = []notice{
	{"The Go runtime and standard library", "golang.org/x/text", "LICENSE"},
	{"The Go fonts", "golang.org/x/image", "font/gofont/ttfs/README"},
	{"The BudouX model for Japanese", "lifelesson", "lesson/text/budoux/LICENSE"},
	{"The bitmap fonts", "lifelesson", "patterns/lettering/fonts.txt"},
}

// collectNotices returns the licenses of all that the program is built from.
func collectNotices(ctx context.Context, module string) (string, error) {
	lines, err := runGo(ctx, module, io.Discard, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", mainPackage)
	if err != nil {
		return "", err
	}
	slices.Sort(lines)
	folders := map[string]string{}
	notices := slices.Clone(otherNotices)
	for _, line := range slices.Compact(lines) {
		path, folder, _ := strings.Cut(line, " ")
		folders[path] = folder
		licenses, err := licensesIn(path, folder)
		if err != nil {
			return "", err
		}
		notices = append(notices, licenses...)
	}

	var all strings.Builder
	all.WriteString("This page contains the following software, under these licenses.\n")
	for _, notice := range notices {
		folder, used := folders[notice.module]
		if !used {
			continue
		}
		words, err := os.ReadFile(filepath.Join(folder, notice.file))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "\n======== %s ========\n\n%s", notice.title, words)
	}
	return all.String(), nil
}

// licensesIn returns the notices at the top of a module's folder.
func licensesIn(module, folder string) ([]notice, error) {
	isLicense := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)
	entries, err := os.ReadDir(folder)
	var licenses []notice
	for _, entry := range entries {
		if !entry.IsDir() && isLicense.MatchString(entry.Name()) {
			licenses = append(licenses, notice{title: module + "/" + entry.Name(), module: module, file: entry.Name()})
		}
	}
	return licenses, err
}
