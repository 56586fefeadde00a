//go:build js && workbooks

// Command workbooks is the app's second program, fetched when an xlsx file is first read or written.
// It does one job for the engine, and ends.
package main

import (
	"syscall/js"

	"suavez/internal/words/wordfile"
)

func main() {
	carried := js.Global().Get("suavezJob")
	job := make([]byte, carried.Get("job").Length())
	js.CopyBytesToGo(job, carried.Get("job"))
	result := wordfile.DoWorkbookJob(job)
	carried.Set("result", js.Global().Get("Uint8Array").New(len(result)))
	js.CopyBytesToJS(carried.Get("result"), result)
}
