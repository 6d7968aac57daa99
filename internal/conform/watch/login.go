package watch

import (
	"bytes"
	"crypto/rsa"
	"crypto/x509"

	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// greeting is how far the exchange before play has come.
type greeting struct {
	asked    bool // for the status, or to log in
	answered bool // with the status

	request *packet.EncryptionRequest // until it is answered
}

// greet judges the packets before play, from both sides.
func (w *Watcher) greet(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Handshake:
		w.handshake(p)
	case *packet.StatusRequest, *packet.LoginStart:
		if w.greeting.asked {
			w.find(OutOfTurn, Disconnects, "it comes a second time")
		}
		w.greeting.asked = true
	case *packet.StatusResponse:
		w.status(p)
	case *packet.EncryptionRequest:
		w.greeting.request = p
		if publicKey(p) == nil {
			w.find(BadKey, Disconnects, "%d bytes that are no RSA key", len(p.PublicKey))
		}
	case *packet.EncryptionResponse:
		w.encryptionResponse(p)
	case *packet.SetCompression:
		w.compress(p.Threshold)
	case *packet.LoginDisconnect:
		w.checkFormat(p.Reason, Crashes)
	case *packet.LoginSuccess:
		w.state = packet.InPlay
	}
}

func (w *Watcher) handshake(p *packet.Handshake) {
	switch p.Next {
	case packet.NextStatus:
		w.state = packet.InStatus
	case packet.NextLogin:
		w.state = packet.InLogin
		if p.Protocol != packet.Protocol {
			w.find(WrongProtocol, Kicks, "protocol %d", p.Protocol)
		}
	default:
		w.find(NextState, Disconnects, "next state %d", p.Next)
	}
}

func (w *Watcher) status(p *packet.StatusResponse) {
	status, _ := p.Status() // the decoder has checked it
	if status == nil {
		w.find(BadStatus, Disconnects, "the status is empty")
	}
	if w.greeting.answered {
		w.find(BadStatus, Disconnects, "it comes a second time")
	}
	w.greeting.answered = true
}

func (w *Watcher) compress(threshold int32) {
	if threshold >= 0 && w.threshold >= 0 {
		w.find(SecondCompression, Disconnects, "threshold %d, while it is %d", threshold, w.threshold)
	}
	w.threshold = max(wire.Threshold(threshold), wire.Uncompressed)
}

func publicKey(request *packet.EncryptionRequest) *rsa.PublicKey {
	parsed, _ := x509.ParsePKIXPublicKey(request.PublicKey)
	key, _ := parsed.(*rsa.PublicKey)
	return key
}

func (w *Watcher) encryptionResponse(p *packet.EncryptionResponse) {
	request := w.greeting.request
	w.greeting.request = nil
	if request == nil {
		w.find(OutOfTurn, Disconnects, "no encryption request waits for it")
		return
	}
	key := publicKey(request)
	switch {
	case key == nil:
	case min(len(p.Secret), len(p.Token)) == 0 || max(len(p.Secret), len(p.Token)) > key.Size():
		w.find(WrongToken, Disconnects, "a secret of %d bytes and a token of %d, under a key of %d", len(p.Secret), len(p.Token), key.Size())
	case w.key == nil:
	case !bytes.Equal(w.decrypt(p.Token), request.Token):
		w.find(WrongToken, Disconnects, "the token does not decrypt to the one that was sent")
	case len(w.decrypt(p.Secret)) == 0:
		w.find(WrongToken, Disconnects, "the secret does not decrypt")
	}
}

// decrypt returns nil on a failure.
func (w *Watcher) decrypt(sealed []byte) []byte {
	plain, _ := rsa.DecryptPKCS1v15(nil, w.key, sealed) //nolint:staticcheck // the protocol has this padding
	return plain
}
