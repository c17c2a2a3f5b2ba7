package tomlfile

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lineOf returns the line of a key such as "page.2.choice.0.reply", or of the nearest table that holds it, or 0.
func (f File) lineOf(path string) int {
	offsets := f.offsets()
	for path != "" {
		if offset, ok := offsets[path]; ok {
			return 1 + bytes.Count(f.data[:offset], []byte("\n"))
		}
		path = path[:max(0, strings.LastIndex(path, "."))]
	}
	return 0
}

// offsets finds where each key and table first appears.
func (f File) offsets() map[string]uint32 {
	offsets, lengths, table := map[string]uint32{}, map[string]int{}, ""
	var parser unstable.Parser
	for parser.Reset(f.data); parser.NextExpression(); {
		node, path := parser.Expression(), ""
		if node.Kind == unstable.KeyValue {
			path = table
		}
		for keys := node.Key(); keys.Next(); {
			path = strings.TrimPrefix(path+"."+string(keys.Node().Data), ".")
			if node.Kind == unstable.ArrayTable && keys.IsLast() {
				lengths[path]++
			}
			for _, name := range []string{path, path + "." + strconv.Itoa(lengths[path]-1)} {
				if _, seen := offsets[name]; !seen {
					offsets[name] = keys.Node().Raw.Offset
				}
			}
			if n := lengths[path]; n > 0 {
				path += "." + strconv.Itoa(n-1)
			}
		}
		if node.Kind != unstable.KeyValue {
			table = path
		}
	}
	return offsets
}
