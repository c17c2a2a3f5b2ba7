//go:build js

package main

import (
	"encoding/json"
	"errors"
	"strings"
	"syscall/js"

	"lifelesson/lesson/classroom/protocol"
)

// line is the protocol.Line to the server that the page came from.
type line struct {
	address   string
	scheduler *scheduler
}

func newLine(address string, s *scheduler) line {
	address, _, _ = strings.Cut(address, "?")
	return line{address: strings.TrimSuffix(address, "/"), scheduler: s}
}

func (l line) Listen(token string, heard func(protocol.Update), lost func()) {
	onEvent := js.FuncOf(func(_ js.Value, args []js.Value) any {
		var update protocol.Update
		if args[0].IsNull() || json.Unmarshal([]byte(args[0].String()), &update) != nil {
			l.scheduler.call(lost)
		} else {
			l.scheduler.call(func() { heard(update) })
		}
		return nil
	})
	script.Call("subscribe", l.address+protocol.EventsPath+"?token="+token, 2*protocol.Heartbeat.Milliseconds(), onEvent)
}

var (
	errUnreached = errors.New("the teacher's computer did not store the message")
	statusErrors = map[int]error{
		400: protocol.ErrRefused, 403: protocol.ErrFull, 404: protocol.ErrNoClass, 409: protocol.ErrClosed, 413: protocol.ErrRefused,
	}
)

func (l line) Send(message protocol.Message, done func(error)) {
	body, _ := json.Marshal(message) // it is plain data
	script.Call("post", l.address+protocol.AnswersPath, string(body), once(func(args []js.Value) {
		status := args[0].Int()
		err := statusErrors[status]
		if err == nil && status/100 != 2 {
			err = errUnreached
		}
		l.scheduler.call(func() { done(err) })
	}))
}
