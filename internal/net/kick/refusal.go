package kick

// Refusal is a kick for a frame that did not decode.
type Refusal struct {
	Reason Reason
	Frame  []byte // as it came, once decrypted
	Packet []byte // the id and fields; nil if the frame itself is broken
}
