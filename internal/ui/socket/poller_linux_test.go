package socket

import (
	"errors"
	"net"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAPolledConnectionThatEndsGivesUpItsDescriptor(t *testing.T) {
	for name, end := range map[string]func(*pair){
		"dropped": func(p *pair) { p.Drop() },
		"left":    func(p *pair) { _ = p.client.(*net.TCPConn).CloseWrite() },
	} {
		p := connect(t, true)
		fd := p.out.link.(descriptor)
		end(p)
		<-p.ended
		if _, err := fd.duplicate(); !errors.Is(err, unix.EBADF) || sharedPoller().take(int32(fd)) != nil {
			t.Errorf("%s: it is still open (%v), or waited for", name, err)
		}
	}
}
