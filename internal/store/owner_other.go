//go:build !unix

package store

// keepOwner has nothing to do where a new file takes its folder's permissions.
func keepOwner(string) {}
