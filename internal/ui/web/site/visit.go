package site

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"time"

	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

const (
	// DeviceCookie holds a browser's secret.
	DeviceCookie = "suavez-device"
	// LangCookie holds the language that it has chosen.
	LangCookie = "suavez-lang"
)

// Visit is one request, and who is behind it. Its Device is empty if it brought no secret.
type Visit struct {
	room.Visitor
	R     *Request
	Texts *i18n.Texts
	// Address is what limits count by.
	Address string

	site   *Site
	secret string
	// retryAfter is how long the limit that it has met will last.
	retryAfter  time.Duration
	hasFileTurn bool
}

// NewVisit knows the visitor by her secret. Her Address, and whether she is the Owner, are for its caller to set.
func (s *Site) NewVisit(r *Request) *Visit {
	v := &Visit{site: s, R: r, Texts: i18n.For(s.Lang)}
	if lang, ok := i18n.Parse(r.Cookie(LangCookie)); ok {
		v.Texts = i18n.For(lang)
	}
	if !v.UseSecret(r.Header(wire.DeviceHeader)) {
		v.UseSecret(r.Cookie(DeviceCookie))
	}
	return v
}

// Handle answers the visit with a handler, or with why that would not.
func (v *Visit) Handle(handle Handler) {
	defer v.endFileTurn()
	if err := handle(v); err != nil {
		v.Refuse(err)
	}
}

// InApp reports whether there is no server, so that no other device can come.
func (v *Visit) InApp() bool { return v.site.App }

// UseSecret takes a secret for the device's, if it is of a fit length.
func (v *Visit) UseSecret(secret string) bool {
	if len(secret) < wire.MinSecret || len(secret) > wire.MaxSecret {
		return false
	}
	v.secret, v.Device = secret, Digest(secret)
	return true
}

// Digest is a short name for a text, from which the text cannot be told.
func Digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

// RememberDevice gives a browser its secret, or renews the one that it has.
func (v *Visit) RememberDevice() {
	if v.Device == "" {
		v.UseSecret(wire.NewSecret())
	}
	if v.R.Header(wire.DeviceHeader) != v.secret {
		v.R.SetCookie(DeviceCookie, v.secret)
	}
}

// GoOn redirects to the form's "ir".
func (v *Visit) GoOn() error { return v.Redirect(localPath(v.R.FormValue("ir"))) }

// localPath returns path if it stays on this site, or else the home page.
func localPath(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return "/"
	}
	return path
}

// Suggest has the page speak a language, unless the visitor has chosen one.
func (v *Visit) Suggest(lang i18n.Lang) {
	if v.R.Cookie(LangCookie) == "" {
		v.Texts = i18n.For(lang)
	}
}
