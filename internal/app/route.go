package app

import (
	"net/url"
	"strings"

	"suavez/internal/ui/web/site"
)

// route does for the site's patterns what http.ServeMux does on a server: of those that match, the
// one with the fewest blanks wins, and "/" takes the rest.
func route(routes site.Routes, method, escapedPath string) (pattern string, blanks map[string]string, handle site.Handler) {
	pattern = "/"
	for candidate := range routes {
		if filled, ok := fill(candidate, method+" "+escapedPath); ok && (blanks == nil || len(filled) < len(blanks)) {
			pattern, blanks = candidate, filled
		}
	}
	return pattern, blanks, routes[pattern]
}

func fill(pattern, asked string) (blanks map[string]string, ok bool) {
	wanted, given := strings.Split(strings.TrimSuffix(pattern, "{$}"), "/"), strings.Split(asked, "/")
	if len(wanted) != len(given) {
		return nil, false
	}
	blanks = map[string]string{}
	for i, segment := range wanted {
		value, _ := url.PathUnescape(given[i]) // it has been parsed
		if name, isBlank := strings.CutPrefix(segment, "{"); isBlank && value != "" {
			blanks[strings.TrimSuffix(name, "}")] = value
		} else if segment != value {
			return nil, false
		}
	}
	return blanks, true
}
