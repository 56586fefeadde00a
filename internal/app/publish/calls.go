package publish

import "bytes"

// Around each call, Go's WebAssembly stores the place to return to, and then branches out of a depth
// of blocks. These are the instructions before those two numbers.
var beforeCounters = [...][]byte{{0x24, 0x00, 0x20, 0x01, 0x42}, {0x23, 0x00, 0x21, 0x01, 0x0d}}

// evenCalls replaces each byte of those numbers with its difference from the last call's, so that
// calls look alike and pack smaller. js/app/unpack.js undoes it, whatever the data is.
func evenCalls(data []byte) {
	var last [len(beforeCounters)][5]byte
	for at := 0; at < len(data); at++ {
		for kind, before := range beforeCounters {
			if !bytes.HasPrefix(data[at:], before) {
				continue
			}
			at += len(before) - 1
			// The top bit says that another byte follows.
			for i, more := 0, true; more && i < len(last[kind]) && at+1 < len(data); i++ {
				at++
				was := data[at]
				data[at], last[kind][i], more = was&0x80|(was-last[kind][i])&0x7f, was, was >= 0x80
			}
			break
		}
	}
}
