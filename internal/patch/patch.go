// Package patch says how one JSON object differs from another, and puts the two together again.
// It is a merge patch (RFC 7386) that also reaches into arrays, which hold most of a crowd's state.
// It knows nothing of what the objects mean.
package patch

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// The keys of an array's patch, besides the indexes that changed.
const (
	lengthKey  = "#"
	droppedKey = "-"
)

// Doc is valid JSON with no spaces. It is taken apart only as far as it differs from another, and
// only once. It is not safe for concurrent use.
type Doc struct {
	key, text string // key is quoted, and empty in an array
	parts     []Doc
}

// Of returns the Doc of a value that encoding/json takes.
func Of(value any) *Doc {
	var text strings.Builder
	_ = json.NewEncoder(&text).Encode(value) // plain structs cannot fail
	return &Doc{text: strings.TrimSuffix(text.String(), "\n")}
}

// Bytes returns a copy of the JSON.
func (d *Doc) Bytes() []byte { return []byte(d.text) }

func (d *Doc) split() []Doc {
	if d.parts == nil {
		parts := make([]Doc, 0, 64) // on the stack, so that only as many as there are take memory
		gjson.Parse(d.text).ForEach(func(key, value gjson.Result) bool {
			parts = append(parts, Doc{key: key.Raw, text: value.Raw})
			return true
		})
		d.parts = append([]Doc{}, parts...)
	}
	return d.parts
}

// Between returns the patch that makes one object into the next.
func Between(last, next *Doc) []byte { return appendObject(make([]byte, 0, 128), last, next) }

func appendChange(out []byte, last, next *Doc) []byte {
	switch kind := next.text[0]; {
	case last == nil || last.text[0] != kind:
	case kind == '{':
		return appendObject(out, last, next)
	case kind == '[':
		if patched := appendArray(out, last.split(), next.split()); len(patched)-len(out) < len(next.text) {
			return patched
		}
	}
	return append(out, next.text...)
}

func appendObject(out []byte, last, next *Doc) []byte {
	out = append(out, '{')
	before, after := last.split(), next.split()
	for i := range after {
		if was := find(before, after[i].key, i); was == nil || was.text != after[i].text {
			out = appendChange(appendKey(out, after[i].key), was, &after[i])
		}
	}
	for i := range before {
		if find(after, before[i].key, i) == nil {
			out = append(appendKey(out, before[i].key), "null"...)
		}
	}
	return append(out, '}')
}

// find looks first where the member would be if none before it had come or gone.
func find(members []Doc, key string, at int) *Doc {
	for i := range members {
		if member := &members[(at+i)%len(members)]; member.key == key {
			return member
		}
	}
	return nil
}

func appendKey(out []byte, quoted string) []byte {
	if out[len(out)-1] != '{' {
		out = append(out, ',')
	}
	return append(append(out, quoted...), ':')
}

func appendArray(out []byte, before, after []Doc) []byte {
	out = strconv.AppendInt(append(out, `{"`+lengthKey+`":`...), int64(len(after)), 10)
	var dropped []byte
	from := 0
	for i := range after {
		// An element that has gone would otherwise change all those after it.
		if spare := len(before) - from - (len(after) - i); spare > 0 {
			for range slices.IndexFunc(before[from:from+spare+1], func(was Doc) bool { return was.text == after[i].text }) {
				dropped = strconv.AppendInt(append(dropped, ','), int64(from), 10)
				from++
			}
		}
		var was *Doc
		if from < len(before) {
			was = &before[from]
		}
		if from++; was == nil || was.text != after[i].text {
			out = append(strconv.AppendInt(append(out, `,"`...), int64(i), 10), `":`...)
			out = appendChange(out, was, &after[i])
		}
	}
	if dropped != nil {
		out = append(append(append(out, `,"`+droppedKey+`":[`...), dropped[1:]...), ']')
	}
	return append(out, '}')
}
