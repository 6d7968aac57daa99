package play

import (
	"mc47/internal/entity"
	"mc47/internal/prefetch"
)

// footprintPeriod is how many ticks a footprint is kept. One that is out of date only costs time.
const footprintPeriod = 64

// footprint is the memory that a player's part in each phase reads. With hundreds of
// players none of it stays in the caches, so each phase asks for it a few players ahead.
type footprint struct{ move, update, mark, flush prefetch.List }

func (s *Session) noteFootprint() {
	f, p := &s.footprint, s.Player

	f.move = f.move[:0]
	f.move.Add(prefetch.Of(s.conn), prefetch.Of(s.view), prefetch.Of(s.ear), s.ear.SoundMemory())
	f.move.Add(prefetch.OfPointee(s.referee), prefetch.OfPointee(p.Client))
	s.statistics.AddStepMemory(&f.move)
	s.windows.AddMemory(&f.move)
	p.AddStepMemory(&f.move) // last, since the processor may drop what follows so much

	f.update = f.update[:0]
	f.update.Add(prefetch.Of(s.view), prefetch.Of(s.viewer))
	p.AddUpdateMemory(&f.update)
	s.windows.AddMemory(&f.update)
	s.windows.AddSlotMemory(&f.update)

	listening := &s.conn.Out.ListenerMemory
	*listening = (*listening)[:0]
	listening.Add(prefetch.Of(s).Head(), prefetch.Of(&p.Pos), prefetch.Of(s.ear), s.ear.SoundMemory())

	f.flush = append(f.flush[:0], *listening...)
	f.flush.Add(prefetch.Of(&s.conn.Out))
	s.conn.AddFlushMemory(&f.flush)

	if s.game.Settings.Rules.SequenceNumbers {
		strictOf(s).addFootprint(f)
	}
}

func (r *strictReferee) addFootprint(f *footprint) {
	s := r.session
	f.move.Add(prefetch.Of(r.terrain), r.sequence.Memory())
	r.mover.AddMemory(&f.move)

	f.mark = append(f.mark[:0], f.flush...)
	f.mark.Add(prefetch.Of(r), prefetch.Of(r.terrain), r.sequence.Memory())
	s.Player.AddPowersMemory(&f.mark)
}

func forMove(s *Session) prefetch.List   { return s.footprint.move }
func forUpdate(s *Session) prefetch.List { return s.footprint.update }
func forMark(s *Session) prefetch.List   { return s.footprint.mark }
func forFlush(s *Session) prefetch.List  { return s.footprint.flush }

// How many sessions ahead the steps of fetchAhead are. A step reads what the one before has asked for.
const contentsLead, listLead, sessionLead = 5, 7, 10

// fetchAhead takes one step for each of the next sessions.
func fetchAhead(coming []*Session, memory func(*Session) prefetch.List) {
	if len(coming) > sessionLead {
		prefetch.Of(coming[sessionLead]).Fetch()
		prefetch.OfSlice(memory(coming[listLead])).Fetch()
		if coming[contentsLead] != coming[contentsLead-1] { // a sender's packets come in a row
			memory(coming[contentsLead]).Fetch()
		}
	}
}

// fetchForMoves goes on from the players to what is around them.
func fetchForMoves(coming []*Session) {
	if len(coming) > sessionLead {
		entity.PrefetchSurroundings(&[...]*entity.Player{coming[1].Player, coming[2].Player, coming[3].Player, coming[4].Player})
	}
	fetchAhead(coming, forMove)
}

// fetchForUpdates follows the level through its players, which it updates in the order of its list.
func (z *Zone) fetchForUpdates() {
	const clientLead = sessionLead + 2
	coming := z.Level.Players()
	coming = coming[min(z.playersUpdated, len(coming)):]
	z.playersUpdated++
	if len(coming) <= clientLead {
		return
	}
	next := coming[clientLead]
	if next != nil { // see prefetch.Of
		prefetch.Of(&next.Client).Fetch()
	}
	var sessions [sessionLead + 1]*Session
	for _, lead := range [...]int{contentsLead, listLead, sessionLead} {
		sessions[lead] = SessionOf(coming[lead])
	}
	fetchAhead(sessions[:], forUpdate)
}
