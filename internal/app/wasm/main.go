//go:build js

// Command wasm is the app in a browser's Worker. It only turns JavaScript's values into Go's and
// back: js/app/worker.js is its other half.
package main

import (
	"errors"
	"log/slog"
	"net/url"
	"os"
	"runtime/debug"
	"syscall/js"
	"time"

	"suavez/internal/app"
	"suavez/internal/i18n"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// gcPercent spends memory, of which the engine needs little, on fewer collections: they stop its one thread.
const gcPercent = 300

func main() {
	i18n.Sources = append(i18n.Sources, app.Texts)
	host := js.Global().Get("suavezHost")
	config := app.Config{
		Disk:    disk{host.Get("disk")},
		Address: host.Get("address").String(),
		Trouble: func(key string) { host.Call("trouble", key) },
		Log:     slog.New(slog.NewTextHandler(os.Stderr, nil)),
	}
	if seed := host.Get("seed"); !seed.IsUndefined() {
		config.Seed = new(uint64(seed.Int()))
	}
	debug.SetGCPercent(gcPercent)
	words.Pause = pauser(host)
	wordfile.Workbooks = func(job []byte) ([]byte, error) {
		if config.Address == "" { // the one file
			return nil, errors.ErrUnsupported
		}
		result := await(host, "workbooks", arrayOf(job))
		if result.IsNull() {
			return nil, errors.New("the second program did not arrive")
		}
		return bytesOf(result), nil
	}
	a := app.New(config)
	// JavaScript waits for each of these, and they wait for it, so each does its work in a goroutine.
	host.Call("started", map[string]any{
		"answer": function(func(args []js.Value) any {
			go func() { args[1].Invoke(replyOf(a.Answer(requestOf(args[0])))) }()
			return nil
		}),
		"refresh": function(func([]js.Value) any { go a.Refresh(); return nil }),
		"serve":   function(func(args []js.Value) any { go serve(a, args[0].String(), args[1]); return nil }),
	})
	select {}
}

func function(call func(args []js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { return call(args) })
}

// await calls a method whose last argument is a callback, and returns what that is given.
func await(object js.Value, method string, args ...any) js.Value {
	settled := make(chan js.Value, 1)
	done := function(func(args []js.Value) any { settled <- args[0]; return nil })
	defer done.Release()
	object.Call(method, append(args, done)...)
	return <-settled
}

// pauser returns a function that, every few milliseconds, lets the Worker take its messages.
func pauser(host js.Value) func() {
	calls, since := 0, time.Now()
	return func() {
		if calls++; calls%16 == 0 && time.Since(since) > 2*time.Millisecond {
			await(host, "pause")
			since = time.Now()
		}
	}
}

// serve obeys a page's socket, one message after another, until the page closes it.
func serve(a *app.App, code string, page js.Value) {
	socket := a.Open(code, sink{page})
	defer socket.Close()
	for message := await(page, "next"); !message.IsNull(); message = await(page, "next") {
		socket.Send([]byte(message.String()))
	}
}

// sink is a room.Sink.
type sink struct{ page js.Value }

func (s sink) Deliver(data []byte) { s.page.Call("deliver", string(data)) }
func (s sink) Close()              { s.page.Call("close") }

func requestOf(asked js.Value) app.Request {
	request := app.Request{
		Method: asked.Get("method").String(), Path: asked.Get("path").String(), Lang: asked.Get("lang").String(),
		Type: asked.Get("type").String(), Body: bytesOf(asked.Get("body")), Fields: url.Values{}, Files: map[string]app.File{},
	}
	fields := asked.Get("fields")
	for i := range fields.Length() {
		field := fields.Index(i)
		if name, value := field.Get("name").String(), field.Get("value").String(); field.Get("data").IsUndefined() {
			request.Fields.Add(name, value)
		} else {
			request.Files[name] = app.File{Name: value, Data: bytesOf(field.Get("data"))}
		}
	}
	return request
}

func replyOf(reply site.Reply) map[string]any {
	return map[string]any{"status": reply.Status, "location": reply.Location, "type": reply.Type, "file": reply.File, "body": arrayOf(reply.Body)}
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
