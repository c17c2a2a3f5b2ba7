package course

import (
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

func TestPaperKeepsOnlySentencesThatSuitIt(t *testing.T) {
	for source, want := range map[string]string{
		"Count *all. Of* them. Then press Space.":                        "Count all. Of them.",
		"Add one. {keyboard}Aim. Fire{touch}Go{end}. Is it 2.5?":         "Add one. Is it 2.5?",
		"What is `a. press`? Hit Enter. Space ships fly under pressure.": "What is a. press? Space ships fly under pressure.",
		"Click the cell that dies.":                                      "",
		"数えましょう。{key Space}で進みます。数をおしえてね。":                               "数えましょう。数をおしえてね。",
		"{keyboard}クリックで{touch}タップして{end}、セルを置こう。マスをクリック！":               "セルを置こう。",
	} {
		if got := onPaper(markup(phrase.New(source, source)), phrase.English).Plain().EN; got != want {
			t.Errorf("%q is %q on paper, want %q", source, got, want)
		}
	}
}

func TestPaperLeavesOutWhatWouldGiveAnAnswerAway(t *testing.T) {
	const (
		start  = "format = 2\n[board]\ncells = 'OOO/O..'\n[[page]]\n"
		draw   = "kind = 'draw'\nask = 'Next?'\n"
		births = "kind = 'choose'\nask = 'Births?'\nfact = 'births'\nchoice = [{is = 1, right = true}, {is = 2}]\n"
		bet    = "kind = 'choose'\nask = 'Then?'\nremember = 'x'\nchoice = [{is = 1}, {is = 2}]\n"
		then   = "[[page]]\n"
	)
	for pages, why := range map[string]phrase.Phrase{
		draw + then + draw + "board.generation = 1":                                      text.PaperSpoils.With(1),
		bet + then + draw + "board.generation = 2":                                       text.PaperSpoils.With(1),
		births + then + "kind = 'pick'\nfind = 'births'\nask = 'Find the {births = 1}.'": text.PaperSpoils.With(1),
		draw + then + "say = 'So it turns.'":                                             text.PaperOnlyRead,
		draw + then + "kind = 'step'\nsteps = 50":                                        text.PaperNeedsScreen,
	} {
		chapter, err := Load(fstest.MapFS{"a.toml": {Data: []byte(start + pages)}}, "a.toml")
		if err != nil {
			t.Fatal(pages, err)
		}
		if got := chapter.Paper(phrase.English, scene.Python).LeftOut; !slices.Equal(got, []Omission{{Page: 2, Why: why}}) {
			t.Errorf("%q leaves out %v", pages, got)
		}
	}
}

func TestTheWholeCourseOnPaper(t *testing.T) {
	chapters, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	challenges, err := Challenges()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range phrase.Languages {
		printed := map[Kind]bool{}
		for _, chapter := range slices.Concat(chapters, challenges) {
			paper := chapter.Paper(language, scene.Python)
			if len(paper.Tasks)+len(paper.LeftOut) != len(chapter.Pages) {
				t.Errorf("%s loses a page without a note", chapter.ID)
			}
			for _, task := range paper.Tasks {
				printed[task.page.kind] = true
				checkPaperTask(t, chapter.ID, task, language)
			}
		}
		for _, kind := range []Kind{Choose{}, Pick{}, Build{}, Predict{}, Practice{}, Step{}, Circuit{}, Locate{}, Trace{}, Debug{}} {
			if !printed[kind] {
				t.Errorf("no %T is printed in %v", kind, language)
			}
		}
	}
}

var deviceWords = regexp.MustCompile(`\b(?i:press|click|tap|arrows|enter)\b|Space|クリック|タップ|キー`)

func checkPaperTask(t *testing.T, chapter string, task PaperTask, language phrase.Language) {
	t.Helper()
	if words := phrase.RichSentences(task.Say, task.Ask, task.Answer).Plain().In(language); deviceWords.MatchString(words) {
		t.Errorf("%s %d says %q", chapter, task.Page, words)
	}
	for _, board := range task.Question.Boards {
		for square, look := range board.Looks(board.Region) {
			if look.Symbol == scene.CountSymbol || look.Symbol == scene.CheckSymbol {
				t.Errorf("%s %d tells about %v", chapter, task.Page, square)
			}
		}
	}
	for _, board := range task.Key.Boards {
		if !board.World.Bounds().In(board.Region) {
			t.Errorf("%s %d cuts off its answer", chapter, task.Page)
		}
	}
}
