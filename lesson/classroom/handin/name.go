package handin

import (
	"strconv"
	"strings"
	"time"
	"unicode"
)

// FileName returns a name that any file system takes, with the pupil's name and the local date in it. Each number from 1
// gives another.
func (f File) FileName(number int) string {
	unsafe := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }
	parts := []string{"lifelesson"} // so that it is never one of Windows's reserved names
	parts = append(parts, strings.FieldsFunc(f.Name, unsafe)...)
	parts = append(parts, f.HandedIn.Local().Format(time.DateOnly))
	if number > 1 {
		parts = append(parts, strconv.Itoa(number))
	}
	return strings.Join(parts, "-") + ".json"
}
