package lzma

import "encoding/binary"

const hashBits = 22

// finder goes through the data, and finds the earlier places that each place repeats. Places that
// share four bytes are in a binary tree, sorted by what follows, with the latest at its root.
// A place is stored plus one, so that zero is none.
type finder struct {
	data   []byte
	at     int
	effort Effort
	// latest has the last place of each hash of two, three and four bytes.
	latest [3][]int32
	// tree has each place's lesser and greater child.
	tree  [][2]int32
	found []step
}

func newFinder(data []byte, effort Effort) *finder {
	f := &finder{data: data, effort: effort, tree: make([][2]int32, len(data))}
	for i := range f.latest {
		f.latest[i] = make([]int32, 1<<hashBits)
	}
	return f
}

// common returns how many bytes two places share, of which the first few are known to.
func common(data []byte, earlier, at, known int) int {
	most := min(longest, len(data)-at)
	for known < most && data[earlier+known] == data[at+known] {
		known++
	}
	return known
}

// next returns the copies that could start at the next place, each longer than the one before.
func (f *finder) next() []step {
	at, best := f.at, shortest-1
	f.at, f.found = at+1, f.found[:0]
	if at+4 > len(f.data) {
		return nil
	}
	note := func(earlier, length int) {
		if length > best {
			best, f.found = length, append(f.found, step{length, at - earlier})
		}
	}
	earlier := 0
	for i, latest := range f.latest {
		slot := &latest[binary.LittleEndian.Uint32(f.data[at:])<<(16-8*i)*0x9e3779b1>>(32-hashBits)]
		earlier, *slot = int(*slot)-1, int32(at+1)
		if earlier >= 0 && i < 2 {
			note(earlier, common(f.data, earlier, at, 0))
		}
	}
	// The walk from the old root splits the tree into the two children of the new one.
	open, shared := [2]*int32{&f.tree[at][0], &f.tree[at][1]}, [2]int{}
	for left := f.effort; earlier >= 0 && left > 0; left-- {
		length := common(f.data, earlier, at, min(shared[0], shared[1]))
		note(earlier, length)
		if length == min(longest, len(f.data)-at) {
			*open[0], *open[1] = f.tree[earlier][0], f.tree[earlier][1]
			return f.found
		}
		side := 0
		if f.data[earlier+length] > f.data[at+length] {
			side = 1
		}
		*open[side] = int32(earlier + 1)
		open[side], shared[side] = &f.tree[earlier][1-side], length
		earlier = int(*open[side]) - 1
	}
	*open[0], *open[1] = 0, 0
	return f.found
}

func (f *finder) skip(places int) {
	for range places {
		f.next()
	}
}
