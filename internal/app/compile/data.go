package compile

// active is the mode of a segment that is copied to memory at the start.
const active = 0x00

// joinData makes one segment of the data section. The linker leaves out runs of zeros by cutting it
// into 100,000, whose offsets compress far worse than the zeros do.
func joinData(section *reader) []byte {
	var memory []byte
	for range section.number() {
		mode, opcode, offset, closing, data := section.number(), section.number(), section.number(), section.number(), section.take(section.number())
		if section.bad || mode != active || opcode != i32Const || closing != end {
			section.bad = true
			return nil
		}
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return sized([]byte{1, active, i32Const, 0, end}, memory)
}
