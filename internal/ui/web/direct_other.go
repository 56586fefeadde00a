//go:build !unix

package web

import "net"

// directWriter takes nothing where a socket cannot be written without waiting.
type directWriter struct{}

func (*directWriter) attach(net.Conn) {}

func (*directWriter) write([]byte) int { return 0 }
