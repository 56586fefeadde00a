// Package homework carries a lesson to a pupil and her marks back, with no server in between: the
// link, the receipt, and the reading of a chat full of receipts. It knows no screen and no storage,
// and runs in WebAssembly too. Links and receipts outlive releases: see docs/homework.md before
// changing either.
package homework

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/json"
	"io"
	"net/url"
	"strings"

	"suavez/internal/game"
	"suavez/internal/lesson"
	"suavez/internal/words"
)

// Refusals of a link.
var (
	ErrNoLink      = game.Refuse("homework_no_link")
	ErrLinkDamaged = game.Refuse("homework_link_damaged")
	ErrLinkNewer   = game.Refuse("homework_link_newer")
	ErrAddress     = game.Refuse("homework_address")
)

const (
	// linkMarker begins a link's fragment, which a browser does not send to the app's host.
	linkMarker  = "#licao="
	linkVersion = 1
	idBytes     = 5
	// maxPlanBytes is above the JSON of any plan that passes its check.
	maxPlanBytes = 1 << 20
	maxAddress   = 200
)

// ID tells one homework's receipts from another's. It is eight symbols.
type ID string

// IDOf returns the ID that a secret stands for. The secret cannot be told from it.
func IDOf(secret string) ID {
	sum := sha256.Sum256([]byte("homework/" + secret))
	return ID(base.EncodeToString(sum[:idBytes]))
}

// Homework is all that a pupil's device needs to play a lesson.
type Homework struct {
	ID   ID          `json:"id"`
	Plan lesson.Plan `json:"plan"`
}

// Fragment returns what follows the app's address in a link, and what a copy of the one file holds.
func (h Homework) Fragment() string {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression) // the level is valid, and a buffer cannot fail
	_ = json.NewEncoder(packer).Encode(h)
	_ = packer.Close()
	var w writer
	w.text(packed.String())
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
	packed := body.string()
	switch {
	case body.failed || version < linkVersion:
		return Homework{}, ErrLinkDamaged
	case version > linkVersion:
		return Homework{}, ErrLinkNewer
	}
	var h Homework
	unpacked := io.LimitReader(flate.NewReader(strings.NewReader(packed)), maxPlanBytes)
	if json.NewDecoder(unpacked).Decode(&h) != nil || !h.ID.valid() || !playable(h.Plan.Words) {
		return Homework{}, ErrLinkDamaged
	}
	// A link that is whole was made by a release that took its plan, so this one must be older.
	plan, err := h.Plan.Check()
	if err != nil {
		return Homework{}, ErrLinkNewer
	}
	h.Plan = plan
	return h, nil
}

func (id ID) valid() bool {
	return len(id) == base.EncodedLen(idBytes) && strings.Trim(string(id), alphabet) == ""
}

// playable reports whether words are as a list that has been read leaves them.
func playable(list []lesson.Word) bool {
	var batch words.Batch
	for _, word := range list[:min(len(list), lesson.MaxWords)] {
		batch.Rows = append(batch.Rows, words.Row{Entry: words.Entry{Word: word.Word, Hint: word.Hint}})
	}
	return len(lesson.ReadList(batch).Skipped) == 0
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
	return len(text) >= len(linkMarker) && text[0] == '#' && strings.EqualFold(text[:len(linkMarker)], linkMarker)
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
