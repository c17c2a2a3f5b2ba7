// Package link reads and writes the fragment of a URL that names a place in the app, or carries a drawing.
// docs/formats.md describes it.
package link

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// MaxLength is the most characters in a fragment. It leaves an address room in a chat message of 2,000.
const MaxLength = 1800

// The keys of a fragment.
const (
	chapterKey   = "chapter"
	pageKey      = "page"
	routeKey     = "route"
	challengeKey = "challenge"
	toolKey      = "tool"
	workKey      = "work"
	drawingKey   = "drawing"
)

const (
	shortRoute = "short"
	workBase   = 36
)

// Place is somewhere in the app: a chapter, a challenge or a tool. The zero Place is the first page.
type Place struct {
	Chapter, Page string // each an ID or a number from 1; the page may be left out
	Short         bool   // the lesson is on its short route
	Challenge     string // an ID or a number from 1
	Tool          course.Tool

	Work time.Time // when the creation that is open was made, which names it in every run; zero for none
}

// Fragment returns the place as it follows a '#'.
func (p Place) Fragment() string {
	var pairs []string
	add := func(key, value string) {
		if value != "" {
			pairs = append(pairs, key+"="+url.QueryEscape(value))
		}
	}
	add(chapterKey, p.Chapter)
	add(pageKey, p.Page)
	if p.Short {
		add(routeKey, shortRoute)
	}
	add(challengeKey, p.Challenge)
	add(toolKey, p.Tool.String())
	if !p.Work.IsZero() {
		add(workKey, strconv.FormatInt(p.Work.UnixNano(), workBase))
	}
	return strings.Join(pairs, "&")
}

var plainID = regexp.MustCompile(`^[a-zA-Z][-a-zA-Z0-9]{0,60}[a-zA-Z0-9]$`)

// Name returns what a link calls something: its ID if that would survive being sent, and else its number.
func Name(id string, index int) string {
	if plainID.MatchString(id) {
		return id
	}
	return strconv.Itoa(index + 1)
}

// Link is what a fragment says: a drawing, or else a place.
type Link struct {
	Place
	Drawing *patterns.Pattern
}

// Parse reads a fragment. It passes over unknown keys, and punctuation at the end, which mail and chat add.
func Parse(fragment string) (Link, error) {
	if len(fragment) > MaxLength {
		return Link{}, text.LinkIsTooLong.Err()
	}
	fragment = strings.TrimRightFunc(fragment, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	values, err := url.ParseQuery(fragment)
	if err != nil {
		return Link{}, errDamaged
	}
	if values.Has(drawingKey) {
		drawing, err := readDrawing(values.Get(drawingKey))
		return Link{Drawing: &drawing}, err
	}
	place := Place{
		Chapter:   values.Get(chapterKey),
		Page:      values.Get(pageKey),
		Short:     values.Get(routeKey) == shortRoute,
		Challenge: values.Get(challengeKey),
	}
	if made, err := strconv.ParseInt(values.Get(workKey), workBase, 64); err == nil {
		place.Work = time.Unix(0, made).UTC()
	}
	if place.Chapter != "" || place.Challenge != "" {
		return Link{Place: place}, nil
	}
	tool := fragment
	if values.Has(toolKey) {
		tool = values.Get(toolKey)
	}
	if tool == course.EditorTool.String() { // a lesson file cannot name it
		place.Tool = course.EditorTool
	} else if place.Tool.UnmarshalText([]byte(tool)) != nil {
		return Link{}, ErrNowhere
	}
	return Link{Place: place}, nil
}

// ErrNowhere is the error for a link to a place that the app does not have.
var ErrNowhere = text.LinkLeadsNowhere.Err()

var errDamaged = text.LinkIsDamaged.Err()

// pastedLink matches a fragment on a line that is no comment of a pattern file: alone, or at the end of an address.
var pastedLink = regexp.MustCompile(`(?m)^(?:[^#!\n][^#\n]*#|#)?((?:` +
	strings.Join([]string{chapterKey, challengeKey, toolKey, drawingKey}, "|") + `)=[!-~]*)`)

// Find returns the fragment of a link near the start of some pasted text, whatever address is in front of it.
func Find(pasted string) (fragment string, ok bool) {
	match := pastedLink.FindStringSubmatch(pasted[:min(len(pasted), 2*MaxLength)])
	if match == nil {
		return "", false
	}
	return match[1], true
}
