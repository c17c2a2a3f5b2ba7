package scene

import (
	"lifelesson/patterns/phrase"
)

// Listing is a short program, which stands beside the boards.
type Listing struct {
	Language CodeLanguage // empty if the lesson does not say
	Lines    []CodeLine
	Watch    []Variable
	Pickable bool // its lines answer the pointer
}

// CodeLine is one line of a listing. Its text is safe to print, and has no tabs.
type CodeLine struct {
	Number int // from 1; a mended line has that of the faulty one above it
	Text   string
	Mark   LineMark
}

// LineMark is how a line is singled out.
type LineMark uint8

// The marks of lines.
const (
	PlainLine  LineMark = iota
	LitLine             // the program is at it
	CursorLine          // Confirm would pick it
	FaultyLine
	MendedLine
)

// Mark singles out the line with a number, if there is one.
func (l *Listing) Mark(mark LineMark, number int) {
	if number >= 1 && number <= len(l.Lines) {
		l.Lines[number-1].Mark = mark
	}
}

// Variable is a variable of a running program, as it is now.
type Variable struct {
	Name  string
	Value int
}

// CodeLanguage is a programming language, by the name that lesson files and records give it.
type CodeLanguage string

// The programming languages.
const (
	Python     CodeLanguage = "python"
	JavaScript CodeLanguage = "javascript"
)

// CodeLanguages lists those that a learner can choose from. The first is the default.
var CodeLanguages = []CodeLanguage{Python, JavaScript}

func (l CodeLanguage) String() string { return string(l) }

// UnmarshalText reads the name of a programming language.
func (l *CodeLanguage) UnmarshalText(name []byte) (err error) {
	*l, err = phrase.Pick(string(name), CodeLanguages...)
	return err
}

// Title returns the language's name on screen.
func (l CodeLanguage) Title() phrase.Phrase {
	return phrase.Plain(map[CodeLanguage]string{Python: "Python", JavaScript: "JavaScript"}[l])
}

// Other returns the language that is not l.
func (l CodeLanguage) Other() CodeLanguage {
	if l == JavaScript {
		return Python
	}
	return JavaScript
}

// Editor is a program that the learner writes. The front end edits it as the app's text field.
type Editor struct {
	Name   phrase.Phrase // for a screen reader
	Source string
	Quotes []Quote // about the last check
}

// Quote is some lines of a program's input or output, to be shown as they are.
type Quote struct {
	Title phrase.Phrase
	Lines []string
}
