package rooms_test

import (
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"suavez/internal/ui/wire"
)

// holds reports whether got has all that want has.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		for key := range want {
			if !holds(got[key], want[key]) {
				return false
			}
		}
		return true
	case []any:
		got, ok := got.([]any)
		ok = ok && len(got) == len(want)
		for i := range want {
			ok = ok && holds(got[i], want[i])
		}
		return ok
	}
	return got == want
}

func decode(data []byte) (value any) {
	must(0, json.Unmarshal(data, &value))
	return value
}

func TestTheSessionInTheProtocolsManualGoesAsWritten(t *testing.T) {
	s, manual := serve(t, "--seed", "1"), string(must(os.ReadFile("../../docs/protocol.md")))
	manual, _, _ = strings.Cut(manual, "## Identity")
	post := regexp.MustCompile(`POST /api/rooms +(\S+) +Suavez-Device: (\w+)`).FindStringSubmatch(manual)
	_, body := s.request(post[2], http.MethodPost, "/api/rooms", json.RawMessage(post[1]))
	var address wire.RoomAddress
	must(0, json.Unmarshal(body, &address))
	c := &client{t: t, server: s, code: address.Code}
	c.dial()
	for line := range strings.Lines(manual) {
		if sent, ok := strings.CutPrefix(line, "> {"); ok {
			c.sendRaw("{" + sent)
		} else if strings.HasPrefix(line, "< {") {
			c.next()
			if got := c.received[len(c.received)-1]; !holds(decode(got), decode([]byte(line[2:]))) {
				t.Errorf("the manual has %sand the server sent %s", line, got)
			}
		}
	}
	equal(t, "refusals", c.refusals, []string{"late"})
}
