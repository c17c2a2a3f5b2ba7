package tomlfile

import (
	"reflect"

	"github.com/pelletier/go-toml/v2/unstable"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// This file walks a parsed file beside the Go type that it is decoded into, by the decoder's own rules.

// checkTypes returns the fault of the first header or value that does not suit the document's type, or nil.
func (f File) checkTypes(document reflect.Type) error {
	table := document // the type of the last header
	var parser unstable.Parser
	parser.Reset(f.data)
	for parser.NextExpression() {
		expression := parser.Expression()
		var err error
		if expression.Kind == unstable.KeyValue {
			err = f.checkKeyValue(expression, table)
		} else {
			table, err = f.checkHeader(expression, document)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkHeader returns the type of the table that a [header] or [[header]] opens.
func (f File) checkHeader(header *unstable.Node, document reflect.Type) (reflect.Type, error) {
	t := document
	keys := header.Key()
	for keys.Next() {
		key := keys.Node()
		t = fieldType(t, string(key.Data))
		needsList := header.Kind == unstable.ArrayTable && keys.IsLast()
		if !holdsKeys(t) || (needsList && !isList(t) && t != anyType) {
			return nil, f.faultAt(f.lineAt(key.Raw.Offset), text.WrongBrackets.Err())
		}
	}
	return t, nil
}

// checkKeyValue checks "key = value" in a table of type t.
func (f File) checkKeyValue(pair *unstable.Node, t reflect.Type) error {
	var key *unstable.Node
	keys := pair.Key()
	for keys.Next() {
		key = keys.Node()
		t = fieldType(t, string(key.Data))
		if !keys.IsLast() && !holdsKeys(t) {
			return f.faultAt(f.lineAt(key.Raw.Offset), wrongType(key, t))
		}
	}
	return f.checkValue(key, pair.Value(), t)
}

// checkValue checks the value of key, or one element of it, against the type t.
func (f File) checkValue(key, value *unstable.Node, t reflect.Type) error {
	var err error
	switch field, takesText := textUnmarshaler(t); {
	case takesText && isText(value.Kind):
		// The decoder keeps only the English of this error, and never asks at all if it can store the value as it is.
		err = field.UnmarshalText(value.Data)
	case t == anyType || isNative(value.Kind, t):
		return f.checkChildren(key, value, t)
	default:
		err = wrongType(key, t)
	}
	if err == nil {
		return nil
	}
	// An element may be lines below its key. The parser gives an array no offset.
	return f.faultAt(f.lineAt(max(key.Raw.Offset, value.Raw.Offset)), err)
}

// checkChildren checks the elements of an array, or the pairs of an inline table. Other values have no children.
func (f File) checkChildren(key, value *unstable.Node, t reflect.Type) error {
	children := value.Children()
	for children.Next() {
		var err error
		if value.Kind == unstable.InlineTable {
			err = f.checkKeyValue(children.Node(), t)
		} else if isList(t) {
			err = f.checkValue(key, children.Node(), indirect(t.Elem()))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isNative reports whether the decoder stores a kind of value straight into type t, without calling UnmarshalText.
func isNative(kind unstable.Kind, t reflect.Type) bool {
	zero := reflect.Zero(t)
	switch kind {
	case unstable.String:
		return t.Kind() == reflect.String
	case unstable.Bool:
		return t.Kind() == reflect.Bool
	case unstable.Integer:
		return zero.CanInt() || zero.CanUint() || zero.CanFloat()
	case unstable.Float:
		return zero.CanFloat()
	case unstable.Array:
		return isList(t)
	case unstable.InlineTable:
		return isTable(t)
	default:
		return false // none of the program's files holds a date or a time
	}
}

// isText reports whether the decoder offers a kind of value to UnmarshalText.
func isText(kind unstable.Kind) bool {
	return kind == unstable.String || kind == unstable.Bool || kind == unstable.Integer || kind == unstable.Float
}

func wrongType(key *unstable.Node, want reflect.Type) error {
	return text.WrongType.With(string(key.Data), describe(want)).Err()
}

// describe says how a value of type t is written.
func describe(t reflect.Type) phrase.Phrase {
	_, takesText := textUnmarshaler(t)
	switch {
	case takesText || t.Kind() == reflect.String:
		return text.AString
	case t.Kind() == reflect.Bool:
		return text.ABool
	case reflect.Zero(t).CanFloat():
		return text.ANumber
	case isList(t):
		return text.AList
	case isTable(t):
		return text.ATable
	}
	return text.AWholeNumber
}
