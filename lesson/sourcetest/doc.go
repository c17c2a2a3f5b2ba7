// Package sourcetest holds the checks on the module's own source: tests of its imports and its messages, and the
// linter's extra rules.
package sourcetest
