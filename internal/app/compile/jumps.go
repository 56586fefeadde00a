package compile

import (
	"bytes"
	"encoding/binary"
)

// Go compiles a function to one loop around a nest of blocks, in which a table picks where to go on:
//
//	loop  block block … block  local.get 0  br_table  end  CODE  end  CODE … end
//
// It makes every jump by setting local 0, which only the table reads, and going round the loop. That is
// slow, and a browser takes such a function for a hot loop, and optimises it while the app is starting.
// A jump forwards needs only to leave some of the blocks.

// From the binary format of WebAssembly.
const (
	opBlock   = 0x02
	opLoop    = 0x03
	opIf      = 0x04
	opBr      = 0x0c
	opBrIf    = 0x0d
	opBrTable = 0x0e
	void      = 0x40
)

var (
	// prologue starts the functions whose local 0 is the place to go on from.
	prologue = []byte{0x23, 0x00, 0x21, 0x01}
	// dispatch comes before the table, and goRound after the constant of a jump.
	dispatch = []byte{0x20, 0x00, opBrTable}
	goRound  = []byte{0x21, 0x00, opBr}
)

// straightenJumps rewrites the code section, so that jumps forwards go straight to their place.
func straightenJumps(section *reader) []byte {
	count := section.number()
	code := binary.AppendUvarint(nil, uint64(count))
	for range count {
		code = sized(code, straightened(section.take(section.number())))
	}
	return code
}

// straightened returns a function as it is, if it has another shape or an instruction that is not known.
func straightened(function []byte) []byte {
	in := reader{rest: function}
	table, open := in.nest()
	if table == nil {
		return function
	}
	out := bytes.Clone(function[:len(function)-len(in.rest)])
	// Of the nest's blocks some are closed and the others open, and inside those are the code's own.
	for closed, own := 0, 0; len(in.rest) > 0; {
		ahead := in
		conditional := ahead.skip(opIf, void)
		place, depth, isJump := ahead.jump()
		if conditional {
			isJump, depth = isJump && ahead.skip(end), depth-1
		}
		if isJump && depth == own+open && place < len(table) && table[place] >= closed {
			branch := byte(opBr)
			if conditional {
				branch = opBrIf
			}
			out, in = binary.AppendUvarint(append(out, branch), uint64(own+table[place]-closed)), ahead
			continue
		}
		instruction := in.instruction()
		if in.bad {
			return function
		}
		out = append(out, instruction...)
		switch op := instruction[0]; {
		case op == opBlock || op == opLoop || op == opIf:
			own++
		case op == end && own > 0:
			own--
		case op == end:
			closed, open = closed+1, open-1
		}
	}
	return out
}

// nest reads a function up to the end of its table, which gives each place's block, from the innermost.
func (r *reader) nest() (table []int, blocks int) {
	for range 2 * r.number() { // each kind of local has a count and a type
		r.number()
	}
	if !r.skip(prologue...) {
		return nil, 0
	}
	r.skip(opBlock, void) // it is left to unwind the stack
	if !r.skip(opLoop, void) {
		return nil, 0
	}
	for r.skip(opBlock, void) {
		blocks++
	}
	if !r.skip(dispatch...) {
		return nil, 0
	}
	for range r.number() + 1 {
		table = append(table, r.number())
	}
	return table, blocks
}

func (r *reader) jump() (place, depth int, ok bool) {
	if !r.skip(i32Const) {
		return 0, 0, false
	}
	// A place is never negative, so it reads the same with no sign.
	if place = r.number(); !r.skip(goRound...) {
		return 0, 0, false
	}
	return place, r.number(), !r.bad
}

// instruction reads one of those that Go writes.
func (r *reader) instruction() []byte {
	from, numbers := r.rest, 0
	switch op := r.take(1)[0]; {
	case op <= 0x01, op == 0x05, op == end, op == 0x0f, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4: // no operand
	case op <= opIf, op == opBr, op == opBrIf, op == 0x10, op >= 0x20 && op <= 0x24, op >= 0x3f && op <= 0x42:
		numbers = 1 // a type, a depth, a function, a variable, a memory or an integer
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		numbers = 2
	case op == opBrTable:
		numbers = r.number() + 1
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == 0xfc && r.skip(10): // memory.copy
		numbers = 2
	case op == 0xfc && r.skip(11): // memory.fill
		numbers = 1
	case op == 0xfc && r.number() <= 7: // the saturating conversions
	default:
		r.bad = true
	}
	// Not by number, since a negative one may overflow it.
	for numbers > 0 && !r.bad {
		if next := r.take(1); next != nil && next[0] < 0x80 {
			numbers--
		}
	}
	return from[:len(from)-len(r.rest)]
}
