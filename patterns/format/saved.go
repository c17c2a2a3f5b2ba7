package format

import "regexp"

// signatures match the start of what Write writes, which may be cut anywhere after its first lines.
var signatures = map[Format]*regexp.Regexp{
	RLE:       regexp.MustCompile(`^#CXRLE Pos=-?\d+,-?\d+ Gen=-?\d+`),
	Macrocell: regexp.MustCompile(`^\[M2\] \(lifelesson\)`),
	Plaintext: regexp.MustCompile(`^(!.*\r?\n)*[.O][.O\r\n]*$`),
	Life106:   regexp.MustCompile(`^#Life 1\.06\r?\n[-\d \r\n]*$`),
	Squares:   regexp.MustCompile(`^[■□\x{3000}\r\n]*\x{FFFD}{0,2}$`), // a cut character reads as U+FFFD
	CSV:       regexp.MustCompile(`^(?:[01](?:\.0)?[,\n])*[01]?$`),
	JSON:      regexp.MustCompile(`^\[\n  \[[01][01.,\[\] \n]*$`),
}

// LooksSaved reports whether a file that starts with head looks like one that Save wrote to path.
// It is stricter than Read, so that it passes over notes, and most patterns that were typed or downloaded.
func LooksSaved(path string, head []byte) bool {
	f, ok := For(path)
	return ok && signatures[f].Match(head)
}
