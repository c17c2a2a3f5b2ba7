package hashlife

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// allocate returns zeroed room for a table. A large one gets huge pages if the system has them: lookups are scattered,
// and with small pages most of their time goes in finding the page.
func allocate[T any](n int) []T {
	items := make([]T, n)
	size := n * int(unsafe.Sizeof(items[0]))
	if size >= hugePage/16 {
		// A huge page is aligned, so the advice takes in some of the heap on each side.
		start := uintptr(unsafe.Pointer(unsafe.SliceData(items)))
		first := start &^ (hugePage - 1)
		end := (start + uintptr(size) + hugePage - 1) &^ (hugePage - 1)
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, first, end-first, syscall.MADV_HUGEPAGE) // it is only advice
	}
	return items
}
