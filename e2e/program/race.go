//go:build race

package program

// raced makes the binary watch for data races whenever the tests do.
const raced = true
