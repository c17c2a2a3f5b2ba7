package classroom

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"lifelesson/lesson/text"
)

func TestCodesHaveNoLookAlikes(t *testing.T) {
	seen := map[string]bool{}
	for range 100 {
		code := NewCode()
		if parsed, ok := parseCode(strings.ToUpper(code)); !ok || parsed != code || strings.ContainsAny(code, "0o1lisbgquvz") {
			t.Errorf("%q reads as %q, %v", code, parsed, ok)
		}
		seen[code] = true
	}
	if len(seen) < 99 {
		t.Errorf("only %d different codes", len(seen))
	}
}

func TestEverySpellingOfTheAddressGivesThePage(t *testing.T) {
	c := newClass(t)
	if !regexp.MustCompile(`^http://127\.0\.0\.1:[1-9]\d*/k7m3xy$`).MatchString(c.address) || len(c.Addresses()) != 1 {
		t.Errorf("the addresses are %v", c.Addresses())
	}
	for _, path := range []string{"/k7m3xy", "/K7M3XY", "/k7m3xy/", "/?code=" + url.QueryEscape(" Ｋ７ｍ 3xy")} {
		got := c.ask(c.device(), http.MethodGet, path, "")
		isClassPage := strings.Contains(got.body, `"class":true`) && strings.Contains(got.body, "connect-src 'self'")
		if got.status != http.StatusOK || got.path != "/k7m3xy" || !isClassPage {
			t.Errorf("%s: status %d at %s", path, got.status, got.path)
		}
	}
}

func TestThePageIsCompressedAndCached(t *testing.T) {
	c := newClass(t)
	p := c.device()
	packed := c.ask(p, http.MethodGet, "/k7m3xy", "", "Accept-Encoding", "gzip")
	plain := c.ask(p, http.MethodGet, "/k7m3xy", "", "Accept-Encoding", "identity")
	if packed.header.Get("Content-Encoding") != "gzip" || !strings.HasPrefix(plain.body, "<!doctype") {
		t.Errorf("headers %v, and plain text %.20q", packed.header, plain.body)
	}
	again := c.ask(p, http.MethodGet, "/k7m3xy", "", "If-None-Match", packed.header.Get("ETag"))
	if again.status != http.StatusNotModified {
		t.Errorf("again: status %d", again.status)
	}
}

func TestTheDoorAsksForTheCodeInBothLanguages(t *testing.T) {
	c := newClass(t)
	for path, want := range map[string]text.Phrase{
		"/":                 text.DoorWelcome,
		"/k7m3xx":           text.DoorWrongCode,
		"/?code=%3Cmark%3E": text.DoorWrongCode,
	} {
		body := strings.ReplaceAll(c.ask(c.device(), http.MethodGet, path, "").body, "&#39;", "'")
		asks := strings.Contains(body, want.EN) && strings.Contains(body, want.JA) && strings.Contains(body, `name="code"`)
		if !asks || strings.Contains(body, "<mark") || strings.Contains(body, testCode) {
			t.Errorf("%s gives %s", path, body)
		}
	}
}

func TestNothingElseIsServed(t *testing.T) {
	c := newClass(t)
	p := c.device()
	token := `"token":"` + p.Token + `"`
	for _, try := range []struct {
		method, path, body string
		want               int
	}{
		{"GET", "/favicon.ico", "", 404},
		{"GET", "/k7m3xy/go.mod", "", 404},
		{"GET", "/k7m3xy/../classes/" + c.id + "/journal.jsonl", "", 404},
		{"GET", "/k7m3xx/events?token=" + p.Token, "", 404},
		{"POST", "/k7m3xx/answers", "{" + token + "}", 404},
		{"POST", "/answers", "{" + token + "}", 404},
		{"GET", "/k7m3xy/answers", "", 405},
		{"OPTIONS", "/k7m3xy/answers", "", 405},
		{"PUT", "/k7m3xy", "", 405},
		{"GET", "/k7m3xy/events", "", 400},
		{"POST", "/k7m3xy/answers", `{"token":"short"}`, 400},
		{"POST", "/k7m3xy/answers", "{" + token, 400},
		{"POST", "/k7m3xy/answers", "{" + token + "}" + strings.Repeat(" ", maxBodyBytes), 413},
		{"POST", "/K7M3XY//answers", "{" + token + `,"stage":{"over":true}}`, 204},
	} {
		got := c.ask(p, try.method, try.path, try.body, "Origin", "null")
		if got.status != try.want {
			t.Errorf("%s %s: status %d, want %d", try.method, try.path, got.status, try.want)
		}
		for name, want := range map[string]string{
			"X-Content-Type-Options":      "nosniff",
			"Referrer-Policy":             "no-referrer",
			"X-Frame-Options":             "DENY",
			"Access-Control-Allow-Origin": "",
		} {
			if got.header.Get(name) != want {
				t.Errorf("%s %s: %s is %q", try.method, try.path, name, got.header.Get(name))
			}
		}
	}
	if c.Stage().Over || len(c.Pupils()) != 1 {
		t.Errorf("stage %+v, with %d pupils", c.Stage(), len(c.Pupils()))
	}
}
