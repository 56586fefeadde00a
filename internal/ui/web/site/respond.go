package site

import (
	"encoding/json"
	"errors"
	"math"
	"strings"

	"suavez/internal/class"
	"suavez/internal/game"
	"suavez/internal/homework"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/wire"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// statuses has the refusals that are not a plain 400.
var statuses = map[string]int{
	room.ErrNotFound.Code:        NotFound,
	wire.ErrNoPage.Code:          NotFound,
	player.ErrUnknown.Code:       NotFound,
	player.ErrNoMatch.Code:       NotFound,
	homework.ErrNotFound.Code:    NotFound,
	class.ErrNotFound.Code:       NotFound,
	class.ErrDamaged.Code:        InternalServerError,
	class.ErrNoPupil.Code:        NotFound,
	class.ErrNoLesson.Code:       NotFound,
	class.ErrNothingToPlay.Code:  NotFound,
	class.ErrClosed.Code:         Forbidden,
	class.ErrFull.Code:           Forbidden,
	class.ErrTeacherOnly.Code:    Forbidden,
	wire.ErrCreatingClasses.Code: TooManyRequests,
	room.ErrHostOnly.Code:        Forbidden,
	room.ErrOwnerOnly.Code:       Forbidden,
	wire.ErrOwnerLink.Code:       Forbidden,
	wire.ErrOtherOrigin.Code:     Forbidden,
	wire.ErrUnknownHost.Code:     MisdirectedRequest,
	wire.ErrTooBig.Code:          RequestEntityTooLarge,
	wire.ErrGuessing.Code:        TooManyRequests,
	wire.ErrUploading.Code:       TooManyRequests,
	wire.ErrCreating.Code:        TooManyRequests,
	room.ErrStoreFull.Code:       ServiceUnavailable,
	room.ErrTooManyRooms.Code:    ServiceUnavailable,
	wire.ErrServerFailed.Code:    InternalServerError,
}

// Explain turns any error into what a visitor may be told. The cause of a failure is for the log.
func (v *Visit) Explain(err error) (int, wire.Failure) {
	refusal, refused := errors.AsType[game.Refusal](err)
	if errors.Is(err, ErrLongBody) {
		err = &wordfile.Refusal{Cause: wordfile.TooBig}
	}
	problem, badWord := errors.AsType[*words.Problem](err)
	_, badFile := errors.AsType[*wordfile.Refusal](err)
	switch {
	case badWord || badFile:
		refusal = wire.ErrBadList.With(wordtext.Error(v.Texts, err))
	case !refused:
		v.site.Log.Error("request failed", "route", v.R.Pattern(), "error", err)
		refusal = wire.ErrServerFailed
	}
	if v.site.Refused != nil {
		v.site.Refused(refusal.Code)
	}
	status, special := statuses[refusal.Code]
	if badWord && (problem.Reason == words.NoSuchCategory || problem.Reason == words.NoSuchWord) {
		status = NotFound
	} else if !special {
		status = BadRequest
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
func (o Outcome) Failed() bool { return o.Status >= BadRequest }

// NothingDone is the outcome on a page whose form was not sent.
var NothingDone = Outcome{Status: OK}

// OutcomeOf tells of err or, if it is nil, of success.
func (v *Visit) OutcomeOf(err error, success ...string) Outcome {
	if err == nil {
		return Outcome{Status: OK, Lines: success}
	}
	status, failure := v.Explain(err)
	return Outcome{Status: status, Lines: []string{failure.Message}}
}

// Refuse answers with why a request did nothing.
func (v *Visit) Refuse(err error) {
	status, failure := v.Explain(err)
	switch {
	case strings.HasPrefix(v.R.URL.Path, "/api/"):
		_ = v.JSON(status, failure)
	case status == MisdirectedRequest || v.Render(status, "error", errorData{failure, status}) != nil:
		v.Send(status, "text/plain; charset=utf-8", []byte(failure.Message+"\n"))
	}
}

// Redirect sends the browser to another page.
func (v *Visit) Redirect(path string) error {
	v.answer(Reply{Status: SeeOther, Location: path})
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
	err := json.NewDecoder(v.R.Body()).Decode(body)
	if errors.Is(err, ErrLongBody) {
		return wire.ErrTooBig.With(MaxBodyBytes >> 10)
	}
	if err != nil {
		return room.ErrBadCommand
	}
	return nil
}

// Send answers with a body.
func (v *Visit) Send(status int, contentType string, body []byte) {
	reply := Reply{Status: status, Type: contentType, Body: body}
	switch status {
	case TooManyRequests:
		reply.RetryAfter = max(1, int(math.Ceil(v.retryAfter.Seconds())))
	case ServiceUnavailable:
		reply.RetryAfter = 60 // nobody knows when a room will end, or the store answer
	}
	v.answer(reply)
}

func (v *Visit) answer(reply Reply) {
	reply.Ready = v.endFileTurn
	v.R.Answer(reply)
}
