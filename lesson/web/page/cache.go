package page

import (
	"os"
	"path/filepath"
	"time"

	"lifelesson/patterns/files"
)

// cacheLife is how long a program is kept once another has been built. Each takes some megabytes.
const cacheLife = 24 * time.Hour

func cachePath(key string) (string, error) {
	folder, err := os.UserCacheDir()
	return filepath.Join(folder, "lifelesson", "web", key+".json"), err
}

func readCache(key string) (Program, error) {
	path, err := cachePath(key)
	if err != nil {
		return Program{}, err
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		return Program{}, err
	}
	return parseProgram(saved)
}

// writeCache keeps a program. A file appears whole or not at all, so runs at the same time need no lock.
func writeCache(key string, program Program) error {
	path, err := cachePath(key)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	removeOld(filepath.Dir(path))
	return files.Disk{}.Replace(path, program.Save)
}

// removeOld deletes what it can of the files that have outlived cacheLife.
func removeOld(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > cacheLife {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
