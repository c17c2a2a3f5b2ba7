package cli

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"lifelesson/lesson/classroom/handin"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

const (
	homeworkFlag   = "homework"
	challengesFlag = "challenges"
	everything     = "all"
)

// homeworkFlags holds each list as it was typed. A flag can be given more than once.
type homeworkFlags struct{ chapters, challenges []string }

func (p *program) addHomeworkFlags(command *cobra.Command, chaptersHelp phrase.Phrase) {
	list := func(lists *[]string) funcFlag {
		return parsed(lists, "LIST", func(s string) ([]string, error) { return append(*lists, s), nil })
	}
	command.Flags().Var(list(&p.homework.chapters), homeworkFlag, p.localize(chaptersHelp))
	command.Flags().Var(list(&p.homework.challenges), challengesFlag, p.localize(text.ChallengesFlag))
}

func (f homeworkFlags) given() bool { return len(f.chapters)+len(f.challenges) > 0 }

// refuseWith refuses homework beside any of some flags, which would choose other pages.
func (f homeworkFlags) refuseWith(command *cobra.Command, flags ...string) error {
	for _, flag := range flags {
		if f.given() && command.Flags().Changed(flag) {
			return usageError{cause: text.NotWithHomework.With(flag).Err()}
		}
	}
	return nil
}

// in returns the homework that the flags set in a lesson. Nil stands for the built-in course.
func (f homeworkFlags) in(lesson course.Course) (homework handin.Homework, err error) {
	if !f.given() {
		return homework, nil
	}
	noSuchChapter := func(name string) error { return text.WholeLessonOnly.With(name).Err() }
	if lesson == nil {
		lesson, err = course.BuiltIn()
		noSuchChapter = func(name string) error {
			_, err := lesson.Find(name)
			return err
		}
	}
	if err != nil {
		return homework, err
	}
	var keys []string
	for _, chapter := range lesson {
		keys = append(keys, chapter.Key())
	}
	homework.Chapters, err = choice{flag: homeworkFlag, ids: keys, unknown: noSuchChapter}.of(f.chapters)
	if err != nil {
		return homework, err
	}
	homework.Challenges, err = chooseChallenges(f.challenges)
	return homework, err
}

func chooseChallenges(lists []string) ([]string, error) {
	challenges, err := course.Challenges()
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, page := range challenges[0].Pages {
		ids = append(ids, page.ID)
	}
	unknown := func(name string) error {
		return text.NoSuchChallenge.With(name, len(ids), strings.Join(ids, ", ")).Err()
	}
	return choice{flag: challengesFlag, ids: ids, unknown: unknown}.of(lists)
}

// choice is what a flag's lists choose among.
type choice struct {
	flag    string
	ids     []string
	unknown func(name string) error
}

// of returns the IDs that some lists name, in their own order and each once.
func (c choice) of(lists []string) (ids []string, err error) {
	chosen := map[int]bool{}
	for _, list := range lists {
		names := strings.FieldsFunc(tidyList(list), func(r rune) bool { return r == ',' || r == ' ' })
		if len(names) == 0 {
			return nil, c.fault(text.NeedsValue.Err())
		}
		for _, name := range names {
			from, to, ok := c.span(name)
			if !ok {
				return nil, c.fault(c.unknown(name))
			}
			for i := from; i <= to; i++ {
				chosen[i] = true
			}
		}
	}
	for i, id := range c.ids {
		if chosen[i] {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

func (c choice) fault(err error) error {
	return usageError{cause: phrase.About(phrase.Plain("--"+c.flag), err)}
}

// span returns the indexes that a name or a range covers. An ID may have dashes of its own.
func (c choice) span(name string) (from, to int, ok bool) {
	if strings.EqualFold(name, everything) {
		return 0, len(c.ids) - 1, true
	}
	if i := c.index(name); i >= 0 {
		return i, i, true
	}
	for dash, r := range name {
		if r != '-' {
			continue
		}
		first := c.index(name[:dash])
		last := c.index(name[dash+1:])
		if first >= 0 && last >= 0 {
			return min(first, last), max(first, last), true
		}
	}
	return 0, 0, false
}

// index finds a number or an ID, and returns -1 if there is none.
func (c choice) index(name string) int {
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= len(c.ids) {
		return number - 1
	}
	return slices.IndexFunc(c.ids, func(id string) bool { return strings.EqualFold(id, name) })
}

var (
	anyComma = regexp.MustCompile(`[、・;]`)
	anyDash  = regexp.MustCompile(`\s*[-~〜ー−‐–—]\s*`)
	// numbersOnly matches a word of a tidy list that can be neither a flag, a command nor a file.
	numbersOnly = regexp.MustCompile(`^(-|-?[\d,][-\d, ]*)$`)
)

// tidyList puts ASCII in place of what a Japanese keyboard or a word processor makes of a list.
func tidyList(list string) string {
	return anyDash.ReplaceAllString(anyComma.ReplaceAllString(width.Fold.String(list), ","), "-")
}

// joinLists makes one argument of each homework flag and its list, which the shell splits at any space: "3, 4". A flag
// with no list gets everything.
func joinLists(args []string) []string {
	joined := []string{} // given nil, cobra would read the process's own
	for i := 0; i < len(args); i++ {
		if args[i] == "--" {
			return append(joined, args[i:]...)
		}
		flag, list, hasList := strings.Cut(args[i], "=")
		if flag != "--"+homeworkFlag && flag != "--"+challengesFlag {
			joined = append(joined, args[i])
			continue
		}
		for ; i+1 < len(args) && continuesList(list, args[i+1]); i++ {
			list += " " + args[i+1]
			hasList = true
		}
		if !hasList {
			list = everything
		}
		joined = append(joined, flag+"="+list)
	}
	return joined
}

func continuesList(list, word string) bool {
	list = tidyList(list)
	open := list == "" || strings.HasSuffix(list, ",") || strings.HasSuffix(list, "-")
	flagOrFile := strings.HasPrefix(word, "-") || strings.HasSuffix(strings.ToLower(word), ".toml")
	return numbersOnly.MatchString(tidyList(word)) || open && !flagOrFile
}
