package page

import (
	"bytes"
	"compress/gzip"
	"encoding/ascii85"
	"encoding/binary"
	"errors"
	"strings"
)

// The parts of WebAssembly's binary format that mergeData reads.
const (
	wasmHeaderSize   = 8
	dataSection      = 11
	dataCountSection = 12
	segmentStart     = "\x00\x41" // for memory 0, at the constant address that follows
	addressEnd       = "\x0b"
)

// pack returns WebAssembly as short text that a script element can hold. static/start.js undoes it.
func pack(wasm []byte) (string, error) {
	var zipped bytes.Buffer
	zipper, err := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	if err != nil {
		return "", err
	}
	_, err = zipper.Write(mergeData(wasm))
	err = errors.Join(err, zipper.Close())
	return encode(zipped.Bytes()), err
}

// encode returns data in Ascii85, which adds a quarter where Base64 adds a third. It writes "v" for "<", which could end
// the element, and does without the short form of zero.
func encode(data []byte) string {
	encoded := make([]byte, ascii85.MaxEncodedLen(len(data)))
	length := ascii85.Encode(encoded, data)
	return strings.NewReplacer("<", "v", "z", "!!!!!").Replace(string(encoded[:length]))
}

// mergeData returns the same program with its data in one segment. Go's linker leaves out runs of zeros by making up to
// 100,000 segments, whose addresses zip far worse than the zeros would. A program in any other form comes back unchanged.
func mergeData(wasm []byte) []byte {
	merged := bytes.Clone(wasm[:wasmHeaderSize])
	sections := bytes.NewBuffer(wasm[wasmHeaderSize:])
	for sections.Len() > 0 {
		id := sections.Next(1)[0]
		body := sections.Next(readNumber(sections))
		switch id {
		case dataCountSection:
			return wasm
		case dataSection:
			memory, ok := memoryOf(bytes.NewBuffer(body))
			if !ok {
				return wasm
			}
			body = appendSized([]byte("\x01"+segmentStart+"\x00"+addressEnd), memory) // one segment, at 0
		}
		merged = appendSized(append(merged, id), body)
	}
	return merged
}

// memoryOf returns the memory that a data section fills, from address 0.
func memoryOf(section *bytes.Buffer) (memory []byte, ok bool) {
	for range readNumber(section) {
		if string(section.Next(len(segmentStart))) != segmentStart {
			return nil, false
		}
		address := readNumber(section)
		section.Next(len(addressEnd))
		data := section.Next(readNumber(section))
		missing := max(0, address+len(data)-len(memory))
		memory = append(memory, make([]byte, missing)...)
		copy(memory[address:], data)
	}
	return memory, true
}

// readNumber reads a count, a size or an address.
func readNumber(in *bytes.Buffer) int {
	number, size := binary.Uvarint(in.Bytes())
	in.Next(size)
	return int(number)
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
