package app_test

import (
	"strings"
	"testing"

	"lifelesson/lesson/action"
	"lifelesson/lesson/app/apptest"
	"lifelesson/lesson/course"
	"lifelesson/patterns/phrase"
)

const (
	gliderRLE = "#N Visitor\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
	sceneTOML = "format = 1\nname = \"Swirl\"\ncounts = [5]\nforces = [[1]]\n"
)

func TestThePickerOpensAndSavingAsksOnlyForAName(t *testing.T) {
	u := drawing(t, apptest.NewFolder(), blinker...)
	u.put("glider.rle", gliderRLE)
	u.do(action.Open)
	if u.app.View().Dialog != nil {
		t.Fatal("a dialog is open beside the picker")
	}
	u.send(func() { u.pick("glider.rle") })
	u.expectCells(5)

	names := map[string]string{"": "board.rle", "mine.": "mine.rle", "glider.rle": "glider.rle", "../a/b.cells": "-a-b.cells"}
	for typed, name := range names {
		u.do(action.Save)
		if prompt := u.app.View().Dialog.Prompt; prompt.Field.Placeholder.EN != "board.rle" {
			t.Fatalf("the prompt is %+v", prompt)
		}
		u.answer(typed)
		u.expect("Saved", name)
		if u.app.View().Dialog != nil || u.files.MapFS[name] == nil {
			t.Fatalf("%q was not saved as %q at once", typed, name)
		}
	}
}

func TestAFilePickedForAScreenThatHasGoneStillOpens(t *testing.T) {
	u := drawing(t, apptest.NewFolder())
	u.put("glider.rle", gliderRLE)
	u.do(action.Open)
	u.follow("chapter=2")
	u.send(func() { u.pick("glider.rle") })
	u.expectLink("tool=play")
	u.expectCells(5)
}

func TestEachKindOfFileOpensFromAnywhere(t *testing.T) {
	friend := drawing(t, apptest.NewFolder(), blinker...)
	friend.saveCopy()
	work := string(friend.files.MapFS["my-work.json"].Data)
	opens := []func(*user, string){
		(*user).pasteAnywhere,
		func(u *user, content string) {
			u.put("download", "\ufeff"+content)
			u.drop("download")
		},
	}
	for _, open := range opens {
		for _, from := range []string{"", "chapter=3", "challenge=2", "play", "particles", "compare", "gallery", "challenges"} {
			u := startBrowser(t, apptest.NewFolder())
			for content, check := range map[string]func(){
				gliderRLE: func() { u.expectCells(5) },
				sceneTOML: func() { u.expect("Swirl") },
				work:      func() { u.expectListed("My creations: 1 creation") },
			} {
				u.follow(from)
				open(u, content)
				check()
			}
		}
	}
}

func TestADroppedPatternLeavesTheDrawingToComeBack(t *testing.T) {
	u := drawing(t, apptest.NewFolder(), blinker...)
	u.put("glider.rle", gliderRLE)
	u.drop("glider.rle")
	u.do(action.Undo)
	u.expectCells(3)
}

func TestAFileThatCannotOpenLeavesTheDialogAsItWas(t *testing.T) {
	lesson, _ := course.Example(phrase.Japanese)
	u := drawing(t, apptest.NewFolder(), blinker...)
	u.do(action.Save)
	u.app.Type("half a na")
	for content, want := range map[string]string{
		string(lesson):                           "lifelesson web",
		"\x89PNG\r\n\x1a\n\x00\x00":              "not a pattern, a particle scene or a copy",
		"Dear class, the trip is on Monday.":     "not a pattern, a particle scene or a copy",
		"":                                       "not a pattern, a particle scene or a copy",
		"x = 3, y = 3\nbo$2b":                    "cut short",
		"format = 1\ncounts = [-1]":              "counts",
		`{"format": 2, "learners": [{"record": `: "not a whole copy",
	} {
		u.put("thing", content)
		u.drop("thing")
		u.expect("thing", want)
		if field, _ := u.app.TextField(); field.Value != "half a na" {
			t.Fatalf("%q left the field as %q", content, field.Value)
		}
	}
	u.drop("missing")
	u.expect("no such file")
}

func TestADropWaitsForASaveThatIsUnderWay(t *testing.T) {
	u := drawing(t, apptest.NewFolder(), blinker...)
	u.put("glider.rle", gliderRLE)
	u.put("swirl.toml", sceneTOML)
	u.do(action.Save)
	u.send(func() {
		u.app.Do(action.Request{ID: action.Confirm})
		u.app.OpenFile("glider.rle")
		u.app.OpenFile("swirl.toml")
	})
	u.expect("Swirl")
	u.follow("play")
	u.expectCells(5)
	if saved := u.files.MapFS["board.rle"]; saved == nil || !strings.Contains(string(saved.Data), "3o!") {
		t.Error("the save was lost")
	}
}

func TestPastedWordsLeaveTheLearnerInTheLesson(t *testing.T) {
	u := startBrowser(t, apptest.NewFolder())
	u.follow("chapter=3&page=2")
	here := u.app.Link()
	for _, pasted := range []string{
		" ", "hello", "o", "ooo", "Bob", "boo!", "1", "101", "1111", "42", "3,4", "...", "***", "!!!", "2b", "$5", "10 20", "😀😀😀",
		"こんにちは", "〇〇〇", "https://example.com/#top", "I think D4 dies.\nIt is lonely.", "1\n2\n3", "play",
		"for (let x = 0; x < 3; x++) {\n  n += grid[x];\n}",
	} {
		u.pasteAnywhere(pasted)
		if u.app.Link() != here || u.app.View().Dialog != nil {
			t.Errorf("%q led to %q, with dialog %v", pasted, u.app.Link(), u.app.View().Dialog)
			u.follow(here)
		}
	}
	u.pasteAnywhere("xox\noxo") // a grid in doubt is asked about, and opens only if the learner answers
	u.do(action.Cancel)
	u.expectLink(here)
	u.pasteAnywhere("hello")
	u.expect("nothing has changed")
	u.pasteAnywhere("x = 3, y = 1\n3o!")
	u.expectCells(3)
	u.pasteAnywhere(".O.\n..O\nOOO")
	u.expectCells(5)
}
