package sourcetest

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// layers returns the row of each folder in the first table of docs/architecture.md, so that the page cannot go stale.
func layers(t *testing.T) map[string]int {
	t.Helper()
	page, err := os.ReadFile(root + "/docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := map[string]int{}
	for row, line := range strings.Split(table, "\n") {
		folders := strings.Split(line, "|")[1]
		for _, match := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(folders, -1) {
			rows[strings.Replace(match[1], "main.go", ".", 1)] = row
		}
	}
	return rows
}

func TestImportsPointDownTheArchitecturesTable(t *testing.T) {
	rows := layers(t)
	found := map[string]bool{}
	for _, file := range sourceFiles(t) {
		found[file.folder] = true
		row, listed := rows[file.folder]
		if !listed {
			t.Errorf("the table lacks %s", file.folder)
		}
		for _, imported := range file.imports() {
			if folder, ours := strings.CutPrefix(imported, module+"/"); ours && rows[folder] <= row {
				t.Errorf("%s imports %s, which is not below it", file.folder, folder)
			}
		}
	}
	for folder := range rows {
		if !found[folder] {
			t.Errorf("the table lists %s, which has no code", folder)
		}
	}
}

func inside(folder, tree string) bool { return folder == tree || strings.HasPrefix(folder, tree+"/") }

// kernelMayImport allows the kernel to ask about the processor, and its generator, which the app does not link, anything.
func kernelMayImport(folder, imported string) bool {
	return folder == "engine/kernel" && imported == "golang.org/x/sys/cpu" ||
		folder == "engine/kernel/generate"
}

func TestEachTreeKeepsToItsOwnLibraries(t *testing.T) {
	terminal := regexp.MustCompile(`^github.com/charmbracelet/(bubbletea|bubbles|lipgloss)`)
	for _, file := range sourceFiles(t) {
		for _, imported := range file.imports() {
			host, _, _ := strings.Cut(imported, "/")
			switch {
			case terminal.MatchString(imported) && !inside(file.folder, "lesson/tui"):
				t.Errorf("%s imports %s, which is for lesson/tui alone", file.folder, imported)
			case inside(file.folder, "engine") && strings.Contains(host, ".") && !kernelMayImport(file.folder, imported):
				t.Errorf("%s imports %s, which is not in the standard library", file.folder, imported)
			case inside(file.folder, "lesson/app") && host == "os":
				t.Errorf("%s imports %s, and should ask the platform", file.folder, imported)
			case inside(file.folder, "lesson/tui") && strings.HasPrefix(imported, module+"/lesson/app/"):
				t.Errorf("%s imports %s, and should know only the app and its view", file.folder, imported)
			}
		}
	}
}

// Templates call methods by name, which stops the linker from dropping any that are unused.
func TestTheAppLinksNothingThatAWebPageCannotAfford(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "./lesson/app")
	list.Dir = root
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	unwanted := regexp.MustCompile(`(?m)^(os/exec|(text|html)/template|github.com/(charmbracelet|muesli)/.*)$`)
	if found := unwanted.FindAllString(string(out), -1); found != nil {
		t.Errorf("lesson/app depends on %v", found)
	}
}

func TestTheAppBuildsForABrowser(t *testing.T) {
	build := exec.Command("go", "build", "./lesson/app/...")
	build.Dir = root
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
