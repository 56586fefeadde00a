package room

import "sync"

// Sit returns a Seat in a room of this process.
func (r *Room) Sit(visitor Visitor) (Seat, error) {
	seat := &localSeat{messages: make(chan Message), waiting: make(chan struct{}, 1), left: make(chan struct{})}
	visitor.Patches = true
	conn, err := r.Connect(visitor, (*mailbox)(seat))
	if err != nil {
		return nil, err
	}
	seat.conn = conn
	go seat.forward()
	return seat, nil
}

// localSeat decodes the same bytes that a network would carry, so the two cannot differ.
type localSeat struct {
	conn     *Conn
	messages chan Message
	waiting  chan struct{}
	left     chan struct{}
	leave    sync.Once

	mu    sync.Mutex
	queue [][]byte // unbounded: bots that skip to the end outrun any reader. A nil ends it.
}

func (s *localSeat) Send(command Command) { s.conn.Send(command) }

func (s *localSeat) Messages() <-chan Message { return s.messages }

func (s *localSeat) Close() {
	s.conn.Close()
	s.leave.Do(func() { close(s.left) })
}

func (s *localSeat) forward() {
	defer close(s.messages)
	var reader Reader
	for range s.waiting {
		s.mu.Lock()
		batch := s.queue
		s.queue = nil
		s.mu.Unlock()
		for _, data := range batch {
			message, err := reader.Read(data)
			if err != nil {
				return
			}
			select {
			case s.messages <- message:
			case <-s.left:
				return
			}
		}
	}
}

// mailbox is a localSeat as the room sees it.
type mailbox localSeat

func (m *mailbox) Deliver(data []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.queue = append(m.queue, data)
	select {
	case m.waiting <- struct{}{}:
	default:
	}
}

func (m *mailbox) Close() { m.Deliver(nil) }
