package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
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

const maxBodyBytes = 1 << 20

// statuses has the refusals that are not a plain 400.
var statuses = map[string]int{
	room.ErrNotFound.Code:     http.StatusNotFound,
	wire.ErrNoPage.Code:       http.StatusNotFound,
	player.ErrUnknown.Code:    http.StatusNotFound,
	player.ErrNoMatch.Code:    http.StatusNotFound,
	class.ErrNotFound.Code:    http.StatusNotFound,
	class.ErrNoPupil.Code:     http.StatusNotFound,
	class.ErrClosed.Code:      http.StatusForbidden,
	class.ErrFull.Code:        http.StatusForbidden,
	class.ErrTeacherOnly.Code: http.StatusForbidden,
	errCreatingClasses.Code:   http.StatusTooManyRequests,
	room.ErrHostOnly.Code:     http.StatusForbidden,
	room.ErrOwnerOnly.Code:    http.StatusForbidden,
	wire.ErrOwnerLink.Code:    http.StatusForbidden,
	wire.ErrOtherOrigin.Code:  http.StatusForbidden,
	wire.ErrUnknownHost.Code:  http.StatusMisdirectedRequest,
	wire.ErrTooBig.Code:       http.StatusRequestEntityTooLarge,
	wire.ErrGuessing.Code:     http.StatusTooManyRequests,
	wire.ErrUploading.Code:    http.StatusTooManyRequests,
	wire.ErrCreating.Code:     http.StatusTooManyRequests,
	room.ErrTooManyRooms.Code: http.StatusServiceUnavailable,
	wire.ErrServerFailed.Code: http.StatusInternalServerError,
}

// explain turns any error into what a visitor may be told. The cause of a failure is for the log.
func (s *Server) explain(v *visit, err error) (int, wire.Failure) {
	refusal, refused := errors.AsType[game.Refusal](err)
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		err = &wordfile.Refusal{Cause: wordfile.TooBig}
	}
	problem, badWord := errors.AsType[*words.Problem](err)
	_, badFile := errors.AsType[*wordfile.Refusal](err)
	switch {
	case badWord || badFile:
		refusal = wire.ErrBadList.With(wordtext.Error(v.texts, err))
	case !refused:
		s.Log.Error("request failed", "route", v.r.Pattern, "error", err)
		refusal = wire.ErrServerFailed
	}
	s.metrics.refusals.WithLabelValues(refusal.Code).Inc()
	status, special := statuses[refusal.Code]
	if badWord && (problem.Reason == words.NoSuchCategory || problem.Reason == words.NoSuchWord) {
		status = http.StatusNotFound
	} else if !special {
		status = http.StatusBadRequest
	}
	return status, wire.Failure{Refusal: refusal, Message: narrate.Refusal(v.texts, refusal)}
}

type errorData struct {
	wire.Failure
	Status int
}

// outcome is what a form did, shown on the form's own page.
type outcome struct {
	Status int
	Lines  []string
	// Notes are the small print.
	Notes []string
	// Skipped explains what an import left out, under SkippedTitle, which counts it.
	SkippedTitle string
	Skipped      []string
}

func (o outcome) Failed() bool { return o.Status >= http.StatusBadRequest }

var nothingDone = outcome{Status: http.StatusOK}

// outcomeOf tells of err or, if it is nil, of success.
func (s *Server) outcomeOf(v *visit, err error, success ...string) outcome {
	if err == nil {
		return outcome{Status: http.StatusOK, Lines: success}
	}
	status, failure := s.explain(v, err)
	return outcome{Status: status, Lines: []string{failure.Message}}
}

func (s *Server) refuse(v *visit, err error) {
	status, failure := s.explain(v, err)
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		v.w.Header().Set("Retry-After", "60")
	}
	switch {
	case strings.HasPrefix(v.r.URL.Path, "/api/"):
		_ = v.json(status, failure)
	case status == http.StatusMisdirectedRequest || v.render(status, "error", errorData{failure, status}) != nil:
		http.Error(v.w, failure.Message, status)
	}
}

func (v *visit) redirect(path string) error {
	http.Redirect(v.w, v.r, path, http.StatusSeeOther)
	return nil
}

func (v *visit) json(status int, body any) error {
	data, err := json.Marshal(body)
	if err == nil {
		v.send(status, "application/json", append(data, '\n'))
	}
	return err
}

func (v *visit) readJSON(body any) error {
	err := json.NewDecoder(v.r.Body).Decode(body)
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return wire.ErrTooBig.With(maxBodyBytes >> 10)
	}
	if err != nil {
		return room.ErrBadCommand
	}
	return nil
}

func (v *visit) send(status int, contentType string, body []byte) {
	header := v.w.Header()
	header.Set("Content-Type", contentType)
	header.Add("Vary", "Accept-Encoding")
	if len(body) > 1<<10 && acceptsGzip(v.r) {
		header.Set("Content-Encoding", "gzip")
		body = compress(body)
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	v.w.WriteHeader(status)
	_, _ = v.w.Write(body)
}

func acceptsGzip(r *http.Request) bool {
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
