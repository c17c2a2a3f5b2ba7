// Package page writes the browser front end as one HTML file that needs no other, and builds the program in it.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"io/fs"
	"slices"
	"strings"
	"text/template"

	"lifelesson/lesson/text"
	"lifelesson/lesson/web"
	"lifelesson/patterns/phrase"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed early.js
	earlyScript string
	//go:embed static
	static embed.FS
)

const (
	signature   = `<meta name="generator" content="lifelesson web">`
	startScript = "static/start.js"
)

// Page is a lesson for a browser.
type Page struct {
	Program  Program
	Settings web.Settings
	Title    phrase.Phrase
	Language phrase.Language // of the title, which is read before the program can follow the browser
}

// document is what the template reads.
type document struct {
	Language               phrase.Language
	Signature, Policy      string
	Title, Style, Settings string
	Messages               []messages
	Early, Runtime, Script string
	Wasm, Notices          string
}

// messages is what a page can say in one language without its program.
type messages struct {
	Language                          phrase.Language
	NoScript, Loading, TooOld, Failed string
}

// LooksSaved reports whether a file that starts with head is a page that this package wrote.
func LooksSaved(head []byte) bool { return bytes.Contains(head, []byte(signature)) }

// Write writes the page as HTML.
func (p Page) Write(out io.Writer) error {
	settings, err := json.Marshal(p.Settings) // it escapes "<", so nothing in a lesson can end the element
	if err != nil {
		return err
	}
	style, err := join("static/*.css")
	if err != nil {
		return err
	}
	script, err := join("static/*.js")
	if err != nil {
		return err
	}
	// Not html/template, which may rewrite the scripts that the policy has hashed.
	parsed, err := template.New("").Parse(pageHTML)
	if err != nil {
		return err
	}
	return parsed.Execute(out, document{
		Language:  p.Language,
		Signature: signature,
		Policy:    p.policy(style, earlyScript, p.Program.Runtime, script),
		Title:     p.Title.In(p.Language),
		Style:     style,
		Settings:  string(settings),
		Messages:  p.messages(),
		Early:     earlyScript,
		Runtime:   p.Program.Runtime,
		Script:    script,
		Wasm:      p.Program.Wasm,
		Notices:   p.Program.Notices,
	})
}

// messages returns the messages in each language that the page may turn out to have.
func (p Page) messages() []messages {
	var all []messages
	for _, language := range phrase.Languages {
		if p.Settings.Language != "" && p.Settings.Language != language.String() {
			continue
		}
		all = append(all, messages{
			Language: language,
			NoScript: text.PageNoScript.In(language),
			Loading:  text.PageLoading.In(language),
			TooOld:   text.PageTooOld.In(language),
			Failed:   text.PageFailed.In(language),
		})
	}
	return all
}

// join returns the static files that match a pattern, in order of name, but with the start script last.
func join(pattern string) (string, error) {
	names, err := fs.Glob(static, pattern)
	if err != nil {
		return "", err
	}
	if i := slices.Index(names, startScript); i >= 0 {
		names = append(slices.Delete(names, i, i+1), startScript)
	}
	var joined strings.Builder
	for _, name := range names {
		data, err := static.ReadFile(name)
		if err != nil {
			return "", err
		}
		joined.WriteString("\n")
		joined.Write(data)
	}
	return joined.String(), nil
}

// policy returns a Content Security Policy that allows no style or script but the page's own, and no request but to a class.
// Eval is for WebAssembly, and for the Worker that runs a learner's code, which inherits the policy.
func (p Page) policy(style string, scripts ...string) string {
	directives := []string{
		"default-src 'none'",
		"script-src 'unsafe-eval' " + hashes(scripts...),
		"style-src " + hashes(style),
		"img-src data:",
		"worker-src blob:",
		"base-uri 'none'",
		"form-action 'none'",
	}
	if p.Settings.Class {
		directives = append(directives, "connect-src 'self'")
	}
	return strings.Join(directives, "; ")
}

// hashes names the contents of elements in a policy.
func hashes(contents ...string) string {
	var sources []string
	for _, content := range contents {
		// A browser hashes what it has parsed, which has none of the carriage returns of a checkout on Windows.
		sum := sha256.Sum256([]byte(strings.ReplaceAll(content, "\r\n", "\n")))
		sources = append(sources, "'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'")
	}
	return strings.Join(sources, " ")
}
