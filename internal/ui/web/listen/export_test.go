package listen

import "net/netip"

func (l *Listener) Bound() netip.AddrPort { return l.bound() }
