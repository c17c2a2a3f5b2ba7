package classroom

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
)

// stream is one device that listens. It has no queue: it is told that there is news, and fetches the latest itself.
// So a stalled one holds up nobody.
type stream struct {
	pupil    string
	stranger bool
	news     chan struct{}
	end      func()
}

func (s *stream) notify() {
	select {
	case s.news <- struct{}{}:
	default:
	}
}

// connect adds a stream. Strangers have a limit of their own, so that made-up tokens take no pupil's place.
func (r *room) connect(id string, end func()) (*stream, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	_, joined := r.pupils[id]
	if !joined && r.strangers >= maxStrangers {
		return nil, errBusy
	}
	if !joined {
		r.strangers++
	}
	if others := r.streams[id]; len(others) >= streamsPerPupil {
		others[0].end()
		r.streams[id] = others[1:]
	}
	s := &stream{pupil: id, stranger: !joined, news: make(chan struct{}, 1), end: end}
	r.streams[id] = append(r.streams[id], s)
	r.version++
	return s, nil
}

func (r *room) disconnect(s *stream) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if s.stranger {
		r.strangers--
	}
	r.streams[s.pupil] = slices.DeleteFunc(r.streams[s.pupil], func(other *stream) bool { return other == s })
	if len(r.streams[s.pupil]) == 0 {
		delete(r.streams, s.pupil)
	}
	r.version++
}

// serveEvents sends updates until the device or the server goes. It returns an error only before the first.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) error {
	token := r.URL.Query().Get("token")
	if !isToken(token) {
		return protocol.ErrRefused
	}
	ctx, end := context.WithCancel(r.Context())
	defer end()
	listener, err := s.connect(journal.PupilID(token), end)
	if err != nil {
		return err
	}
	defer s.disconnect(listener)
	w.Header().Set("Content-Type", "text/event-stream")
	heartbeat := time.NewTicker(protocol.Heartbeat)
	defer heartbeat.Stop()
	for sendEvent(w, s.update(listener.pupil)) == nil {
		select {
		case <-listener.news:
		case <-heartbeat.C:
		case <-ctx.Done():
			return nil
		case <-s.closing:
			_ = sendEvent(w, s.update(listener.pupil)) // the stream ends either way
			return nil
		}
	}
	return nil
}

func sendEvent(w http.ResponseWriter, update protocol.Update) error {
	data, err := json.Marshal(update)
	if err != nil {
		return err
	}
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "data: %s\n\n", data)
	return errors.Join(err, control.Flush())
}
