package files

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the text in r as UTF-8. If the text starts with a byte order mark, the mark names its encoding and
// is dropped. Otherwise fallback decodes it.
func Decode(r io.Reader, fallback transform.Transformer) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(fallback))
}

// NormalizeLineEnds returns text with LF for every line end. Text that has no CR is not copied.
func NormalizeLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	// CR CR LF is a CRLF that was converted twice. As two line ends, it would put an empty line after every line.
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}
