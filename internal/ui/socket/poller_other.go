//go:build !linux

package socket

// poll leaves every connection to a goroutine of its own.
func poll(*Conn) bool { return false }
