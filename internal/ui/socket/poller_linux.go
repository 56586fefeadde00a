package socket

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// few is how many connections the poller reads in turn. More than that get a goroutine each,
	// to share a commit and the cores.
	few = 4
	// stall is how long one message may keep the poller from the others.
	stall = 100 * time.Millisecond
	// yieldEvery is under the 10 ms after which Go takes the processor from a goroutine, and then
	// watches it closely, at a seventh of all the CPU that a move costs.
	yieldEvery = 5 * time.Millisecond
)

// poller listens to every connection from one goroutine. A move that comes alone is read, stored
// and sent on one thread, where a goroutine for each connection costs ten switches between threads.
type poller struct {
	epoll int
	// ready has the connections that the poller will read itself.
	ready   chan int32
	yielded time.Time
	// stalled counts the former pollers that are still blocked. Meanwhile the next would be too.
	stalled atomic.Int32

	mu sync.Mutex
	// waiting has the connections that nobody is reading. Whoever takes one out is its reader.
	waiting map[int32]*Conn
}

var sharedPoller = sync.OnceValue(func() *poller {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil
	}
	p := &poller{epoll: epoll, ready: make(chan int32, few), waiting: map[int32]*Conn{}}
	go p.run()
	return p
})

// poll listens to a connection without a goroutine of its own, if it can.
func poll(c *Conn) bool {
	if !c.out.relink(detach) {
		return false
	}
	go sharedPoller().resume(c)
	return true
}

func (p *poller) run() {
	// If a handler blocks, on a locked database say, the timer's goroutine becomes the poller.
	relief := time.AfterFunc(time.Hour, func() {
		p.stalled.Add(1)
		p.run()
	})
	relief.Stop()
	for events := make([]unix.EpollEvent, 128); ; {
		select {
		case fd := <-p.ready:
			if p.stalled.Load() > 0 {
				p.readApart(fd)
				continue
			}
			relief.Reset(stall)
			if p.read(fd); !relief.Stop() {
				p.stalled.Add(-1)
				return
			}
		default:
			p.wait(events)
		}
	}
}

// wait returns once some connections have something to read.
func (p *poller) wait(events []unix.EpollEvent) {
	if time.Since(p.yielded) > yieldEvery {
		runtime.Gosched()
		p.yielded = time.Now()
	}
	n, _ := unix.EpollWait(p.epoll, events, -1) // it fails only when a signal interrupts it
	for _, event := range events[:max(n, 0)] {
		if n <= few {
			p.ready <- event.Fd
		} else {
			p.readApart(event.Fd)
		}
	}
}

func (p *poller) readApart(fd int32) {
	go p.read(fd)
	p.yielded = time.Time{} // it may need this processor
}

func (p *poller) read(fd int32) {
	c := p.take(fd)
	if c.in.fill(c.out.link) != nil {
		c.finish()
		return
	}
	p.resume(c)
}

func (p *poller) resume(c *Conn) {
	switch rest, err := c.digest(); {
	case err == nil && rest > 0:
		time.AfterFunc(rest, func() { p.resume(c) })
	case err != nil || !p.await(c):
		c.finish()
	}
}

// await asks to be told, once, when a connection has something to read.
func (p *poller) await(c *Conn) bool {
	fd := int(c.out.link.(descriptor))
	event := unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLONESHOT, Fd: int32(fd)}
	p.mu.Lock()
	p.waiting[event.Fd] = c
	p.mu.Unlock()
	if unix.EpollCtl(p.epoll, unix.EPOLL_CTL_MOD, fd, &event) == nil || unix.EpollCtl(p.epoll, unix.EPOLL_CTL_ADD, fd, &event) == nil {
		return true
	}
	p.take(event.Fd)
	return false
}

func (p *poller) take(fd int32) *Conn {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.waiting[fd]
	delete(p.waiting, fd)
	return c
}
