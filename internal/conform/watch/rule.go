package watch

import (
	"fmt"

	"mc47/internal/net/packet"
)

// Rule names one way in which a packet harms its receiver.
type Rule string

// Malformed is a packet or a frame, from either side, that vanilla cannot decode.
const Malformed Rule = "malformed"

// The rules for what a server sends.
const (
	BeforeJoin        Rule = "before-join"
	UnknownDimension  Rule = "unknown-dimension"
	BadKey            Rule = "bad-key"
	SecondCompression Rule = "second-compression"
	BadStatus         Rule = "bad-status"
	UnlistedPlayer    Rule = "unlisted-player"
	UnknownMob        Rule = "unknown-mob"
	WrongEntity       Rule = "wrong-entity"
	EquipmentSlot     Rule = "equipment-slot"
	UnknownAttribute  Rule = "unknown-attribute"
	RepeatedModifier  Rule = "repeated-modifier"
	MetadataType      Rule = "metadata-type"
	UnknownEffect     Rule = "unknown-effect"
	ShortChunk        Rule = "short-chunk"
	UnknownBlock      Rule = "unknown-block"
	MissingTag        Rule = "missing-tag"
	WindowSlot        Rule = "window-slot"
	UnknownItem       Rule = "unknown-item"
	ObjectiveName     Rule = "objective-name"
	TeamName          Rule = "team-name"
	TeamMember        Rule = "team-member"
	DisplaySlot       Rule = "display-slot"
	MapPixels         Rule = "map-pixels"
	BadBrand          Rule = "bad-brand"
	NoText            Rule = "no-text"
	BadFormat         Rule = "bad-format"
)

// The rules for what a client sends.
const (
	NextState       Rule = "next-state"
	WrongProtocol   Rule = "wrong-protocol"
	OutOfTurn       Rule = "out-of-turn"
	WrongToken      Rule = "wrong-token"
	NotANumber      Rule = "not-a-number"
	IllegalPosition Rule = "illegal-position"
	Floating        Rule = "floating"
	IllegalChat     Rule = "illegal-chat"
	Spam            Rule = "spam"
	IllegalAttack   Rule = "illegal-attack"
	HardcoreRespawn Rule = "hardcore-respawn"
	ClickSlot       Rule = "click-slot"
	SignText        Rule = "sign-text"
	BadPayload      Rule = "bad-payload"
	HeldSlot        Rule = "held-slot"
)

// Due says, for each side, what each of its rules asks for.
var Due = map[packet.Side]map[Rule]string{
	packet.Server: {
		Malformed:         "frames and packets that vanilla can decode",
		BeforeJoin:        "nothing about the world, the player, an entity or the scoreboard before S01",
		UnknownDimension:  "a dimension of -1, 0 or 1",
		BadKey:            "an RSA public key in X.509 form",
		SecondCompression: "no threshold while compression is on",
		BadStatus:         "one status, which is not empty",
		UnlistedPlayer:    "a player is in the tab list before it spawns",
		UnknownMob:        "S0F spawns a living entity",
		WrongEntity:       "an entity of a kind to which the packet applies",
		EquipmentSlot:     "an equipment slot from 0 to 4, or to 3 for the client's own player",
		UnknownAttribute:  "only attributes that the entity has",
		RepeatedModifier:  "each modifier once in an attribute",
		MetadataType:      "metadata of the type that its index has",
		UnknownEffect:     "an effect from 1 to 23",
		ShortChunk:        "as much chunk data as the mask needs, with sky light in dimension 0",
		UnknownBlock:      "block states that exist",
		MissingTag:        "a tag in the update of a block entity",
		WindowSlot:        "only slots that the window has",
		UnknownItem:       "items that exist in the player's own slots",
		ObjectiveName:     "an objective is created once, before it is updated or removed",
		TeamName:          "a team is created once, before it is updated or removed",
		TeamMember:        "only members leave a team",
		DisplaySlot:       "a display slot from 0 to 18",
		MapPixels:         "a colour below 144 for each pixel, within the map",
		BadBrand:          "a string in MC|Brand",
		NoText:            "a component, not blank JSON, null or []",
		BadFormat:         "only %s, %1$s and %% in a translation",
	},
	packet.Client: {
		Malformed:       "frames and packets that vanilla can decode",
		NextState:       "a next state of 1 or 2",
		WrongProtocol:   "protocol 47 for a login",
		OutOfTurn:       "one status request, one login start, and an encryption response only on request",
		WrongToken:      "a secret and the server's token, under the server's key",
		NotANumber:      "finite numbers in a move",
		IllegalPosition: "x and z within 30,000,000",
		Floating:        "at most 80 moves in a row in mid-air without falling",
		IllegalChat:     "no section sign or control character in chat",
		Spam:            "at most 10 chat lines at once, and then one a second",
		IllegalAttack:   "no attack on an item, an orb, an arrow or oneself",
		HardcoreRespawn: "no request to respawn while alive in a hardcore world",
		ClickSlot:       "clicks only on slots that the window has",
		SignText:        "a usable component in each line of a sign",
		BadPayload:      "the fields that vanilla reads on its own channels",
		HeldSlot:        "a held slot from 0 to 8",
	},
}

// Effect is what a packet makes vanilla do. The worse, the greater.
type Effect int

// The effects.
const (
	Ignores     Effect = iota // it drops the packet, so the two sides disagree from then on
	Throws                    // it logs an error, drops the rest of the packet, and stays connected
	Kicks                     // the server closes the connection, with a reason
	Disconnects               // it closes the connection, with an exception
	Crashes                   // the game ends with a crash report
)

func (e Effect) String() string {
	return [...]string{"ignores", "throws", "kicks", "disconnects", "crashes"}[e]
}

// Finding is one broken rule.
type Finding struct {
	Rule   Rule
	Effect Effect
	From   packet.Side
	Packet string // such as "S3E Team"
	Detail string // what was sent; it may quote a peer
}

// Outcome says in words what the receiver does.
func (f Finding) Outcome() string {
	receiver := packet.Client
	if f.From == packet.Client {
		receiver = packet.Server
	}
	return fmt.Sprintf("vanilla's %s %s", receiver, f.Effect)
}

func (f Finding) Error() string {
	return fmt.Sprintf("%s: %s: %s (%s)", f.Rule, f.Packet, f.Detail, f.Outcome())
}
