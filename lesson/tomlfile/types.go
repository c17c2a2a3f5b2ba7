package tomlfile

import (
	"cmp"
	"encoding"
	"reflect"
	"strings"
	"sync"
)

// anyType takes any value. It also stands for the type of an unknown key, which is reported elsewhere.
var anyType = reflect.TypeFor[any]()

// fieldType returns the type of a key in a table, or a list of tables, of type t. It is never a pointer.
// Like the decoder, it ignores case.
func fieldType(t reflect.Type, key string) reflect.Type {
	t = elementType(t)
	if t.Kind() == reflect.Map {
		return indirect(t.Elem())
	}
	return cmp.Or(fieldTypes(t)[strings.ToLower(key)], anyType)
}

// knownFieldTypes holds the results of fieldTypes, which every key of the course needs at each start.
var knownFieldTypes sync.Map

// fieldTypes returns the type of each field of t, by its key in small letters.
func fieldTypes(t reflect.Type) map[string]reflect.Type {
	known, _ := knownFieldTypes.Load(t)
	if types, ok := known.(map[string]reflect.Type); ok {
		return types
	}
	types := map[string]reflect.Type{}
	for _, field := range fieldsOf(t) {
		types[strings.ToLower(cmp.Or(tagName(field), field.Name))] = indirect(field.Type)
	}
	knownFieldTypes.Store(t, types)
	return types
}

// keysOf lists the keys that a document's toml tags name, at every depth.
func keysOf(t reflect.Type) []string {
	var keys []string
	for _, field := range fieldsOf(elementType(t)) {
		if key := tagName(field); key != "" {
			keys = append(keys, key)
			keys = append(keys, keysOf(field.Type)...)
		}
	}
	return keys
}

// fieldsOf returns the fields of t that the decoder can fill, those of embedded structs among them.
func fieldsOf(t reflect.Type) []reflect.StructField {
	if t.Kind() != reflect.Struct {
		return nil
	}
	var fields []reflect.StructField
	for _, field := range reflect.VisibleFields(t) {
		if field.IsExported() && tagName(field) != "-" {
			fields = append(fields, field)
		}
	}
	return fields
}

// tagName returns the key in a field's toml tag, if it has one.
func tagName(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
	return key
}

// textUnmarshaler returns a new value of type t, if t has an UnmarshalText method.
func textUnmarshaler(t reflect.Type) (encoding.TextUnmarshaler, bool) {
	return reflect.TypeAssert[encoding.TextUnmarshaler](reflect.New(t))
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

func isTable(t reflect.Type) bool { return t.Kind() == reflect.Struct || t.Kind() == reflect.Map }

// holdsKeys reports whether a header or a dotted key can lead into type t.
func holdsKeys(t reflect.Type) bool { return t == anyType || isTable(elementType(t)) }

// elementType returns what is inside any pointers and lists.
func elementType(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || isList(t) {
		t = t.Elem()
	}
	return t
}

// indirect returns what is behind any pointers.
func indirect(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}
