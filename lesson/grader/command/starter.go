package command

import (
	"embed"
	"path/filepath"
	"runtime"
	"strings"
	"text/template"

	"lifelesson/lesson/grader"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

//go:embed starters
var starters embed.FS

// Language is a programming language that has a starter. Its value is the extension of its files.
type Language string

// The languages. In each, step takes a list of rows of 0 and 1, and returns the new one.
const (
	Python     Language = ".py" // def step(old):
	JavaScript Language = ".js" // function step(old) {
	Go         Language = ".go" // func step(old [][]int) [][]int {
)

// LanguageOf returns the language that a file's name shows, if it has a starter.
func LanguageOf(path string) (Language, bool) {
	language := Language(strings.ToLower(filepath.Ext(path)))
	return language, language == Python || language == JavaScript || language == Go
}

// Command returns the words that run a file in the language.
func (l Language) Command(path string) []string {
	switch {
	case l == Go:
		return []string{"go", "run", path}
	case l == JavaScript:
		return []string{"node", path}
	case runtime.GOOS == "windows":
		return []string{"python", path}
	}
	return []string{"python3", path}
}

// CommandLine is Command as it would be typed.
func (l Language) CommandLine(path string) string {
	if strings.ContainsAny(path, " '&()") {
		path = `"` + path + `"`
	}
	return strings.Join(l.Command(path), " ")
}

// Starter returns a program to save at path. It reads a board and prints it, and its step is left to write.
func Starter(language Language, path string, comments phrase.Language) string {
	return fillStarter(language, path, comments, "")
}

// Program returns a whole program: the starter, with the source of a function named step in place of its own.
func Program(language Language, step string) string {
	return fillStarter(language, "life"+string(language), phrase.English, strings.TrimSpace(step))
}

// fillStarter panics if the language is not one of the constants.
func fillStarter(language Language, path string, comments phrase.Language, step string) string {
	say := func(english, japanese string) string {
		if comments == phrase.Japanese {
			return japanese
		}
		return english
	}
	name := "life" + string(language) + ".tmpl"
	starter := template.Must(template.New(name).Funcs(template.FuncMap{"say": say}).ParseFS(starters, "starters/"+name))
	blanks := struct{ Command, Step, Script, Given, Wanted, YourTurn string }{
		Command:  language.CommandLine(filepath.Base(path)),
		Step:     step,
		Script:   strings.TrimSpace(grader.ScriptStarter(comments)),
		Given:    text.StarterGiven.In(comments),
		Wanted:   text.StarterWanted.In(comments),
		YourTurn: text.StarterYourTurn.In(comments),
	}
	var source strings.Builder
	if err := starter.Execute(&source, blanks); err != nil {
		panic(err)
	}
	return source.String()
}
