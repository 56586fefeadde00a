package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

const (
	deviceCookie = "suavez-device"
	langCookie   = "suavez-lang"
	// cookieLife is the longest that browsers allow, in seconds.
	cookieLife = 400 * 24 * 60 * 60
)

// visit is one request, and who is behind it. Its Device is empty if it brought no secret.
type visit struct {
	room.Visitor
	w http.ResponseWriter
	r *http.Request
	// body is the request's, with no bound. Only an upload reads it.
	body  io.ReadCloser
	texts *i18n.Texts
	// address is what limits count by.
	address string
	secret  string
	secure  bool
}

func (s *Server) newVisit(w http.ResponseWriter, r *http.Request) *visit {
	v := &visit{w: w, r: r, body: r.Body, address: s.addressOf(r), texts: i18n.For(s.Lang)}
	r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
	v.secure = s.PublicURL != nil && s.PublicURL.Scheme == "https" && !isLocalName(hostName(r.Host))
	if lang, ok := i18n.Parse(v.cookie(langCookie)); ok {
		v.texts = i18n.For(lang)
	}
	if !v.useSecret(r.Header.Get(wire.DeviceHeader)) {
		v.useSecret(v.cookie(deviceCookie))
	}
	bearer, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	v.Owner = s.isOwnerKey(bearer) || s.isOwnerKey(v.cookie(s.ownerCookie()))
	return v
}

func (v *visit) useSecret(secret string) bool {
	if len(secret) < wire.MinSecret || len(secret) > wire.MaxSecret {
		return false
	}
	v.secret, v.Device = secret, digest(secret)
	return true
}

func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

// rememberDevice gives a browser its secret, or renews the one that it has.
func (v *visit) rememberDevice() {
	if v.Device == "" {
		v.useSecret(wire.NewSecret())
	}
	if v.r.Header.Get(wire.DeviceHeader) != v.secret {
		v.setCookie(deviceCookie, v.secret)
	}
}

func (v *visit) cookie(name string) string {
	cookie, err := v.r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (v *visit) setCookie(name, value string) {
	http.SetCookie(v.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: cookieLife,
		HttpOnly: true, Secure: v.secure, SameSite: http.SameSiteLaxMode,
	})
}

func (s *Server) isOwnerKey(key string) bool {
	return key != "" && subtle.ConstantTimeCompare([]byte(key), []byte(s.OwnerKey)) == 1
}

// ownerCookie differs from one server to another, since cookies do not tell ports apart.
func (s *Server) ownerCookie() string { return "suavez-owner-" + digest(s.OwnerKey)[:6] }

func (s *Server) becomeOwner(v *visit) error {
	if !s.isOwnerKey(v.r.PathValue("key")) {
		return wire.ErrOwnerLink
	}
	v.setCookie(s.ownerCookie(), s.OwnerKey)
	return v.redirect(localPath(v.r.FormValue("ir")))
}

// localPath returns path if it stays on this site, or else the home page.
func localPath(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return "/"
	}
	return path
}

// addressOf believes X-Forwarded-For only from a proxy nearby, and only the part that it added.
func (s *Server) addressOf(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	address, _ := netip.ParseAddr(host)
	if hops := r.Header.Values("X-Forwarded-For"); len(hops) > 0 && s.PublicURL != nil &&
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
