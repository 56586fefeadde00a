package compile

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the binary format of WebAssembly.
const (
	headerBytes = 8
	dataSection = 11
	active      = 0x00
	i32Const    = 0x41
	end         = 0x0b
)

var errModule = errors.New("the module is not as Go's linker is known to write it")

// joinData makes one segment of a module's data. The linker leaves out runs of zeros by cutting it
// into 100,000, whose offsets compress far worse than the zeros do.
func joinData(module []byte) ([]byte, error) {
	in := reader{rest: module}
	for in.take(headerBytes); len(in.rest) > 0; {
		before := module[:len(module)-len(in.rest)]
		id, section := in.number(), reader{rest: in.take(in.number())}
		if id != dataSection {
			continue
		}
		var memory []byte
		for range section.number() {
			mode, opcode, offset, closing, data := section.number(), section.number(), section.number(), section.number(), section.take(section.number())
			if section.bad || mode != active || opcode != i32Const || closing != end {
				return nil, errModule
			}
			memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
			copy(memory[offset:], data)
		}
		joined := sized([]byte{1, active, i32Const, 0, end}, memory)
		return slices.Concat(before, sized([]byte{dataSection}, joined), in.rest), nil
	}
	return nil, errModule
}

func sized(prefix, data []byte) []byte {
	return append(binary.AppendUvarint(prefix, uint64(len(data))), data...)
}

// reader reads nothing more once it is bad.
type reader struct {
	rest []byte
	bad  bool
}

func (r *reader) number() int {
	number, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.bad = nil, true
		return 0
	}
	r.take(size)
	return int(number)
}

func (r *reader) take(size int) (taken []byte) {
	if size > len(r.rest) {
		r.rest, r.bad = nil, true
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}
