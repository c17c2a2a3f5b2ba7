//go:build !js

package format

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

func namedEncoding(name string) (charset encoding.Encoding, known bool) {
	charset, err := htmlindex.Get(name)
	return charset, err == nil
}
