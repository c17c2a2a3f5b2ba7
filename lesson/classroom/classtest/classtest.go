// Package classtest has scripted pupils, for tests of a class.
package classtest

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"time"

	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
)

// Pupil is one device, with its own connections and cookies. It never tries again by itself.
type Pupil struct {
	Address string // as Room.Addresses gives it
	Token   string
	Client  *http.Client
}

// NewPupil returns a device that has sent nothing yet. It uses no proxy.
func NewPupil(address string) *Pupil {
	jar, _ := cookiejar.New(nil) // it never fails
	return &Pupil{Address: address, Token: rand.Text(), Client: &http.Client{Jar: jar, Transport: &http.Transport{}}}
}

// Close closes the connections that no stream is using.
func (p *Pupil) Close() { p.Client.CloseIdleConnections() }

// Join joins the class, under a name unless that is empty.
func (p *Pupil) Join(ctx context.Context, name string) error {
	if name == "" {
		return p.Send(ctx, protocol.Message{})
	}
	return p.Note(ctx, learner.Record{Name: name, Named: time.Now().UTC()})
}

// Note sends a record.
func (p *Pupil) Note(ctx context.Context, record learner.Record) error {
	return p.Send(ctx, protocol.Message{Record: &record})
}

// Vote sends an answer in a ballot.
func (p *Pupil) Vote(ctx context.Context, ballot protocol.Ballot, answer learner.Answer) error {
	return p.Send(ctx, protocol.Message{Vote: &protocol.Vote{Ballot: ballot, Answer: answer}})
}

// Send sends a message with the pupil's token, and returns nil once it is acknowledged. A refusal is a Status.
func (p *Pupil) Send(ctx context.Context, message protocol.Message) error {
	message.Token = p.Token
	body, err := json.Marshal(message)
	if err != nil {
		return err
	}
	reply, err := p.request(ctx, http.MethodPost, protocol.AnswersPath, body)
	if err != nil {
		return err
	}
	return reply.Close()
}

func (p *Pupil) request(ctx context.Context, method, path string, body []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, p.Address+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := p.Client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		_, _ = io.Copy(io.Discard, response.Body) // so that the connection is used again
		response.Body.Close()
		return nil, Status(response.StatusCode)
	}
	return response.Body, nil
}

// Status is the HTTP status of a refusal. errors.Is matches it to the protocol's errors.
type Status int

func (s Status) Error() string { return fmt.Sprintf("status %d", int(s)) }

func (s Status) Unwrap() error {
	return map[Status]error{
		http.StatusNotFound:              protocol.ErrNoClass,
		http.StatusForbidden:             protocol.ErrFull,
		http.StatusConflict:              protocol.ErrClosed,
		http.StatusBadRequest:            protocol.ErrRefused,
		http.StatusRequestEntityTooLarge: protocol.ErrRefused,
	}[s]
}

// Stream is the updates that a pupil hears.
type Stream struct {
	body  io.Closer
	lines *bufio.Reader
}

// Listen opens a stream, which lasts until it is closed or ctx ends. Meanwhile a pupil who has joined is present.
func (p *Pupil) Listen(ctx context.Context) (*Stream, error) {
	body, err := p.request(ctx, http.MethodGet, protocol.EventsPath+"?token="+url.QueryEscape(p.Token), nil)
	if err != nil {
		return nil, err
	}
	return &Stream{body: body, lines: bufio.NewReader(body)}, nil
}

// Next waits for an update. It returns io.EOF once the server has ended the stream.
func (s *Stream) Next() (protocol.Update, error) {
	var update protocol.Update
	for {
		line, err := s.lines.ReadBytes('\n')
		if err != nil {
			return update, err
		}
		if data, isData := bytes.CutPrefix(line, []byte("data:")); isData {
			err := json.Unmarshal(data, &update)
			return update, err
		}
	}
}

// Await waits for an update whose stage is wanted, and passes over the others.
func (s *Stream) Await(wanted func(protocol.Stage) bool) (protocol.Update, error) {
	for {
		update, err := s.Next()
		if err != nil || wanted(update.Stage) {
			return update, err
		}
	}
}

// Close ends the stream.
func (s *Stream) Close() { s.body.Close() }
