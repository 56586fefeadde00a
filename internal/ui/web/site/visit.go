package site

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

const (
	// DeviceCookie holds a browser's secret.
	DeviceCookie = "suavez-device"
	langCookie   = "suavez-lang"
	// cookieLife is the longest that browsers allow, in seconds.
	cookieLife = 400 * 24 * 60 * 60
)

// Visit is one request, and who is behind it. Its Device is empty if it brought no secret.
type Visit struct {
	room.Visitor
	W     http.ResponseWriter
	R     *http.Request
	Texts *i18n.Texts
	// Address is what limits count by.
	Address string

	site *Site
	// body is the request's, with no bound.
	body   io.ReadCloser
	secret string
	secure bool
	// retryAfter is how long the limit that it has met will last.
	retryAfter  time.Duration
	hasFileTurn bool
}

func (s *Site) newVisit(w http.ResponseWriter, r *http.Request) *Visit {
	v := &Visit{site: s, W: w, R: r, body: r.Body, Address: s.addressOf(r), Texts: i18n.For(s.Lang)}
	r.Body = http.MaxBytesReader(w, r.Body, MaxBodyBytes)
	v.secure = s.Listener.PublicURL != nil && s.Listener.PublicURL.Scheme == "https" && !isLocalName(hostName(r.Host))
	if lang, ok := i18n.Parse(v.cookie(langCookie)); ok {
		v.Texts = i18n.For(lang)
	}
	if !v.UseSecret(r.Header.Get(wire.DeviceHeader)) {
		v.UseSecret(v.cookie(DeviceCookie))
	}
	bearer, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	v.Owner = s.isOwnerKey(bearer) || s.isOwnerKey(v.cookie(s.ownerCookie()))
	return v
}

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
	if v.R.Header.Get(wire.DeviceHeader) != v.secret {
		v.setCookie(DeviceCookie, v.secret)
	}
}

func (v *Visit) cookie(name string) string {
	cookie, err := v.R.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (v *Visit) setCookie(name, value string) {
	http.SetCookie(v.W, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: cookieLife,
		HttpOnly: true, Secure: v.secure, SameSite: http.SameSiteLaxMode,
	})
}

func (s *Site) isOwnerKey(key string) bool {
	return key != "" && subtle.ConstantTimeCompare([]byte(key), []byte(s.OwnerKey)) == 1
}

// ownerCookie differs from one server to another, since cookies do not tell ports apart.
func (s *Site) ownerCookie() string { return "suavez-owner-" + Digest(s.OwnerKey)[:6] }

// localPath returns path if it stays on this site, or else the home page.
func localPath(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return "/"
	}
	return path
}

// addressOf believes X-Forwarded-For only from a proxy nearby, and only the part that it added.
func (s *Site) addressOf(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	address, _ := netip.ParseAddr(host)
	if hops := r.Header.Values("X-Forwarded-For"); len(hops) > 0 && s.Listener.PublicURL != nil &&
		(address.IsLoopback() || address.IsPrivate()) {
		last := hops[len(hops)-1]
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(last[strings.LastIndex(last, ",")+1:])); err == nil {
			address = forwarded
		}
	}
	if address = address.Unmap(); address.Is6() {
		// One subscriber has a whole /64.
		network, _ := address.Prefix(64)
		return network.String()
	}
	return address.String()
}

// Suggest has the page speak a language, unless the visitor has chosen one.
func (v *Visit) Suggest(lang i18n.Lang) {
	if v.cookie(langCookie) == "" {
		v.Texts = i18n.For(lang)
	}
}
