package page

import (
	"encoding/json"
	"io"
)

// Program is lesson/web/browser, ready to go in a page.
type Program struct {
	Wasm    string // as pack returns it
	Runtime string // the wasm_exec.js of the toolchain that built it
	Notices string // the licenses of the third-party software in both
}

// Progress hears, during a build, how many of its steps are done.
type Progress func(done, total int)

// Save writes the program in the form that the cache keeps, and that a release embeds.
func (p Program) Save(out io.Writer) error { return json.NewEncoder(out).Encode(p) }

func parseProgram(saved []byte) (Program, error) {
	var program Program
	err := json.Unmarshal(saved, &program)
	return program, err
}
