package widget

import (
	"github.com/charmbracelet/bubbles/progress"
	"github.com/muesli/termenv"
)

// ProgressBar returns a bar with a fraction of it filled, and no color.
func ProgressBar(fraction float64, width int, ascii bool) string {
	options := []progress.Option{progress.WithWidth(width), progress.WithoutPercentage(), progress.WithColorProfile(termenv.Ascii)}
	if ascii {
		options = append(options, progress.WithFillCharacters('#', '.'))
	}
	return progress.New(options...).ViewAs(fraction)
}
