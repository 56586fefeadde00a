package app

import "embed"

// Texts replace the sentences that are true only where there is a server, once added to i18n.Sources.
// A browser may never let a move be saved, and the shell's banner says whether it will.
//
//go:embed texts
var Texts embed.FS
