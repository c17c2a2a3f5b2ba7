package course

import (
	"io/fs"
	"maps"
	"slices"
	"testing/fstest"
)

// Bundle is a teacher's lesson and the files that it names, to be opened away from its folder.
type Bundle struct {
	Name  string            `json:"name"`  // of the lesson file
	Files map[string][]byte `json:"files"` // by path inside the folder
}

// NewBundle reads a teacher's lesson file, as [Open] does. It takes nothing from the folder that the lesson does not name.
func NewBundle(path string) (*Bundle, error) {
	folder, name, err := openFolder(path)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	chapter, err := loadOwn(folder.FS(), name)
	if err != nil {
		return nil, err
	}
	bundle := &Bundle{Name: name, Files: map[string][]byte{}}
	for _, file := range append(slices.Collect(maps.Keys(chapter.library.files)), name) {
		bundle.Files[file], err = folder.ReadFile(file)
		if err != nil {
			return nil, err
		}
	}
	return bundle, nil
}

// Open returns the chapter that [Open] returns for the lesson's file.
func (b *Bundle) Open() (*Chapter, error) { return loadOwn(b.folder(), b.Name) }

func (b *Bundle) folder() fs.FS {
	folder := fstest.MapFS{}
	for path, data := range b.Files {
		folder[path] = &fstest.MapFile{Data: data}
	}
	return folder
}
