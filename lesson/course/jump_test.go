package course

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheCheckConfirmsAJumpAndRefusesOneThatCannotWork(t *testing.T) {
	const (
		head    = "format = 2\ntitle = 'Far'\n[[page]]\nkind = 'choose'\nask = 'How many?'\n"
		choices = "choice = [{ is = 5, right = true }, { is = 6 }]\n"
		glider  = "board = { pattern = 'glider', edge = 'infinite' }\n"
		far     = "jump = 1_000_000\nfact = 'population jump'\n"
	)
	for page, want := range map[string]string{
		"board = { cells = 'OO/O.', rule = 'B2/S', edge = 'infinite' }\n" + far: "limit of work",
		glider + far: "",
		glider + far + "reveal = '{population jump = 6}'\n":             "5",
		glider + far + "reveal = '{births jump = 2}'\n":                 "only population",
		glider + far + "steps = 3\n":                                    "a jump needs",
		glider + "fact = 'population jump'\n":                           "only population",
		glider + "close_up = 'Here.'\n":                                 "add jump",
		"board = { pattern = 'glider', edge = 'wrap' }\n" + far:         "a jump needs",
		"board = { pattern = 'gosper-gun', edge = 'infinite' }\n" + far: "166713",
	} {
		lesson, err := Load(fstest.MapFS{"far.toml": {Data: []byte(head + choices + page)}}, "far.toml")
		if err == nil {
			err = Check(Course{lesson}, nil)
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", page, err, want)
		}
	}
}
