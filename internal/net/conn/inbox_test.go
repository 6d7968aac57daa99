package conn_test

import (
	"slices"
	"testing"
	"testing/synctest"

	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

// takeAll serves a stepped round in which every connection is ready.
func takeAll(inbox *conn.Inbox) (taken []conn.Received) {
	serveStepped(inbox, func(*conn.Conn) bool { return true }, func(r conn.Received) { taken = append(taken, r) })
	return taken
}

func TestInboxKeepsOrderOfArrival(t *testing.T) {
	withLink(t, func(t *testing.T, a *link, inbox *conn.Inbox) {
		b := newLink(t, inbox)
		senders := []*link{a, b, b, a, b}
		for i, l := range senders {
			l.send(1, &packet.SelectSlot{Slot: int16(i)})
		}
		taken := inbox.Take()
		for i, r := range taken {
			if slot := r.Packet.(*packet.SelectSlot).Slot; int(slot) != i || r.From != senders[i].Conn {
				t.Errorf("place %d holds packet %d, or names the wrong sender", i, slot)
			}
		}
		if again := inbox.Take(); len(taken) != len(senders) || len(again) != 0 {
			t.Errorf("took %d packets and then %d, want %d and 0", len(taken), len(again), len(senders))
		}
	})
}

func TestBurstIsBoundedForEachConnection(t *testing.T) {
	withLink(t, func(t *testing.T, flooder *link, inbox *conn.Inbox) {
		other := newLink(t, inbox)
		flooder.send(conn.MaxBurst, &packet.Swing{})
		flooder.wantOpen()
		flooder.send(100, &packet.Swing{})
		other.send(1, &packet.Swing{})
		other.wantOpen()
		flooder.wantKick("Too many packets")
		if got := len(takeAll(inbox)); got != conn.MaxBurst+1 {
			t.Errorf("%d packets waited, want %d", got, conn.MaxBurst+1)
		}
	})
}

func TestBurstIsBoundedInInflatedBytes(t *testing.T) {
	withLink(t, func(_ *testing.T, l *link, _ *conn.Inbox) {
		large := &packet.ClientPayload{Payload: packet.Payload{Channel: "x", Data: slices.Repeat([]byte{1}, 32000)}}
		l.send(90, large)
		l.wantOpen()
		l.send(10, large)
		l.wantKick("Too many packets")
	})
}

func TestAllowanceComesBackWithTicks(t *testing.T) {
	withLink(t, func(_ *testing.T, l *link, inbox *conn.Inbox) {
		l.send(conn.MaxBurst, &packet.Swing{})
		for range 100 {
			takeAll(inbox)
		}
		l.send(conn.MaxBurst, &packet.Swing{})
		for range 10 {
			takeAll(inbox)
			l.send(conn.PacketsPerTick, &packet.Swing{})
		}
		l.wantOpen()
		takeAll(inbox)
		l.send(conn.PacketsPerTick+1, &packet.Swing{})
		l.wantKick("Too many packets")
	})
}

func TestAFloodDoesNotCrowdOutOthers(t *testing.T) {
	withLink(t, func(t *testing.T, flooder *link, inbox *conn.Inbox) {
		const flood = conn.Surplus + conn.FairShare + 100
		other := newLink(t, inbox)
		flooder.send(flood-1, &packet.Swing{})
		flooder.send(1, &packet.SelectSlot{})
		other.send(conn.FairShare, &packet.Swing{})

		first := inbox.Take()
		if want := conn.Surplus + 2*conn.FairShare; len(first) != want || first[want-conn.FairShare].From != other.Conn {
			t.Fatalf("the first tick took %d packets, want %d that end in the other client's", len(first), want)
		}
		rest := inbox.Take()
		if _, inOrder := rest[len(rest)-1].Packet.(*packet.SelectSlot); len(rest) != 100 || !inOrder {
			t.Errorf("the second tick took %d packets, want the last 100 in order", len(rest))
		}
	})
}

func TestLeftoversOfAClosedConnectionAreDropped(t *testing.T) {
	withLink(t, func(t *testing.T, l *link, inbox *conn.Inbox) {
		l.send(conn.MaxBurst+1, &packet.Swing{})
		l.wantKick("Too many packets")
		inbox.Take()
		if len(inbox.Take()) != 0 {
			t.Error("a kicked flooder's packets outlast one tick")
		}
	})
}

func TestEmptyFramesAreIgnoredButNotFree(t *testing.T) {
	withLink(t, func(t *testing.T, l *link, inbox *conn.Inbox) {
		empty := make([]byte, conn.MaxBurst-1)
		if _, err := l.client.Write(empty); err != nil {
			t.Fatal(err)
		}
		l.send(1, &packet.Swing{})
		l.wantOpen()
		if got := len(inbox.Take()); got != 1 {
			t.Errorf("%d packets waited, want 1", got)
		}
		if _, err := l.client.Write(empty[:2*conn.PacketsPerTick]); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		l.wantKick("Too many packets")
	})
}

func TestPacketsOfAConnectionThatIsNotReadyWaitInOrderAndAreBounded(t *testing.T) {
	withLink(t, func(t *testing.T, slow *link, inbox *conn.Inbox) {
		other := newLink(t, inbox)
		var slots []int16
		round := func(ready func(*conn.Conn) bool) {
			serveStepped(inbox, ready, func(r conn.Received) { slots = append(slots, r.Packet.(*packet.SelectSlot).Slot) })
		}
		notSlow := func(c *conn.Conn) bool { return c != slow.Conn }
		slow.send(1, &packet.SelectSlot{Slot: 2})
		other.send(1, &packet.SelectSlot{Slot: 1})
		round(notSlow)
		slow.send(1, &packet.SelectSlot{Slot: 3})
		round(func(*conn.Conn) bool { return true })
		if !slices.Equal(slots, []int16{1, 2, 3}) {
			t.Errorf("the packets came as %v", slots)
		}

		large := &packet.ClientPayload{Payload: packet.Payload{Channel: "x", Data: make([]byte, 32000)}}
		for range 65 { // within the allowance, and just under 16 MiB in all
			slow.send(8, large)
			round(notSlow)
		}
		slow.wantOpen()
		slow.send(8, large)
		slow.wantKick("Too many packets")
	})
}

func serveStepped(inbox *conn.Inbox, ready func(*conn.Conn) bool, handle func(conn.Received)) {
	var all conn.Share
	var senders []*conn.Conn
	inbox.Deal(func(c *conn.Conn) *conn.Share {
		senders = append(senders, c)
		return &all
	})
	all.Serve(true, func(place int) bool { return ready(senders[place]) }, func(_ int, r conn.Received) { handle(r) })
	inbox.Settle(true)
}
