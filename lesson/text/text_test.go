package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestWrapKeepsTheJapaneseRulesAtEveryWidth(t *testing.T) {
	const s = "空きマスのとなりが「ちょうど3個」なら、そこに新しいセル（E4、F4）が生まれます。Supercalifragilistic words, too!"
	for width := 10; width < 70; width++ {
		whole := ""
		for _, line := range Wrap(s, width) {
			whole += line.Text
			if Width(line.Text) > width || strings.IndexAny(line.Text, "、。」）ょ") == 0 || strings.HasSuffix(line.Text, "「") {
				t.Errorf("width %d: bad line %q", width, line.Text)
			}
		}
		if strings.ReplaceAll(whole, " ", "") != strings.ReplaceAll(s, " ", "") {
			t.Errorf("width %d lost text: %q", width, whole)
		}
	}
}

func TestEveryPhraseHasBothLanguagesWithTheSameBlanks(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	verbs, phrases := regexp.MustCompile(`%(\[\d\])?[.\d+]*[a-z]`), 0
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, _ := node.(*ast.CallExpr)
			if call == nil {
				continue
			}
			if function, _ := call.Fun.(*ast.Ident); function == nil || function.Name != "say" && function.Name != "counted" {
				continue
			}
			phrases++
			en, ja := call.Args[0].(*ast.BasicLit).Value, call.Args[len(call.Args)-1].(*ast.BasicLit).Value
			indexed := strings.Contains(en+ja, "%[")
			if len(en) == 2 || len(ja) == 2 || !indexed && len(verbs.FindAllString(en, -1)) != len(verbs.FindAllString(ja, -1)) {
				t.Errorf("%s: %s and %s do not match", name, en, ja)
			}
		}
	}
	if phrases == 0 {
		t.Error("found no phrases")
	}
}

func TestWrapKeepsJapaneseWordsWhole(t *testing.T) {
	for width := 42; width < 60; width++ {
		for _, line := range Wrap("ここでは最初のグライダーが12世代ごとに現れるので、クリックして調べましょう。", width)[1:] {
			if first := []rune(line.Text)[0]; !strings.ContainsRune("最グ1現ク調", first) {
				t.Errorf("width %d: a line starts %q", width, line.Text)
			}
		}
	}
}
