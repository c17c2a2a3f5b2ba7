package phrase

import (
	"errors"
	"io/fs"
	"syscall"

	"lifelesson/engine"
)

// problem is an error that can be told in either language.
type problem struct {
	words Phrase
	cause error
}

func (p problem) Error() string { return p.words.In(English) }

func (p problem) Unwrap() error { return p.cause }

// Err returns the phrase as an error.
func (p Phrase) Err() error { return problem{words: p} }

// About puts the file or place that an error concerns in front of it.
func About(place Phrase, err error) error {
	if err == nil {
		return nil
	}
	return problem{Plain("%v: %v").With(place, Of(err)), err}
}

var causes = []problem{
	{New("no such file or folder; check the name", "ファイルかフォルダーが見つかりません。名前を確かめてください"), fs.ErrNotExist},
	{New("permission denied; choose another place", "アクセスが許可されていません。別の場所を選んでください"), fs.ErrPermission},
	{New("that disk is read-only; choose another place", "そのディスクは読み取り専用です。別の場所を選んでください"), syscall.EROFS},
	{New("that disk is full; choose another place", "そのディスクはいっぱいです。別の場所を選んでください"), syscall.ENOSPC},
	{New("that is a folder; name a file in it", "フォルダーです。中のファイルを指定してください"), syscall.EISDIR},
	{New("each side of a board must be from 1 to the limit of 16,384", "盤の一辺は1から上限の16,384までにしてください"), engine.ErrSize},
	{New("a cell is off the board, or past the coordinate limit of 10^12", "セルが盤の外か、座標の上限10^12の外にあります"), engine.ErrOutside},
	{New("the population has reached its limit of 10^18", "セルの数が上限の10^18に達しました"), engine.ErrTooManyCells},
	{New("the generation has reached its limit of 10^18", "世代が上限の10^18に達しました"), engine.ErrLastGeneration},
	{New("not a Life-like rule; write it like B3/S23", "ライフゲーム型のルールではありません。B3/S23のように書いてください"), engine.ErrRuleSyntax},
	{New("B0 rules fill all of empty space, and are not supported", "B0のルールは空のマスをすべて埋めてしまうため、使えません"), engine.ErrRuleB0},
}

var boardFull = New("the board has reached its limit of %v", "盤の大きさが上限の%vに達しました")

// Of words any error for a person.
func Of(err error) Phrase {
	if p, ok := errors.AsType[problem](err); ok {
		return p.words
	}
	if errors.Is(err, engine.ErrFull) {
		return boardFull.With(MemorySize(engine.MemoryLimit()))
	}
	for _, known := range causes {
		if errors.Is(err, known.cause) {
			return known.words
		}
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return Plain(err.Error())
}
