package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"lifelesson/engine"
	"lifelesson/lesson/course"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// value is a flag that a function reads.
type value struct {
	syntax string
	set    func(string) error
}

func (v value) Set(s string) error { return v.set(s) }

func (v value) Type() string { return v.syntax }

func (value) String() string { return "" }

func oneOf[T fmt.Stringer](target *T, options ...T) value {
	var names []string
	for _, option := range options {
		names = append(names, option.String())
	}
	return value{strings.Join(names, "|"), func(s string) error {
		picked, err := phrase.Pick(s, options...)
		if err == nil {
			*target = picked
		}
		return err
	}}
}

// optional returns a flag that leaves its target nil unless it is given.
func optional[T any](target **T, syntax string, parse func(string) (T, error)) value {
	return value{syntax, func(s string) error {
		parsed, err := parse(s)
		*target = &parsed
		return err
	}}
}

// count returns a flag for a number from 0 up.
func count(target *int) value {
	return value{"N", func(s string) (err error) {
		if *target, err = text.ParseNumber(s); err != nil || *target < 0 {
			return text.BadCount.With(s).Err()
		}
		return nil
	}}
}

// upTo returns a flag for a number from 1 to most.
func upTo(target *int, most int) value {
	return value{"N", func(s string) (err error) {
		*target, err = text.NumberIn(s, 1, most)
		return err
	}}
}

// source holds the flags that go with a SOURCE.
type source struct {
	placement patterns.Placement
	encoding  string
}

func (p *program) sourceFlags(command *cobra.Command) *source {
	s, flags := &source{}, command.Flags()
	flags.Var(optional(&s.placement.Edge, "dead|wrap|infinite", patterns.ParseEdge), "edge", p.say(text.EdgeFlag))
	flags.Var(optional(&s.placement.Size, "WxH", patterns.ParseSize), "size", p.say(text.SizeFlag))
	flags.Var(optional(&s.placement.At, "X,Y", course.ParseSquare), "at", p.say(text.AtFlag))
	flags.Var(optional(&s.placement.Rule, "B3/S23", engine.ParseRule), "rule", p.say(text.RuleFlag))
	flags.StringVar(&s.encoding, "encoding", "", p.say(text.EncodingFlag))
	return s
}

// open reads the SOURCE in args, or the tutorial, and puts it in the world that the flags describe.
func (p *program) open(s *source, args []string) (patterns.Pattern, error) {
	name := append(args, "tutorial")[0]
	pattern, err := format.Open(name, p.stdin, s.encoding)
	if err != nil {
		return pattern, err
	}
	pattern.World, err = s.placement.Apply(pattern.World)
	return pattern, phrase.About(phrase.Plain(name), err)
}
