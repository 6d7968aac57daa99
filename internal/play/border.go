package play

import (
	"mc47/internal/net/packet"
)

// borderPacket has all that clients know of the border. The action says which of it is sent.
func (r *Realm) borderPacket(action int32) *packet.Border {
	saved := r.SavedBorder()
	return &packet.Border{
		Action: action, X: r.Border.X, Z: r.Border.Z,
		Size: r.Border.Size, TargetSize: r.BorderTarget(), Duration: packet.Milliseconds(max(saved.MillisToTarget, 0)),
		PortalLimit: int32(r.Border.CutOff()), WarningBlocks: int32(saved.WarningBlocks), WarningTime: int32(saved.WarningTime),
	}
}

// SendBorder tells the players of a change to the border, by the action of its packet.
func (r *Realm) SendBorder(action int32) { r.sendAll(r.borderPacket(action)) }

// MoveBorder takes the border from one size to another, over some time or at once.
func (r *Realm) MoveBorder(from, to float64, milliseconds int64) {
	r.Shared.MoveBorder(from, to, milliseconds)
	if r.BorderMoves() {
		r.SendBorder(packet.BorderResize)
	} else {
		r.SendBorder(packet.BorderSize)
	}
}

func (r *Realm) advanceBorder() {
	arrived := r.AdvanceBorder()
	if arrived {
		r.SendBorder(packet.BorderSize)
	}
}
