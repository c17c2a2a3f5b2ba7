package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifelesson/lesson/handout"
	"lifelesson/lesson/scene"
	"lifelesson/lesson/text"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// autoCaption is the value of --caption that leaves the words to the program.
const autoCaption = "auto"

// maxCaption is the most columns in a caption: about three lines of a slide.
const maxCaption = 300

// pictureOutput is what a flag of a picture needs.
const pictureOutput = "-o FILE.svg|png|gif"

// pictureFlags holds the flags that only a picture takes.
type pictureFlags struct {
	counts  scene.Counts
	cell    int
	speed   int
	caption string
}

func (p *program) addPictureFlags(command *cobra.Command, picture *pictureFlags) {
	flags := command.Flags()
	counts := oneOf(&picture.counts, scene.NoCounts, scene.LiveCounts, scene.FateCounts, scene.AllCounts)
	flags.Var(counts, "counts", p.localize(text.PictureCountsFlag))
	flags.Lookup("counts").NoOptDefVal = scene.FateCounts.String()
	flags.Var(upTo(&picture.cell, handout.MaxCell), "cell", p.localize(text.PictureCellFlag))
	flags.Var(upTo(&picture.speed, handout.MaxSpeed), "speed", p.localize(text.PictureSpeedFlag))
	flags.Var(parsed(&picture.caption, "TEXT|auto", parseCaption), "caption", p.localize(text.PictureCaptionFlag))
}

func parseCaption(caption string) (string, error) {
	if text.Width(caption) > maxCaption {
		return "", text.CaptionTooLong.With(maxCaption, maxCaption/2).Err()
	}
	return caption, nil
}

// checkPictureFlags refuses a flag that the output would ignore. A command names those that it adds of its own.
func checkPictureFlags(flags *pflag.FlagSet, path string, own ...string) error {
	if !handout.IsPicture(path) {
		if err := refuseFlags(flags, pictureOutput, append(own, "counts", "cell", "caption")...); err != nil {
			return err
		}
	}
	if !handout.IsAnimation(path) {
		return refuseFlags(flags, "-o FILE.gif", "speed")
	}
	return nil
}

// newPicture returns the bare picture of a pattern as it starts.
func (p *program) newPicture(pattern patterns.Pattern, flags pictureFlags) handout.Picture {
	picture := handout.Picture{
		Board:   scene.NewBoard(pattern.World),
		Palette: p.options.Theme.Palette(),
		Title:   titleOf(pattern),
		Cell:    flags.cell,
		Speed:   flags.speed,
		Repeat:  p.repeat,
	}
	picture.Board.Counts = flags.counts
	return picture
}

// fixedCaption returns a caption that is the same at every generation.
func fixedCaption(words phrase.Phrase) func(int) phrase.Phrase {
	return func(int) phrase.Phrase { return words }
}

// nameOf returns a pattern's title, in both languages if the catalog knows it.
func nameOf(pattern patterns.Pattern) phrase.Phrase {
	if entry, known := patterns.Lookup(pattern.Name); known {
		return entry.Name
	}
	return phrase.Plain(titleOf(pattern))
}
