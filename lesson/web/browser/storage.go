//go:build js

package main

import (
	"io/fs"
	"strings"
	"syscall"
	"syscall/js"
	"testing/fstest"
)

// storage is a store.Folder in the browser's localStorage, with one item for each file. All the store's files are text.
// It reads afresh each time, since other tabs write there too.
type storage struct{}

const keyPrefix = "lifelesson/"

func (storage) Open(path string) (fs.File, error) {
	if item := script.Call("load", keyPrefix+path); item.Type() == js.TypeString {
		return fstest.MapFS{path: {Data: []byte(item.String())}}.Open(path)
	}
	listing := fstest.MapFS{}
	keys := script.Call("keys", keyPrefix+strings.TrimPrefix(path+"/", "./"))
	for i := range keys.Length() {
		if name := strings.TrimPrefix(keys.Index(i).String(), keyPrefix); fs.ValidPath(name) {
			listing[name] = &fstest.MapFile{}
		}
	}
	return listing.Open(path)
}

func (storage) Write(path string, data []byte) error {
	return failure(path, script.Call("store", keyPrefix+path, string(data)))
}

func (storage) Remove(path string) error {
	return failure(path, script.Call("store", keyPrefix+path, nil))
}

// failure returns the error of a DOMException's name, or nil for none.
func failure(path string, name js.Value) error {
	switch name.String() {
	case "":
		return nil
	case "QuotaExceededError":
		return &fs.PathError{Op: "write", Path: path, Err: syscall.ENOSPC}
	}
	return &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
}
