package handin

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"lifelesson/lesson/learner"
)

func sample(t *testing.T) (file File, written string) {
	t.Helper()
	noon := time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)
	record := learner.Record{
		Name:      "さとう あや",
		Identity:  "abc",
		Creations: 3,
		Programs:  learner.Programs{{Source: "secret"}},
		Found:     learner.Set{"secret"},
		Pages: map[string]learner.Page{
			"birth/1":  {First: &learner.Answer{Given: noon, Choice: 2}, Drawing: "secret", Drawn: noon},
			"secret/1": {Drawing: "secret"},
		},
	}
	file = New(record, Homework{Chapters: []string{"birth"}}, noon)
	var out strings.Builder
	if err := file.Write(&out); err != nil {
		t.Fatal(err)
	}
	return file, out.String()
}

func TestAFileHoldsNothingPrivate(t *testing.T) {
	if _, written := sample(t); strings.Contains(written, "secret") || strings.Contains(written, "creations") {
		t.Error(written)
	}
}

func TestAFileSurvivesMailAndWindows(t *testing.T) {
	want, written := sample(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(written)
	crlf := strings.ReplaceAll(written, "\n", "\r\n")
	for _, changed := range []string{written, "\uFEFF" + written, crlf, written + "\x1a", utf16} {
		if got, err := Read(strings.NewReader(changed)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", changed, got, err)
		}
	}
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	_, written := sample(t)
	edited := func(from, to string) string { return strings.Replace(written, from, to, 1) }
	for _, bad := range []struct{ content, cause string }{
		{"\n", "empty"},
		{written[:len(written)/2], "damaged"},
		{written + written, "damaged"},
		{edited(`"choice": 2`, `"choice": "2"`), "damaged"},
		{edited("さとう あや", " "), "damaged"},
		{edited(`"id": "abc"`, `"id": ""`), "damaged"},
		{edited(`"format": 1`, `"format": 2`), "update lifelesson"},
		{`{"format": 2, "learners": []}`, "not a file that"},
		{"\x89PNG", "not a file that"},
		{written + strings.Repeat(" ", MaxSize), "too large"},
	} {
		if _, err := Read(strings.NewReader(bad.content)); err == nil || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("%.60q gave %v, want %q", bad.content, err, bad.cause)
		}
	}
}

func TestFileNamesSuitAnySystem(t *testing.T) {
	for name, want := range map[string]string{
		"さとう あや": "-さとう-あや", "../CON": "-CON", `a:b*?"<>|\.`: "-a-b", "🙂": "", "Zoë O'Neil": "-Zoë-O-Neil",
	} {
		file := File{Name: name, HandedIn: time.Date(2030, 1, 2, 12, 0, 0, 0, time.Local)}
		if got := file.FileName(1); got != "lifelesson"+want+"-2030-01-02.json" {
			t.Errorf("%q gave %q", name, got)
		}
	}
}
