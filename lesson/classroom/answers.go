package classroom

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

// serveAnswers takes a message, and acknowledges it once it is on the disk.
func (s *Server) serveAnswers(w http.ResponseWriter, r *http.Request) error {
	message, err := s.readMessage(w, r)
	if err != nil {
		return err
	}
	if !isToken(message.Token) {
		return protocol.ErrRefused
	}
	if message.Record != nil {
		cleanRecord(message.Record)
	}
	if message.Vote != nil {
		stamp(&message.Vote.Answer)
	}
	commit, err := s.take(message)
	if err != nil {
		return err
	}
	if err := commit.Wait(); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) readMessage(w http.ResponseWriter, r *http.Request) (protocol.Message, error) {
	var message protocol.Message
	if r.ContentLength > largeBodyBytes || r.ContentLength < 0 {
		select {
		case s.largeBodies <- struct{}{}:
			defer func() { <-s.largeBodies }()
		default:
			return message, errBusy
		}
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return message, journal.ErrTooLarge
	}
	if err != nil { // the line failed, so the message is worth sending again
		return message, err
	}
	if json.Unmarshal(body, &message) != nil {
		return message, protocol.ErrRefused
	}
	return message, nil
}

func isToken(token string) bool { return len(token) >= minTokenLength && len(token) <= maxTokenLength }

// cleanRecord takes out what a class has no use for. A name that will not do is left out, and costs no answers.
func cleanRecord(record *learner.Record) {
	name, err := learner.ParseName(record.Name)
	if err != nil && record.Name != "" {
		record.Named = time.Time{}
	}
	record.Name = name
	record.Programs = nil
	for key, page := range record.Pages {
		page.Drawing = ""
		page.Drawn = time.Time{}
		record.Pages[key] = page
	}
}

// stamp replaces what a device cannot be trusted with, and makes an answer as it will be when it is read from the disk.
func stamp(answer *learner.Answer) {
	answer.Given = time.Now().UTC()
	answer.Verdict = ""
	if len(answer.Squares) == 0 {
		answer.Squares = nil
	}
}
