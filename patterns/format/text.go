package format

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"lifelesson/engine/parallel"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

// maxText is the limit on the bytes of a pattern's text, read or written.
const maxText = 64 << 20

const (
	readBufferBytes = 64 << 10
	gzipMagic       = "\x1f\x8b"
	dosEndOfFile    = "\x1a" // Ctrl+Z
)

var (
	inputTooLarge = phrase.New("the pattern's text is past the limit of 64 MiB; use a smaller pattern",
		"パターンのテキストが上限の64 MiBをこえています。もっと小さいパターンを使ってください")
	badGzip = phrase.New("the gzip data is damaged or cut short; fetch the file again",
		"gzipのデータが壊れているか、途中で切れています。ファイルを入手し直してください")
	badEncoding = phrase.New("%q is not an encoding; try utf-8, shift_jis, euc-jp or utf-16le",
		"%qという文字コードはありません。utf-8、shift_jis、euc-jp、utf-16leなどを指定してください")
)

// readText returns the text in r, unzipped, with LF for every line end. Bad bytes read as U+FFFD.
func readText(r io.Reader, encodingName string) (string, error) {
	charset, err := lookupEncoding(encodingName)
	if err != nil {
		return "", err
	}
	unzipped, wasZipped, err := gunzip(r)
	if err != nil {
		return "", err
	}
	// Decoding can shrink the text or triple it, so both sides of it are limited.
	raw := &io.LimitedReader{R: unzipped, N: maxText + 1}
	decoded := files.Decode(raw, charset.NewDecoder())
	data, err := io.ReadAll(io.LimitReader(files.Yielding(decoded), maxText+1))
	switch {
	case err != nil && wasZipped:
		return "", badGzip.Err()
	case err != nil:
		return "", err
	case raw.N == 0 || len(data) > maxText:
		return "", inputTooLarge.Err()
	}
	// Nothing else holds data, and a copy would cost more than reading the file did.
	text := unsafe.String(unsafe.SliceData(data), len(data))
	parallel.Yield()
	text = strings.TrimRight(text, dosEndOfFile)
	return files.NormalizeLineEnds(text), nil
}

// lookupEncoding takes the names that web pages use. The empty name is UTF-8.
func lookupEncoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return unicode.UTF8, nil
	}
	charset, known := namedEncoding(name)
	if !known {
		return nil, badEncoding.With(name).Err()
	}
	return charset, nil
}

// gunzip unzips r if it is gzipped.
func gunzip(r io.Reader) (unzipped io.Reader, wasZipped bool, err error) {
	buffered := bufio.NewReaderSize(r, readBufferBytes)
	start, err := buffered.Peek(len(gzipMagic))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, false, err
	}
	if string(start) != gzipMagic {
		return buffered, false, nil
	}
	unzipped, err = gzip.NewReader(buffered)
	if err != nil {
		return nil, true, badGzip.Err()
	}
	return unzipped, true, nil
}
