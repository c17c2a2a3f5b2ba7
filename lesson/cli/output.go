package cli

import (
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lifelesson/lesson/handout"
	"lifelesson/lesson/text"
	"lifelesson/patterns/format"
	"lifelesson/patterns/phrase"
)

// outputFlags holds -o and --force.
type outputFlags struct {
	path  string // empty for no file
	force bool
}

func (p *program) addOutputFlags(command *cobra.Command, output *outputFlags, help phrase.Phrase) {
	command.Flags().StringVarP(&output.path, "output", "o", "", p.localize(help))
	command.Flags().BoolVar(&output.force, "force", false, p.localize(text.ForceFlag))
}

// refuseFlags fails at the first of some flags that was given, and says what it needs.
func refuseFlags(flags *pflag.FlagSet, needs string, names ...string) error {
	for _, name := range names {
		if flags.Changed(name) {
			return text.FlagNeeds.With(name, needs).Err()
		}
	}
	return nil
}

// checkReplace fails if writing the output would lose someone's work: the SOURCE, or a file that is not an earlier
// result of the same kind, as isEarlier tells from its start. Other faults in the path are left for the writing to report.
func (p *program) checkReplace(output outputFlags, source string, isEarlier func(path string, head []byte) bool) error {
	if output.force && output.path == "" {
		return usageError{cause: text.FlagNeeds.With("force", "-o FILE").Err()}
	}
	old, err := os.Stat(output.path)
	if output.force || err != nil || !old.Mode().IsRegular() || old.Size() == 0 {
		return nil
	}
	if p.isSource(old, source) {
		return text.OutputIsSource.With(output.path).Err()
	}
	head, err := readHead(output.path)
	if err != nil {
		return phrase.About(phrase.Plain(output.path), err)
	}
	if !isEarlier(output.path, head) {
		return text.OutputIsForeign.With(output.path).Err()
	}
	return nil
}

// isPatternOrHandout reports whether a file that starts with head is a pattern, a picture or a worksheet that was saved to path.
func isPatternOrHandout(path string, head []byte) bool {
	return format.LooksSaved(path, head) || handout.LooksSaved(path, head)
}

// isSource reports whether a file is the SOURCE of some name, by any path or through stdin.
func (p *program) isSource(file fs.FileInfo, source string) bool {
	info, err := os.Stat(source)
	if stdin, isFile := p.stdin.(*os.File); source == "-" && isFile {
		info, err = stdin.Stat()
	}
	return err == nil && os.SameFile(file, info)
}

// readHead returns enough of the start of a file to tell its kind.
func readHead(path string) ([]byte, error) {
	const headBytes = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, headBytes))
}
