package main

import (
	"bytes"
	"os"
	"sync"
)

// recording is what some rooms were sent, for the other servers to send too.
type recording struct {
	mu       sync.Mutex
	messages [][]byte
}

func (r *recording) add(message []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.messages) < 100*matchMoves {
		r.messages = append(r.messages, bytes.Clone(message))
	}
}

// save writes an even sample, one a line. It is small, so that holding it does not swell the other servers.
func (r *recording) save(path string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	sample := make([][]byte, min(matchMoves, len(r.messages)))
	for i := range sample {
		sample[i] = r.messages[i*len(r.messages)/len(sample)]
	}
	return os.WriteFile(path, bytes.Join(sample, []byte("\n")), 0o600)
}
