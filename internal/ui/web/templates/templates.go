// Package templates holds the pages of the site and of the app.
package templates

import "embed"

// Files has the layout, a file for each page, and the folder of their shared parts.
//
//go:embed *.html parts
var Files embed.FS
