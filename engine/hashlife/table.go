package hashlife

import (
	"unsafe"

	"lifelesson/engine/kernel"
	"lifelesson/engine/parallel"
)

// id numbers a square among those of its level. At every level, 0 is the empty one.
type id uint32

// node is a square that is larger than a leaf.
type node struct {
	quarters [4]id     // in reading order
	results  [2]result // after the longest jump that the node allows, and after the latest shorter one
}

// result is the middle of a node after a jump, with the exponent of that jump. The zero result is of no jump.
type result uint32

const (
	exponentBits = 6
	maxBudget    = (1 << (32 - exponentBits)) * int(unsafe.Sizeof(node{})) // so that an id always fits in a result
)

func resultOf(middle id, exponent int) result {
	return result(middle)<<exponentBits | result(exponent+1)
}

func (r result) middle() id { return id(r >> exponentBits) }

func (r result) exponent() int { return int(r&(1<<exponentBits-1)) - 1 }

// table holds the distinct squares of one level, and finds them by open addressing.
type table[T any] struct {
	items []T // by id

	// A slot has an id in the bits of mask, and the rest of that item's hash in the others, so a probe seldom has to
	// read an item that it does not want. A free slot is 0.
	slots []uint32
	mask  uint32
}

const (
	minSlots    = 16
	manySlots   = 1 << 16 // a table with fewer grows fourfold, which saves rehashing
	idsPerYield = 1 << 14
)

// capacity returns how many items so many slots can take. A fuller table needs more probes, but fits the cache better.
func capacity(slots int) int { return slots / 4 * 3 }

func (t *table[T]) bytes() int {
	var item T
	return len(t.items)*int(unsafe.Sizeof(item)) + len(t.slots)*int(unsafe.Sizeof(t.mask))
}

// full reports whether the table must be rebuilt before it takes another item.
func (t *table[T]) full() bool { return len(t.items) >= capacity(len(t.slots)) }

// add puts an item in a free slot.
func (t *table[T]) add(item T, hash, slot uint32) id {
	added := id(len(t.items))
	t.slots[slot] = hash&^t.mask | uint32(added)
	t.items = append(t.items, item)
	return added
}

// rebuild makes the table hold some items, with room for more.
func (t *table[T]) rebuild(items []T, hashOf func(*T) uint32) {
	size := minSlots
	for capacity(size) <= len(items) {
		size *= 2
	}
	if size > minSlots && size < manySlots && size > len(t.slots) {
		size *= 2
	}
	t.items = allocate[T](capacity(size))[:len(items)]
	copy(t.items, items)
	t.slots = allocate[uint32](size)
	t.mask = uint32(size - 1)
	for i := 1; i < len(items); i++ {
		parallel.YieldEvery(idsPerYield, i)
		hash := hashOf(&items[i])
		slot := hash & t.mask
		for t.slots[slot] != 0 {
			slot = (slot + 1) & t.mask
		}
		t.slots[slot] = hash&^t.mask | uint32(i)
	}
}

// Odd numbers with well mixed bits.
const (
	multiplier0 = 0x9e3779b97f4a7c15
	multiplier1 = 0xc2b2ae3d27d4eb4f
	multiplier2 = 0xd6e8feb86659fd93
)

// mix hashes two words into one.
func mix(a, b uint64) uint64 {
	sum := (a^a>>29)*multiplier0 + (b^b>>29)*multiplier1
	return (sum ^ sum>>32) * multiplier2
}

// The two kinds of table each have a search of their own, because Go does not inline a hash into generic code.
type (
	nodeTable struct{ table[node] }
	leafTable struct{ table[kernel.Leaf] }
)

func hashQuarters(nw, ne, sw, se id) uint32 {
	return uint32(mix(uint64(nw)|uint64(ne)<<32, uint64(sw)|uint64(se)<<32) >> 32)
}

func hashNode(n *node) uint32 {
	return hashQuarters(n.quarters[0], n.quarters[1], n.quarters[2], n.quarters[3])
}

func hashLeaf(l *kernel.Leaf) uint32 { return uint32(mix(mix(l[0], l[1]), mix(l[2], l[3])) >> 32) }

func (t *nodeTable) reset(nodes []node) { t.rebuild(nodes, hashNode) }

func (t *leafTable) reset(leaves []kernel.Leaf) { t.rebuild(leaves, hashLeaf) }

// join returns the node with some quarters, which it adds if it is new.
func (t *nodeTable) join(nw, ne, sw, se id) id {
	if nw|ne|sw|se == 0 {
		return 0
	}
	hash := hashQuarters(nw, ne, sw, se)
	slot := hash & t.mask
	for ; t.slots[slot] != 0; slot = (slot + 1) & t.mask {
		if found := t.slots[slot] ^ hash&^t.mask; found <= t.mask {
			if q := &t.items[found].quarters; (q[0]^nw)|(q[1]^ne)|(q[2]^sw)|(q[3]^se) == 0 {
				return id(found)
			}
		}
	}
	added := t.add(node{quarters: [4]id{nw, ne, sw, se}}, hash, slot)
	if t.full() {
		t.reset(t.items)
	}
	return added
}

// intern returns the leaf with some cells, which it adds if it is new.
func (t *leafTable) intern(cells *kernel.Leaf) id {
	if cells[0]|cells[1]|cells[2]|cells[3] == 0 {
		return 0
	}
	hash := hashLeaf(cells)
	slot := hash & t.mask
	for ; t.slots[slot] != 0; slot = (slot + 1) & t.mask {
		if found := t.slots[slot] ^ hash&^t.mask; found <= t.mask && t.items[found] == *cells {
			return id(found)
		}
	}
	added := t.add(*cells, hash, slot)
	if t.full() {
		t.reset(t.items)
	}
	return added
}
