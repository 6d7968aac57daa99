package watchtest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"

	"mc47/internal/conform/watch"
	"mc47/internal/net/packet"
)

// openingFaults are those of both sides before the game begins.
func openingFaults() []Fault {
	ask, status := FromClient(&packet.StatusRequest{}), FromServer(&packet.StatusResponse{JSON: "{}"})
	compress := FromServer(&packet.SetCompression{Threshold: 256})
	publicKey, _ := x509.MarshalPKIXPublicKey(&Key().PublicKey) // an RSA key always can be
	request := FromServer(&packet.EncryptionRequest{PublicKey: publicKey, Token: []byte("abcd")})
	sealed, _ := rsa.EncryptPKCS1v15(rand.Reader, &Key().PublicKey, []byte("dcba")) //nolint:staticcheck // the protocol has this padding
	return []Fault{
		at(Pinging, "an empty status", watch.BadStatus, disconnects, ask, FromServer(&packet.StatusResponse{JSON: "null"})),
		at(Pinging, "a second status", watch.BadStatus, disconnects, ask, status, status),
		at(LoggingIn, "a key that is none", watch.BadKey, disconnects, FromServer(&packet.EncryptionRequest{PublicKey: []byte{1}})),
		at(LoggingIn, "a second threshold", watch.SecondCompression, disconnects, compress, compress),
		at(LoggingIn, "a bad format in a refusal", watch.BadFormat, crashes, FromServer(&packet.LoginDisconnect{Reason: badFormat})),
		at(LoggedIn, "a teleport before the join", watch.BeforeJoin, throws, FromServer(&packet.KeepAlive{}, &packet.TabList{}, &packet.Teleport{})),
		at(LoggedIn, "a team before the join", watch.BeforeJoin, throws, FromServer(&packet.Team{})),
		at(LoggedIn, "a join in dimension 2", watch.UnknownDimension, throws, FromServer(&packet.JoinGame{Dimension: 2})),
		sent("a second threshold in play", watch.SecondCompression, disconnects, &packet.PlayCompression{}, &packet.PlayCompression{}),

		at(Connected, "next state 3", watch.NextState, disconnects, FromClient(&packet.Handshake{Protocol: packet.Protocol, Next: 3})),
		at(Connected, "protocol 5", watch.WrongProtocol, kicks, FromClient(&packet.Handshake{Protocol: 5, Next: packet.NextLogin})),
		at(Pinging, "a second status request", watch.OutOfTurn, disconnects, ask, ask),
		at(LoggingIn, "a second login start", watch.OutOfTurn, disconnects, FromClient(&packet.LoginStart{Name: "B"})),
		at(LoggingIn, "a response to no request", watch.OutOfTurn, disconnects, FromClient(&packet.EncryptionResponse{})),
		at(LoggingIn, "an empty response", watch.WrongToken, disconnects, request, FromClient(&packet.EncryptionResponse{})),
		at(LoggingIn, "another token", watch.WrongToken, disconnects, request, FromClient(&packet.EncryptionResponse{Secret: sealed, Token: sealed})),
	}
}
