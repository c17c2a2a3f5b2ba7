package format

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"lifelesson/engine"
	"lifelesson/patterns/phrase"
)

var (
	refusedRule = phrase.New("the rule %q is not supported, because %v; use a Life-like rule such as B3/S23, or open the file in Golly",
		"ルール%qは%vため、使えません。B3/S23のようなライフゲーム型のルールにするか、Gollyで開いてください")
	refusedGrid = phrase.New("the grid %q is not supported, because %v; use :T (wrap) or :P (dead edge), as in :T50,50",
		"盤の指定%qは%vため、使えません。:T50,50のように、:T（端がつながる）か:P（端で消える）を使ってください")
	historyWall = phrase.New("LifeHistory's wall, F, is not supported; remove the walls, or open the file in Golly",
		"LifeHistoryの壁（F）には対応していません。壁を取りのぞくか、Gollyで開いてください")
)

// refusal is the reason to give for text of one form.
type refusal struct {
	form   *regexp.Regexp
	reason phrase.Phrase
}

func refuse(form, en, ja string) refusal {
	return refusal{regexp.MustCompile(form), phrase.New(en, ja)}
}

func reasonFor(s string, refusals []refusal) phrase.Phrase {
	for _, r := range refusals {
		if r.form.MatchString(s) {
			return r.reason
		}
	}
	return phrase.Phrase{}
}

var (
	hasB0        = phrase.New("B0 fills all of empty space", "B0で空きマスがすべて埋まってしまう")
	ruleRefusals = []refusal{
		refuse(`^[BS]?\d*/[BS]?\d*/[CG]?\d+$|^G\d+B`, "it is a Generations rule, with more than two states", "状態が3つ以上あるGenerationsルールの"),
		refuse(`^[BS]?\d*/?[BS]?\d+[HV]$|^R\d+,`, "it counts other neighbors than the usual eight", "まわりの8マスとはちがう範囲を数える"),
		refuse(`^[BS]?(\d*[/_]?[BS]?)?\d-?[ACEIJKNQRTWYZ]|^MAP`, "it is non-totalistic", "となりのセルの並び方まで見る（non-totalistic）ルールの"),
		refuse(`^[A-Z][A-Z]`, "it is a named rule", "名前で指定されたルールの"),
		refuse(``, "it is not written as births and survivals", "誕生と生存の数として読めない"),
	}
	gridRefusals = []refusal{
		refuse(`^K`, "it is a Klein bottle", "クラインの壺の"),
		refuse(`^C`, "it is a cross-surface", "射影平面（cross-surface）の"),
		refuse(`^S`, "it is a sphere", "球面の"),
		refuse(`^T.*\d[+-]\d`, "it is a shifted torus", "ずれのあるトーラスの"),
		refuse(`^[TP](\d*,)?0+\b`, "a size of 0 makes it endless", "大きさが0（無限）の"),
	}
	notAGrid   = phrase.New("it is not a letter and a size", "種類と大きさとして読めない")
	gridSyntax = regexp.MustCompile(`^([TP])(\d+)(?:,(\d+))?$`)
	birthsOnly = regexp.MustCompile(`^B\d+$`)
)

// setRule reads a rule as Golly writes it, with any grid after a colon.
func (d *draft) setRule(s string) (err error) {
	written, grid, _ := strings.Cut(strings.Join(strings.Fields(s), ""), ":")
	name := strings.ToUpper(written)
	d.history = name == "LIFEHISTORY"
	switch {
	case d.history, name == "LIFE", name == "":
		d.rule = engine.Life
	case birthsOnly.MatchString(name):
		d.rule, err = engine.ParseRule(name + "/S")
	default:
		d.rule, err = engine.ParseRule(name)
	}
	switch {
	case errors.Is(err, engine.ErrRuleB0):
		return refusedRule.With(excerpt(written), hasB0).Err()
	case err != nil:
		return refusedRule.With(excerpt(written), reasonFor(name, ruleRefusals)).Err()
	case grid == "":
		return nil
	}
	return d.setGrid(strings.ToUpper(grid))
}

func (d *draft) setGrid(grid string) error {
	match, reason := gridSyntax.FindStringSubmatch(grid), reasonFor(grid, gridRefusals)
	if match == nil || !reason.Empty() {
		return refusedGrid.With(":"+excerpt(grid), cmp.Or(reason, notAGrid)).Err()
	}
	w, _ := integer(match[2])
	h, _ := integer(cmp.Or(match[3], match[2]))
	if match[1] == "T" {
		return d.setSpace(engine.Space{Edge: engine.Wrap, Size: engine.Pt(w, h)})
	}
	return d.setSpace(engine.Space{Edge: engine.Dead, Size: engine.Pt(w+2, h+2)})
}

func (d *draft) setSpace(space engine.Space) error {
	d.space, d.origin, d.room = space, gollyOrigin(space), gollyGrid(space)
	_, err := engine.New(space, d.rule)
	return err
}

// gollyGrid returns the squares of a board that Golly has too: all but the dead ring.
// Golly takes a size of 0 for no limit, so a board that is all ring gets a grid of 1.
func gollyGrid(space engine.Space) engine.Rect {
	if space.Edge != engine.Dead {
		return space.Rect()
	}
	return engine.Rect{Min: engine.Pt(1, 1), Max: engine.Pt(max(2, space.Size.X-1), max(2, space.Size.Y-1))}
}

// gollyOrigin returns the square that Golly calls 0,0: the middle of the grid.
func gollyOrigin(space engine.Space) engine.Point {
	grid := gollyGrid(space)
	return grid.Min.Add(grid.Size().Div(2))
}

// gollyRule returns the rule and grid of w as Golly writes them.
func gollyRule(w *engine.World) string {
	letter, bounded := map[engine.Edge]string{engine.Dead: "P", engine.Wrap: "T"}[w.Space().Edge]
	if !bounded {
		return w.Rule().String()
	}
	grid := gollyGrid(w.Space())
	return fmt.Sprintf("%v:%s%d,%d", w.Rule(), letter, grid.Dx(), grid.Dy())
}

// States of a cell in files that number them. In LifeHistory the odd ones are alive.
const (
	liveState = 1
	wallState = 6
)

var badState = phrase.New("the rule has no cell state %v; correct the cell or the rule",
	"このルールに状態%vのセルはありません。セルかルールを直してください")

// alive reports whether a cell in a numbered state is alive.
func (d *draft) alive(state int) (bool, error) {
	switch {
	case d.history && state == wallState:
		return false, historyWall.Err()
	case state > wallState, state > liveState && !d.history:
		return false, badState.With(state).Err()
	}
	return state%2 == 1, nil
}
