package command

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// startError says why a program did not start, and what to type instead.
func startError(name string, err error) error {
	_, statErr := os.Stat(name)
	language, isSource := LanguageOf(name)
	switch {
	case statErr == nil && isSource:
		return text.NeedsInterpreter.With(name, language.CommandLine(name)).Err()
	case statErr == nil && filepath.Base(name) == name && errors.As(err, new(*exec.Error)):
		return text.NeedsFolder.With(name, "."+string(filepath.Separator)+name).Err()
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EISDIR):
		return text.NotAProgram.With(name).Err()
	case !errors.Is(err, exec.ErrNotFound) && !errors.Is(statErr, fs.ErrNotExist):
		return text.CannotStart.With(name, phrase.Of(err)).Err()
	case strings.Contains(name, " "):
		return text.NoSuchProgramQuoted.With(name).Err()
	}
	return text.NoSuchProgram.With(name).Err()
}
