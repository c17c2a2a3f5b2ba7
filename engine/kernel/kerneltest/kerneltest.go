// Package kerneltest runs a test or a benchmark under each kernel.
package kerneltest

import (
	"testing"

	"lifelesson/engine/kernel"
)

// runner is a *testing.T or a *testing.B.
type runner[T any] interface {
	testing.TB
	Run(name string, test func(T)) bool
}

// Each runs a test with the portable kernel, and with the one for AVX2 if the processor has it.
// It must not be used in a parallel test.
func Each[T runner[T]](t T, test func(T)) {
	hasAVX2 := kernel.UseAVX2
	defer func() { kernel.UseAVX2 = hasAVX2 }()
	t.Run("avx2", func(t T) {
		if !hasAVX2 {
			t.Skip("the processor has no AVX2")
		}
		test(t)
	})
	kernel.UseAVX2 = false
	t.Run("portable", test)
}
