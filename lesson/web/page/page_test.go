package page

import (
	"bytes"
	"encoding/json"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"lifelesson/lesson/course"
	"lifelesson/lesson/web"
	"lifelesson/patterns/phrase"
)

func written(t *testing.T, p Page) string {
	t.Helper()
	var out strings.Builder
	if err := p.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func between(html, start, end string) string {
	_, after, _ := strings.Cut(html, start)
	inside, _, _ := strings.Cut(after, end)
	return inside
}

func TestMarkupInALessonStaysText(t *testing.T) {
	const markup = `</title></script></pre><!--<script>alert(1)</script>`
	settings := web.Settings{Lesson: &course.Bundle{Name: markup, Files: map[string][]byte{markup: []byte(markup)}}}
	html := written(t, Page{Settings: settings, Title: phrase.Plain(markup), Program: Program{Notices: markup}})
	if strings.Count(html, "<") != strings.Count(written(t, Page{}), "<") {
		t.Error("the lesson added markup to the page")
	}
	var got web.Settings
	err := json.Unmarshal([]byte(between(html, `id="settings">`, "</script>")), &got)
	if err != nil || !reflect.DeepEqual(got, settings) {
		t.Errorf("the settings read back as %+v, %v", got, err)
	}
}

func TestNoStaticFileCanEndItsElement(t *testing.T) {
	files, err := join("static/*")
	if err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`(?i)</script|</style|<!--`).FindString(earlyScript + files); found != "" {
		t.Errorf("a file has %q", found)
	}
}

func TestThePolicyNamesEachScriptAndStyleAsABrowserReadsIt(t *testing.T) {
	html := written(t, Page{Program: Program{Runtime: "one();\r\ntwo();\r\n"}})
	policy := between(html, `"Content-Security-Policy" content="`, `"`)
	parsed := strings.ReplaceAll(html, "\r\n", "\n")
	elements := regexp.MustCompile(`(?s)<(?:style|script|script type="module")>(.*?)</(?:style|script)>`)
	matches := elements.FindAllStringSubmatch(parsed, -1)
	if len(matches) != strings.Count(policy, "sha256-") {
		t.Errorf("%d elements for the policy %s", len(matches), policy)
	}
	for _, match := range matches {
		if !strings.Contains(policy, hashes(match[1])) {
			t.Errorf("the policy forbids %.60q", match[0])
		}
	}
}

func TestOnlyAClassPageMayMakeRequests(t *testing.T) {
	for _, class := range []bool{false, true} {
		policy := between(written(t, Page{Settings: web.Settings{Class: class}}), `"Content-Security-Policy" content="`, `"`)
		if strings.Contains(policy, "connect-src") != class || strings.HasSuffix(policy, "; connect-src 'self'") != class {
			t.Errorf("with Class %v the policy is %s", class, policy)
		}
	}
}

func TestAPageSpeaksItsOwnLanguageOrElseBoth(t *testing.T) {
	for language, want := range map[string]int{"": 2, "ja": 1} {
		html := written(t, Page{Settings: web.Settings{Language: language}})
		app := between(html, `<div id="app">`, "</div>")
		if strings.Count(app, "<p ") != want || !strings.Contains(app, `lang="ja"`) {
			t.Errorf("with language %q: %s", language, app)
		}
	}
}

func TestEncodeNeverWritesMarkupOrShortZeros(t *testing.T) {
	got := encode([]byte("\x00\x00\x00\x00\x00\x00\x00\x1b\xff"))
	if want := "!!!!!!!!!vrr"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMergeData(t *testing.T) {
	const (
		header  = "\x00asm\x01\x00\x00\x00"
		other   = "\x05\x03\x01\x00\x01"
		apart   = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		merged  = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
		passive = "\x0b\x04\x01" + "\x01\x01a"
		counted = "\x0c\x01\x02" + apart
	)
	wants := map[string]string{other + apart + other: other + merged + other, passive: passive, counted: counted}
	for sections, want := range wants {
		if got := mergeData([]byte(header + sections)); !bytes.Equal(got, []byte(header+want)) {
			t.Errorf("%q became %q", sections, got)
		}
	}
}
