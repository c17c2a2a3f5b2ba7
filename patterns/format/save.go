package format

import (
	"io"

	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

var (
	noSuchFormat = phrase.New("the name does not say which format to write; end it with .rle, .cells, .lif or .txt",
		"ファイル名から保存形式がわかりません。名前の最後を.rle、.cells、.lif、.txtのどれかにしてください")
)

// Save writes p to path, in the format of its extension. If it fails, the old file stays whole.
// If that format cannot hold the world's rule or edge, lost is a sentence that says so.
func Save(fsys files.FS, path string, p patterns.Pattern) (lost phrase.Phrase, err error) {
	format, ok := For(path)
	if !ok {
		return lost, phrase.About(phrase.Plain(path), noSuchFormat.Err())
	}
	if err := fsys.Replace(path, func(w io.Writer) error { return Write(w, p, format) }); err != nil {
		return lost, err
	}
	return format.loses(p.World), nil
}
