package sourcetest

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"lifelesson/lesson/course"
	"lifelesson/patterns"
	"lifelesson/patterns/phrase"
)

// constructors gives, for each function that declares a message, how many of its last arguments are texts.
// The last of those is the Japanese.
var constructors = map[string]int{
	"phrase.New": 2, "text.say": 2, "text.keyed": 2,
	"text.rich": 2, "text.fated": 2, "text.counted": 3,
}

// messageChecker finds the faults in the messages of some files, and in their uses.
type messageChecker struct {
	declared map[string][]string // the texts in each package-level variable, by package.Name
	filled   map[ast.Node]bool   // the expressions that With or Of is called on
	messages int
	faults   []string
}

func checkMessages(files []sourceFile) *messageChecker {
	c := &messageChecker{declared: map[string][]string{}, filled: map[ast.Node]bool{}}
	for _, file := range files {
		c.noteVariables(file.syntax)
	}
	for _, file := range files {
		pkg := file.syntax.Name.Name
		for _, declaration := range file.syntax.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && constructors[pkg+"."+function.Name.Name] > 0 {
				continue // it passes on texts that are checked where it is called
			}
			ast.Inspect(declaration, func(node ast.Node) bool { return c.visit(pkg, node) })
		}
	}
	return c
}

func (c *messageChecker) report(node ast.Node, format string, args ...any) {
	c.faults = append(c.faults, positions.Position(node.Pos()).String()+": "+fmt.Sprintf(format, args...))
}

// nameOf returns package.Name for a name used in a package, or "".
func nameOf(pkg string, node ast.Node) string {
	switch node := node.(type) {
	case *ast.Ident:
		return pkg + "." + node.Name
	case *ast.SelectorExpr:
		if other, ok := node.X.(*ast.Ident); ok {
			return other.Name + "." + node.Sel.Name
		}
	}
	return ""
}

// literal returns the value of a string literal, or "" for anything else.
func literal(expression ast.Expr) string {
	if pair, isPair := expression.(*ast.KeyValueExpr); isPair {
		expression = pair.Value
	}
	basic, ok := expression.(*ast.BasicLit)
	if !ok || basic.Kind != token.STRING {
		return ""
	}
	text, _ := strconv.Unquote(basic.Value) // it has been parsed
	return text
}

// textsOf returns the texts of a node that declares a message, or nil. One that is not a literal counts as empty.
func textsOf(pkg string, node ast.Node) []string {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	var texts []string
	for _, arg := range call.Args[len(call.Args)-constructors[nameOf(pkg, call.Fun)]:] {
		texts = append(texts, literal(arg))
	}
	return texts
}

func (c *messageChecker) noteVariables(file *ast.File) {
	pkg := file.Name.Name
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok || group.Tok != token.VAR {
			continue
		}
		for _, spec := range group.Specs {
			variable, _ := spec.(*ast.ValueSpec)
			name := nameOf(pkg, variable.Names[0])
			c.filled[variable.Names[0]] = true // to declare it is not to use it
			for node := range ast.Preorder(variable) {
				c.declared[name] = append(c.declared[name], textsOf(pkg, node)...)
			}
		}
	}
}

// visit checks one node, and reports whether to go on to its children.
func (c *messageChecker) visit(pkg string, node ast.Node) bool {
	switch node := node.(type) {
	case *ast.CallExpr:
		if texts := textsOf(pkg, node); texts != nil {
			c.checkDeclaration(node, texts)
		}
		c.checkCall(pkg, node)
	case *ast.CompositeLit:
		c.checkLiteral(pkg, node)
	case *ast.KeyValueExpr:
		c.filled[node.Key] = true // a field's name
	case *ast.SelectorExpr:
		c.filled[node.Sel] = true
		c.checkUse(pkg, node)
	case *ast.Ident:
		c.checkUse(pkg, node)
	}
	return true
}

var blankSyntax = regexp.MustCompile(`%(?:\[(\d)\])?([-+.\d]*[a-zA-Z%])`)

// blanksOf returns the verb that a text has for each argument, counted from 1.
func blanksOf(text string) map[int]string {
	blanks := map[int]string{}
	argument := 1
	for _, match := range blankSyntax.FindAllStringSubmatch(text, -1) {
		if match[2] == "%" {
			continue
		}
		if match[1] != "" {
			argument = int(match[1][0] - '0')
		}
		blanks[argument] = match[2]
		argument++
	}
	return blanks
}

func hasWords(text string) bool {
	return strings.ContainsFunc(blankSyntax.ReplaceAllString(text, ""), unicode.IsLetter)
}

func (c *messageChecker) checkDeclaration(node ast.Node, texts []string) {
	c.messages++
	japanese := texts[len(texts)-1]
	for _, english := range texts[:len(texts)-1] {
		switch {
		case english == "" || japanese == "":
			c.report(node, "a language is missing")
		case english == japanese && strings.ContainsFunc(blankSyntax.ReplaceAllString(english, ""), unicode.IsUpper):
			c.report(node, "a language is only a copy")
		case !maps.Equal(blanksOf(english), blanksOf(japanese)):
			c.report(node, "the languages have different blanks")
		case len(texts) > 2 && len(blanksOf(english)) != 1:
			c.report(node, "a counted message has one blank")
		}
	}
}

// checkLiteral finds words that get round the constructors.
func (c *messageChecker) checkLiteral(pkg string, composite *ast.CompositeLit) {
	if name := nameOf(pkg, composite.Type); name != "phrase.Phrase" && name != "text.Phrase" && name != "phrase.Counted" {
		return
	}
	for _, element := range composite.Elts {
		if hasWords(literal(element)) {
			c.report(composite, "declare a message with phrase.New")
		}
	}
}

// checkCall compares the arguments of With to the blanks of its message, or of every message in its table.
func (c *messageChecker) checkCall(pkg string, call *ast.CallExpr) {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || method.Sel.Name != "With" && method.Sel.Name != "Of" {
		return
	}
	receiver := tableOf(method.X)
	c.filled[receiver] = true
	if method.Sel.Name == "Of" {
		return // the compiler counts its argument
	}
	texts := append(textsOf(pkg, receiver), c.declared[nameOf(pkg, receiver)]...)
	if plain, ok := receiver.(*ast.CallExpr); ok && nameOf(pkg, plain.Fun) == "phrase.Plain" {
		texts = []string{literal(plain.Args[0])}
	}
	if len(texts) == 0 {
		c.report(call, "call With on the message itself, so that it can be checked")
	}
	for _, text := range texts {
		if !takes(text, len(call.Args)) {
			c.report(call, "%d arguments for %q", len(call.Args), text)
			return
		}
	}
}

// tableOf returns an expression without its indexes.
func tableOf(expression ast.Expr) ast.Expr {
	if index, ok := expression.(*ast.IndexExpr); ok {
		return tableOf(index.X)
	}
	return expression
}

// takes reports whether a text has a blank for each of n arguments, and no others.
func takes(text string, n int) bool {
	blanks := blanksOf(text)
	for argument := range n {
		delete(blanks, argument+1)
	}
	return len(blanks) == 0 && len(blanksOf(text)) == n
}

// checkUse finds a message that is used with its blanks left open.
func (c *messageChecker) checkUse(pkg string, use ast.Expr) {
	for _, text := range c.declared[nameOf(pkg, use)] {
		if !c.filled[use] && !takes(text, 0) {
			c.report(use, "0 arguments for %q", text)
			return
		}
	}
}

func TestEveryMessageHasBothLanguagesAndItsArguments(t *testing.T) {
	c := checkMessages(sourceFiles(t))
	for _, fault := range c.faults {
		t.Error(fault)
	}
	if c.messages < 500 {
		t.Errorf("only %d messages were found", c.messages)
	}
}

func TestTheCheckFindsEachKindOfFault(t *testing.T) {
	const messages = `
		var one = phrase.New("line %v", "%v行目")
		var table = []Phrase{phrase.New("%v", "%v"), phrase.New("%v, %v", "%v、%v")}
	`
	for code, want := range map[string]string{
		`_ = one.With(1)`: "",
		`_ = phrase.New("%v of %v", "%[2]v中%[1]v").With(1, 2)`: "",
		`_ = phrase.New("bad", "")`:                            "a language is missing",
		`_ = phrase.New("Bad", "Bad")`:                         "only a copy",
		`_ = phrase.New("%v of %v", "%[2]v中")`:                 "different blanks",
		`_ = phrase.New("%q", "%v")`:                           "different blanks",
		`_ = phrase.Phrase{EN: "bad"}`:                         "declare a message",
		`_ = one.With(1, 2)`:                                   "2 arguments",
		`_ = one.With()`:                                       "0 arguments",
		`_ = one.Err()`:                                        "0 arguments",
		`_ = table[0].With(1)`:                                 "1 arguments",
		`_ = phrase.Plain("%v").With(1, 2)`:                    "2 arguments",
		`_ = func(p Phrase) { p.With(1) }`:                     "on the message itself",
	} {
		faults := checkMessages([]sourceFile{parse(t, "sample.go", "package sample\n"+messages+"var "+code)}).faults
		if got := strings.Join(faults, "\n"); !strings.Contains(got, want) || (want == "") != (got == "") {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestTheCatalogAndTheCourseHaveBothLanguages(t *testing.T) {
	expectBoth := func(place string, words phrase.Phrase) {
		if words.EN == "" || words.JA == "" {
			t.Errorf("%s has %q and %q", place, words.EN, words.JA)
		}
	}
	for _, entry := range patterns.Catalog() {
		expectBoth(entry.ID, entry.Name)
		expectBoth(entry.ID, entry.Notice)
	}
	chapters, err := course.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	challenges, err := course.Challenges()
	if err != nil {
		t.Fatal(err)
	}
	// Once a title has two languages, the content check holds every text of its chapter to that.
	for _, chapter := range append(chapters, challenges...) {
		expectBoth(chapter.ID, chapter.Title)
		if chapter.Title.EN == chapter.Title.JA {
			t.Errorf("the title of %s has one language", chapter.ID)
		}
	}
}
