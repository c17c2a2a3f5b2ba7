package report

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifelesson/lesson/course"
	"lifelesson/lesson/learner"
	"lifelesson/patterns/phrase"
)

func zipOf(t *testing.T, files map[string][]byte) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, data := range files {
		must(must(archive.Create(name)).Write(data))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestFoldersZipsAndBadFiles(t *testing.T) {
	folder := t.TempDir()
	ann := newSample("Ann", 1).file()
	for name, data := range map[string][]byte{
		"Ann/work (1).txt": ann,
		"all.zip": zipOf(t, map[string][]byte{
			"\x8eR\x93c/a.json": newSample("山田", 2).file(),
			"__MACOSX/._a.json": {0},
			"folder/":           nil,
		}),
		".DS_Store": {0},
		"cut.json":  ann[:len(ann)/2],
		"cut.zip":   []byte("PK"),
		"mine.toml": []byte("format = 2"),
		"photo.jpg": {0xff, 0xd8},
	} {
		writeFile(t, filepath.Join(folder, name), data)
	}
	r := syllabus().OfFiles([]string{folder, filepath.Join(folder, "absent"), t.TempDir()})
	pupils := r.Groups[0].Pupils
	if len(pupils) != 2 || pupils[0].Name != "Ann" || !strings.HasSuffix(pupils[1].Files[0], "all.zip/山田/a.json") {
		t.Errorf("got %+v", pupils)
	}
	got := listOf(r.Skipped, func(s Skipped) string { return s.Words().EN })
	want := []string{
		"cut.json: this file is damaged", "cut.zip: this is not a whole zip", "mine.toml: a lesson is used only",
		"photo.jpg: this is not a file that", "absent: ", "no files in it",
	}
	if !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got %q", got)
	}
}

// BenchmarkThousandFiles reports on pupils who have each answered every choice of the course, and tried four practice boards.
func BenchmarkThousandFiles(b *testing.B) {
	var samples []*sample
	for i := range 1000 {
		s := newSample(fmt.Sprint("Pupil ", i), i).draws("in-place").practices("in-place", "no-births", "", "").solvesStill4()
		for _, page := range syllabus().pages {
			if page.Kind() == (course.Choose{}) {
				s.Pages[page.key] = learner.Page{First: &learner.Answer{Given: s.clock, Choice: 1 + i%2}}
			}
		}
		samples = append(samples, s)
	}
	folder := handIn(b, samples...)
	for b.Loop() {
		r := syllabus().OfFiles([]string{folder})
		if err := r.WriteText(io.Discard, phrase.English); err != nil || len(r.Groups[0].Pupils) != len(samples) {
			b.Fatal(err)
		}
	}
}
