package learner

import (
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// anyRecord draws from few values, so that records often tie and overlap.
func anyRecord(t *rapid.T) Record {
	word := rapid.SampledFrom([]string{"a", "b", "c"})
	small := rapid.IntRange(0, 2)
	at := func() time.Time { return time.Unix(int64(small.Draw(t, "time")), 0).UTC() }
	page := Page{Mistakes: rapid.SliceOfN(word, 0, 2).Draw(t, "mistakes"), Drawing: word.Draw(t, "drawing"), Drawn: at()}
	if rapid.Bool().Draw(t, "answered") {
		page.First = &Answer{Given: at(), Choice: small.Draw(t, "choice"), Verdict: Right}
	}
	chapter := Chapter{Page: word.Draw(t, "page"), Visited: at(), Reached: rapid.SliceOfN(word, 0, 2).Draw(t, "reached")}
	if rapid.Bool().Draw(t, "solved the page") {
		page.Solution = &Answer{Given: at(), Squares: [][2]int{{small.Draw(t, "x"), 0}}}
	}
	practice := Practice{Seed: uint64(small.Draw(t, "seed"))}
	for range rapid.IntRange(0, keptTries).Draw(t, "tries") {
		try := Try{Seed: practice.Seed, Position: practice.Next + small.Draw(t, "board"), Peeked: rapid.Bool().Draw(t, "peeked")}
		try.Squares = [][2]int{{small.Draw(t, "x"), 0}}
		practice = practice.After(try, rapid.Bool().Draw(t, "right"))
	}
	practice.Proved = rapid.Bool().Draw(t, "proved")
	chapter.Done = rapid.Bool().Draw(t, "done")
	page.Passed = rapid.Bool().Draw(t, "passed")
	var programs Programs
	for range rapid.IntRange(0, keptPrograms).Draw(t, "programs") {
		draft := strconv.Itoa(rapid.IntRange(0, 2*keptPrograms).Draw(t, "draft"))
		programs = append(programs, Program{Draft: draft, Source: word.Draw(t, "source"), Edited: at()})
	}
	return Record{}.Merge(Record{
		Programs:  programs,
		Name:      word.Draw(t, "name"),
		Named:     at(),
		Identity:  ID(rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "identity")),
		Creations: small.Draw(t, "creations"),
		Chapters:  map[string]Chapter{word.Draw(t, "chapter"): chapter},
		Pages:     map[string]Page{word.Draw(t, "key"): page},
		Practice:  map[string]Practice{word.Draw(t, "edge"): practice},
		Solved:    rapid.SliceOfN(word, 0, 2).Draw(t, "solved"),
	})
}

func TestMergesAgreeInAnyOrderAndRepeatingOneChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := anyRecord(t)
		b := anyRecord(t)
		c := anyRecord(t)
		want := a.Merge(b).Merge(c)
		for _, practice := range want.Practice {
			if len(practice.Tries) > keptTries || len(practice.Proof) > BoardsToProve {
				t.Fatalf("too many tries: %+v", practice)
			}
		}
		for _, got := range []Record{c.Merge(b.Merge(a)), b.Merge(c).Merge(a), want.Merge(b), want.Merge(want)} {
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("got %+v\nwant %+v", got, want)
			}
		}
	})
}

func TestTheFirstAnswerAndTheLastPlaceCount(t *testing.T) {
	on := func(day, n int, mistake string) Record {
		at := time.Date(2030, 1, day, 0, 0, 0, 0, time.UTC)
		return Record{
			Chapters: map[string]Chapter{"edges": {Page: strconv.Itoa(n), Visited: at, Reached: Set{strconv.Itoa(n)}}},
			Pages:    map[string]Page{"edges/1": {First: &Answer{Given: at, Choice: n}, Mistakes: Set{mistake}}},
		}
	}
	merged := on(2, 1, "no-births").Merge(on(1, 4, "in-place"))
	chapter, page := merged.Chapters["edges"], merged.Pages["edges/1"]
	if chapter.Page != "1" || len(chapter.Reached) != 2 || page.First.Choice != 4 || len(page.Mistakes) != 2 {
		t.Errorf("merged: %+v, %+v", chapter, page)
	}
}

func TestNamesAsTheyAreTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"  Aya \t Sato ": "Aya Sato", "さとう\u3000あや": "さとう あや", "\x1b[31mRed": "[31mRed", "Zoe\u0308": "Zoë", "../..": "../..",
		" ": "", "\a": "", strings.Repeat("あ", 41): "",
	} {
		if got, err := ParseName(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v", typed, got, err)
		}
	}
	if !SameName("Ａｙａ Sato", "ayasato") || !SameName("ｱﾔ", "アヤ") || SameName("Aya", "Aye") {
		t.Error("names should match whatever their case, spaces and width, and not otherwise")
	}
}
