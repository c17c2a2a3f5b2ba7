//go:build ruleguard

package main

// The linter compiles the project's own rules in whichever module it checks, and they need this package.
import _ "github.com/quasilyte/go-ruleguard/dsl"
