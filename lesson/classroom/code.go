package classroom

import (
	"crypto/rand"
	"math/big"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const (
	codeAlphabet = "23456789acdefhjkmnprtwxy" // none looks like another, in either case
	codeLength   = 6
)

// NewCode returns a random join code.
func NewCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // that reader never fails
		code[i] = codeAlphabet[n.Int64()]
	}
	return string(code)
}

// parseCode returns the code that was typed, in any case or width and with any spaces, if it could be one.
func parseCode(typed string) (code string, ok bool) {
	code = strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(typed)), ""))
	return code, len(code) == codeLength && strings.Trim(code, codeAlphabet) == ""
}
