// Package homework carries a lesson to a pupil and her marks back, with no server in between: the
// link, the receipt, and the reading of a chat full of receipts. It knows no screen and no storage,
// and runs in WebAssembly too. Links and receipts outlive releases: see docs/homework.md before
// changing either.
package homework

import (
	"encoding/json"
	"net/url"
	"strings"

	"suavez/internal/game"
	"suavez/internal/lesson"
)

// Refusals of a link.
var (
	ErrNoLink      = game.Refuse("homework_no_link")
	ErrLinkDamaged = game.Refuse("homework_link_damaged")
	ErrLinkNewer   = game.Refuse("homework_link_newer")
	ErrAddress     = game.Refuse("homework_address")
)

const (
	linkMarker  = "/licao?d="
	linkVersion = 1
	idSymbols   = 8
	maxAddress  = 200
)

// ID tells one homework's receipts from another's. It is eight symbols.
type ID string

// IDOf returns the ID that a secret stands for. The secret cannot be told from it.
func IDOf(secret string) ID { return ID(digest("homework/"+secret, idSymbols)) }

// Homework is all that a pupil's device needs to play a lesson.
type Homework struct {
	ID   ID          `json:"id"`
	Plan lesson.Plan `json:"plan"`
}

// Link returns the link that opens the homework in the app at an address. All of it is in the
// fragment, which a browser does not send to the app's host.
func (h Homework) Link(address string) string { return address + "#" + h.Path() }

// Path returns the app's page for the homework, on which a copy of the one file opens.
func (h Homework) Path() string {
	options := h.Plan
	options.Words = nil
	var w writer
	w.WriteString(string(h.ID))
	w.text(string(encode(options)))
	for _, word := range h.Plan.Words {
		w.text(word.Word)
		w.text(word.Hint)
	}
	return linkMarker + string(alphabet[linkVersion]) + w.sealed()
}

// Open returns the homework of the first link in a text, which may be a whole message.
func Open(text string) (Homework, error) {
	at := findLink(text)
	if at < 0 {
		return Homework{}, ErrNoLink
	}
	r := reader{text: text, at: at + len(linkMarker)}
	version, body := r.symbol(), r.unseal()
	switch {
	case body.failed || version < linkVersion:
		return Homework{}, ErrLinkDamaged
	case version > linkVersion:
		return Homework{}, ErrLinkNewer
	}
	h := Homework{ID: ID(body.symbols(idSymbols))}
	err := json.Unmarshal([]byte(body.string()), &h.Plan)
	for !body.done() && len(h.Plan.Words) <= lesson.MaxWords {
		h.Plan.Words = append(h.Plan.Words, lesson.Word{Word: body.string(), Hint: body.string()})
	}
	if err != nil || body.failed {
		return Homework{}, ErrLinkDamaged
	}
	// A link that is whole was made by a release that took its plan, so this one must be older.
	if h.Plan, err = h.Plan.Check(); err != nil {
		return Homework{}, ErrLinkNewer
	}
	return h, nil
}

func findLink(text string) int {
	for at := range len(text) {
		if startsLink(text[at:]) {
			return at
		}
	}
	return -1
}

func startsLink(text string) bool {
	return len(text) >= len(linkMarker) && text[0] == linkMarker[0] && strings.EqualFold(text[:len(linkMarker)], linkMarker)
}

// CleanAddress returns the app's address as links begin with it, from what someone typed or copied
// from her browser. It is never fetched.
func CleanAddress(typed string) (string, error) {
	typed = game.Printable(typed)
	whole := typed
	if !strings.Contains(whole, "://") {
		whole = "https://" + whole
	}
	address, err := url.Parse(whole)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.User != nil ||
		!strings.Contains(address.Hostname(), ".") && address.Hostname() != "localhost" || strings.Contains(typed, " ") {
		return "", ErrAddress
	}
	address.Host, address.RawQuery, address.ForceQuery, address.Fragment = strings.ToLower(address.Host), "", false, ""
	if address.Path = strings.TrimSuffix(address.Path, "index.html"); !strings.HasSuffix(address.Path, ".html") {
		address.Path = strings.TrimRight(address.Path, "/") + "/"
	}
	if len(address.String()) > maxAddress {
		return "", ErrAddress
	}
	return address.String(), nil
}
