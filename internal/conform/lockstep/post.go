package lockstep

import "mc47/internal/net/packet"

// Post is Send that does not wait, and so leaves the order among senders open. AwaitPosted must follow before the tick.
func (s *Session) Post(name string, packets ...packet.Packet) error {
	p, err := s.connected(name)
	if err != nil {
		return err
	}
	return p.send(packets)
}

// AwaitPosted waits until all that was posted has arrived.
func (s *Session) AwaitPosted() error {
	return s.await("all that was posted", func(now status) (bool, error) {
		for _, p := range s.players {
			count, listed := now.Players[p.name]
			if listed && count.In != p.sent {
				return false, nil
			}
		}
		return true, nil
	})
}
