package phrase

// Device is what the user works the program with. Some sentences are worded for it.
type Device uint8

// The devices.
const (
	Keyboard Device = iota // and perhaps a mouse
	Touch
)

// For returns the spans of a language, as they are worded for a device.
func (r Rich) For(l Language, _ Device) []Span { return r.In(l) }
