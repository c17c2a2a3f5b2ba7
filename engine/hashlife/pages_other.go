//go:build !linux

package hashlife

// allocate returns zeroed room for a table.
func allocate[T any](n int) []T { return make([]T, n) }
