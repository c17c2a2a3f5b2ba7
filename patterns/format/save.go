package format

import (
	"io"

	"lifelesson/engine"
	"lifelesson/patterns"
	"lifelesson/patterns/files"
	"lifelesson/patterns/phrase"
)

var (
	noSuchFormat = phrase.New(
		"the name does not say which format to write; end it with .rle, .mc, .cells, .lif, .txt, .csv or .json",
		"ファイル名から保存形式がわかりません。名前の最後を.rle、.mc、.cells、.lif、.txt、.csv、.jsonのどれかにしてください")
	notKept = phrase.New("A %v file does not keep %v. Save as .rle to keep everything.",
		"%v形式には%vが保存されません。すべて残すには.rleで保存してください。")
	lostRule      = phrase.New("the rule (%v)", "ルール（%v）")
	lostBoard     = phrase.New("the edge and size (%v, %vx%v)", "盤の端と大きさ（%v、%vx%v）")
	lostPlane     = phrase.New("the infinite plane", "無限の平面という設定")
	lostSeparator = phrase.New(" or ", "と")
)

// Save writes p to path, in the format of its extension. If it fails, the old file stays whole, and the error names path.
// If the format cannot hold the world's rule or edge, lost is a sentence that says so.
func Save(fsys files.FS, path string, p patterns.Pattern) (lost phrase.Phrase, err error) {
	f, ok := For(path)
	if !ok {
		return phrase.Phrase{}, phrase.About(phrase.Plain(path), noSuchFormat.Err())
	}
	err = fsys.Replace(path, func(w io.Writer) error { return Write(w, p, f) })
	if err != nil {
		return phrase.Phrase{}, err
	}
	return f.loses(p.World), nil
}

// loses says what would make w run differently after a trip through the format. It is empty if nothing would.
func (f Format) loses(w *engine.World) phrase.Phrase {
	if f == RLE {
		return phrase.Phrase{}
	}
	var lost []phrase.Phrase
	if w.Rule() != engine.Life && f != Macrocell {
		lost = append(lost, lostRule.With(w.Rule()))
	}
	space := w.Space()
	var opensOn engine.Space // the infinite plane
	if f == Squares {
		opensOn = squaresSpace(space.Size)
	}
	if space != opensOn {
		lost = append(lost, describeSpace(space))
	}
	if len(lost) == 0 {
		return phrase.Phrase{}
	}
	return notKept.With(extensions[f], phrase.Join(lostSeparator, lost...))
}

func describeSpace(space engine.Space) phrase.Phrase {
	if !space.HasSize() {
		return lostPlane
	}
	return lostBoard.With(space.Edge, space.Size.X, space.Size.Y)
}
