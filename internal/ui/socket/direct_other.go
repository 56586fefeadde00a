//go:build !unix

package socket

import "net"

// directWriter takes nothing where a socket cannot be written without waiting.
type directWriter struct{}

func (*directWriter) attach(net.Conn) {}

func (*directWriter) offer([]byte) int { return 0 }
