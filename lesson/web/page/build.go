package page

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"
)

const mainPackage = "./lesson/web/browser"

// notInlined lists large packages that take little of a frame's time. Inlining in them would add 0.25 MB to the page.
var notInlined = []string{
	"lifelesson/lesson/app/...", "lifelesson/lesson/course", "lifelesson/lesson/keymap", "lifelesson/lesson/store",
	"lifelesson/lesson/tomlfile", "lifelesson/lesson/web/widget", "lifelesson/patterns/format",
	"github.com/pelletier/go-toml/...",
}

// buildOnce returns the program from the cache, or else builds it and keeps it there.
func buildOnce(ctx context.Context, source fs.FS, progress Progress) (Program, error) {
	inputs, err := buildInputs(source)
	if err != nil {
		return Program{}, err
	}
	work, err := os.MkdirTemp("", "lifelesson-web-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(work)

	// Which toolchain the go command runs depends on the go.mod that it finds.
	if err := os.CopyFS(work, fstest.MapFS{"go.mod": inputs["go.mod"]}); err != nil {
		return Program{}, err
	}
	toolchain, err := runGo(ctx, work, io.Discard, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	key := cacheKey(toolchain[0], inputs)
	if program, err := readCache(key); err == nil {
		return program, nil
	}

	module := filepath.Join(work, "module")
	if err := os.CopyFS(module, inputs); err != nil {
		return Program{}, err
	}
	program, err := build(ctx, module, toolchain[1], progress)
	if err != nil {
		return Program{}, err
	}
	_ = writeCache(key, program) // without it, the next run is only slower
	return program, nil
}

// build compiles the program in a copy of the module.
func build(ctx context.Context, module, goRoot string, progress Progress) (Program, error) {
	packages, err := runGo(ctx, module, io.Discard, "list", "-deps", mainPackage)
	if err != nil {
		return Program{}, err
	}
	progress(0, len(packages))
	compiled := &lineCounter{tell: func(lines int) { progress(lines, len(packages)) }}
	output := filepath.Join(module, "program.wasm")
	if _, err := runGo(ctx, module, compiled, buildArguments(output)...); err != nil {
		return Program{}, err
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		return Program{}, err
	}
	packed, err := pack(wasm)
	if err != nil {
		return Program{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, err
	}
	notices, err := collectNotices(ctx, module)
	return Program{Wasm: packed, Runtime: string(runtime), Notices: notices}, err
}

func buildArguments(output string) []string {
	args := []string{"build", "-v", "-ldflags=-s -w", "-o", output}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	return append(args, mainPackage)
}
