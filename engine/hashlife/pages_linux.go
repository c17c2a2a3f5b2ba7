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
	if size >= hugePage {
		memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), size)
		_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // it is only advice
	}
	return items
}
