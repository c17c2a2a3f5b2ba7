package format

import "golang.org/x/text/encoding"

// namedEncoding knows none. Only the command line can name one, and their tables would add an eighth to a web page.
func namedEncoding(string) (charset encoding.Encoding, known bool) { return nil, false }
