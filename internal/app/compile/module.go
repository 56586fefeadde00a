package compile

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// From the binary format of WebAssembly.
const (
	headerBytes = 8
	codeSection = 10
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errModule = errors.New("the module is not as Go's linker is known to write it")

// rewritten returns a module with some of its sections replaced.
func rewritten(module []byte, rewrites map[int]func(section *reader) []byte) ([]byte, error) {
	in := reader{rest: module}
	out := bytes.Clone(in.take(headerBytes))
	for len(in.rest) > 0 {
		id, content := in.number(), in.take(in.number())
		if rewrite := rewrites[id]; rewrite != nil {
			section := reader{rest: content}
			if content = rewrite(&section); section.bad {
				return nil, errModule
			}
		}
		out = sized(append(out, byte(id)), content)
	}
	if in.bad {
		return nil, errModule
	}
	return out, nil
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

// skip takes some bytes, if they come next.
func (r *reader) skip(next ...byte) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, next)
	return found
}
