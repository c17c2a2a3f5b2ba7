package link

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math/big"
	"strings"

	"lifelesson/lesson/text"
	"lifelesson/patterns"
)

// version is the first character of a drawing.
const version = '1'

// Letters and digits alone are safe from chat apps, which take '_' for italics and leave a last '-' out of the link.
const base = 62

// How a body is packed. Neither is 0, which a number would lose from its front.
const (
	plain    = 1
	deflated = 2
)

// Drawing returns the fragment that carries a pattern's cells, rule, edge, size and name.
func Drawing(pattern patterns.Pattern) (string, error) {
	body, ok := writeBody(pattern)
	if !ok {
		return "", text.TooLargeForLink.Err()
	}
	data := pack(body)
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	fragment := drawingKey + "=" + string(version) + new(big.Int).SetBytes(data).Text(base)
	if len(fragment) > MaxLength {
		return "", text.TooLargeForLink.Err()
	}
	return fragment, nil
}

// pack deflates a body, if that makes it shorter.
func pack(body []byte) []byte {
	packed := bytes.NewBuffer([]byte{deflated})
	w, _ := flate.NewWriter(packed, flate.DefaultCompression) // the level is sound, and a buffer takes every write
	_, _ = w.Write(body)
	_ = w.Close()
	if packed.Len() <= len(body) {
		return packed.Bytes()
	}
	return append([]byte{plain}, body...)
}

func readDrawing(value string) (patterns.Pattern, error) {
	digits, known := strings.CutPrefix(value, string(version))
	if !known && value != "" && value[0] > version && value[0] <= '9' {
		return patterns.Pattern{}, text.LinkIsTooNew.Err()
	}
	number, isNumber := new(big.Int).SetString(digits, base)
	if !known || !isNumber {
		return patterns.Pattern{}, errDamaged
	}
	data := number.Bytes()
	end := len(data) - crc32.Size
	if end < 1 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return patterns.Pattern{}, errDamaged
	}
	body, ok := unpack(data[:end])
	if !ok {
		return patterns.Pattern{}, errDamaged
	}
	return readBody(body)
}

func unpack(data []byte) (body []byte, ok bool) {
	if data[0] != deflated {
		return data[1:], data[0] == plain
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data[1:])), maxBody+1))
	return body, err == nil && len(body) <= maxBody
}
