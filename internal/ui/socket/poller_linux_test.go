package socket

import (
	"errors"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gobwas/ws"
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
		if _, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0); !errors.Is(err, unix.EBADF) || sharedPoller().take(int32(fd)) != nil {
			t.Errorf("%s: it is still open (%v), or waited for", name, err)
		}
	}
}

func TestWhileOneHandlerBlocksTheNextIsKeptOffThePoller(t *testing.T) {
	first, second, third := connect(t, true), connect(t, true), connect(t, true)
	for _, p := range []*pair{first, second, third} {
		p.pingPong()
	}
	for _, p := range []*pair{first, second} {
		p.write(frame(ws.OpPing, true, ""), text("blocks"))
		p.clientGets(ws.OpPong, nil)
		third.pingPong()
	}
	if stalled := sharedPoller().stalled.Load(); stalled > 1 {
		t.Errorf("%d pollers were left behind, want one", stalled)
	}
	first.receives("blocks")
	second.receives("blocks")
}

func TestADescriptorThatTakesNothingIsGivenUpOnInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK, 0)
		if err != nil {
			t.Fatal(err)
		}
		defer descriptor(ends[0]).Close()
		defer descriptor(ends[1]).Close()
		started := time.Now()
		err = descriptor(ends[0]).push(make([]byte, 16*MaxBacklog))
		if took := time.Since(started); !errors.Is(err, os.ErrDeadlineExceeded) || took.Round(time.Second) != Patience {
			t.Errorf("got %v after %v", err, took)
		}
	})
}
