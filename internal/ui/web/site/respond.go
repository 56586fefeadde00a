package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"suavez/internal/class"
	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/wire"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// MaxBodyBytes bounds a request's body.
const MaxBodyBytes = 1 << 20

// statuses has the refusals that are not a plain 400.
var statuses = map[string]int{
	room.ErrNotFound.Code:        http.StatusNotFound,
	wire.ErrNoPage.Code:          http.StatusNotFound,
	player.ErrUnknown.Code:       http.StatusNotFound,
	player.ErrNoMatch.Code:       http.StatusNotFound,
	class.ErrNotFound.Code:       http.StatusNotFound,
	class.ErrDamaged.Code:        http.StatusInternalServerError,
	class.ErrNoPupil.Code:        http.StatusNotFound,
	class.ErrClosed.Code:         http.StatusForbidden,
	class.ErrFull.Code:           http.StatusForbidden,
	class.ErrTeacherOnly.Code:    http.StatusForbidden,
	wire.ErrCreatingClasses.Code: http.StatusTooManyRequests,
	room.ErrHostOnly.Code:        http.StatusForbidden,
	room.ErrOwnerOnly.Code:       http.StatusForbidden,
	wire.ErrOwnerLink.Code:       http.StatusForbidden,
	wire.ErrOtherOrigin.Code:     http.StatusForbidden,
	wire.ErrUnknownHost.Code:     http.StatusMisdirectedRequest,
	wire.ErrTooBig.Code:          http.StatusRequestEntityTooLarge,
	wire.ErrGuessing.Code:        http.StatusTooManyRequests,
	wire.ErrUploading.Code:       http.StatusTooManyRequests,
	wire.ErrCreating.Code:        http.StatusTooManyRequests,
	room.ErrStoreFull.Code:       http.StatusServiceUnavailable,
	room.ErrTooManyRooms.Code:    http.StatusServiceUnavailable,
	wire.ErrServerFailed.Code:    http.StatusInternalServerError,
}

// Explain turns any error into what a visitor may be told. The cause of a failure is for the log.
func (v *Visit) Explain(err error) (int, wire.Failure) {
	refusal, refused := errors.AsType[game.Refusal](err)
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		err = &wordfile.Refusal{Cause: wordfile.TooBig}
	}
	problem, badWord := errors.AsType[*words.Problem](err)
	_, badFile := errors.AsType[*wordfile.Refusal](err)
	switch {
	case badWord || badFile:
		refusal = wire.ErrBadList.With(wordtext.Error(v.Texts, err))
	case !refused:
		v.site.Log.Error("request failed", "route", v.R.Pattern, "error", err)
		refusal = wire.ErrServerFailed
	}
	v.site.Metrics.Refusals.WithLabelValues(refusal.Code).Inc()
	status, special := statuses[refusal.Code]
	if badWord && (problem.Reason == words.NoSuchCategory || problem.Reason == words.NoSuchWord) {
		status = http.StatusNotFound
	} else if !special {
		status = http.StatusBadRequest
	}
	return status, wire.Failure{Refusal: refusal, Message: narrate.Refusal(v.Texts, refusal)}
}

type errorData struct {
	wire.Failure
	Status int
}

// Outcome is what a form did, shown on the form's own page.
type Outcome struct {
	Status int
	Lines  []string
	// Notes are the small print.
	Notes []string
	// Skipped explains what an import left out, under SkippedTitle, which counts it.
	SkippedTitle string
	Skipped      []string
}

// Failed reports whether the form was refused.
func (o Outcome) Failed() bool { return o.Status >= http.StatusBadRequest }

// NothingDone is the outcome on a page whose form was not sent.
var NothingDone = Outcome{Status: http.StatusOK}

// OutcomeOf tells of err or, if it is nil, of success.
func (v *Visit) OutcomeOf(err error, success ...string) Outcome {
	if err == nil {
		return Outcome{Status: http.StatusOK, Lines: success}
	}
	status, failure := v.Explain(err)
	return Outcome{Status: status, Lines: []string{failure.Message}}
}

func (v *Visit) refuse(err error) {
	status, failure := v.Explain(err)
	switch {
	case strings.HasPrefix(v.R.URL.Path, "/api/"):
		_ = v.JSON(status, failure)
	case status == http.StatusMisdirectedRequest || v.Render(status, "error", errorData{failure, status}) != nil:
		http.Error(v.W, failure.Message, status)
	}
}

// Redirect sends the browser to another page.
func (v *Visit) Redirect(path string) error {
	http.Redirect(v.W, v.R, path, http.StatusSeeOther)
	return nil
}

// JSON answers with a value.
func (v *Visit) JSON(status int, body any) error {
	data, err := json.Marshal(body)
	if err == nil {
		v.Send(status, "application/json", append(data, '\n'))
	}
	return err
}

// ReadJSON decodes the request's body, or refuses it.
func (v *Visit) ReadJSON(body any) error {
	err := json.NewDecoder(v.R.Body).Decode(body)
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return wire.ErrTooBig.With(MaxBodyBytes >> 10)
	}
	if err != nil {
		return room.ErrBadCommand
	}
	return nil
}

// Send answers with a body, compressed where that helps.
func (v *Visit) Send(status int, contentType string, body []byte) {
	header := v.W.Header()
	header.Set("Content-Type", contentType)
	switch status {
	case http.StatusTooManyRequests:
		header.Set("Retry-After", strconv.Itoa(max(1, int(math.Ceil(v.retryAfter.Seconds())))))
	case http.StatusServiceUnavailable:
		header.Set("Retry-After", "60") // nobody knows when a room will end, or the store answer
	}
	header.Add("Vary", "Accept-Encoding")
	if len(body) > 1<<10 && AcceptsGzip(v.R) {
		header.Set("Content-Encoding", "gzip")
		body = compress(body)
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	v.endFileTurn()
	v.W.WriteHeader(status)
	_, _ = v.W.Write(body)
}

// AcceptsGzip reports whether the answer to a request may be compressed.
func AcceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, weight, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q="); name == "gzip" {
			return weight == "" || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(data) // a buffer cannot fail
	_ = compressor.Close()
	return packed.Bytes()
}
