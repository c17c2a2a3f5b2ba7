// Package classroom is the server of a class. It gives out the page, says what the stage is, and takes answers, as package
// protocol describes. Nothing that it is sent can steer the lesson or name a file.
package classroom

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"slices"
	"sync"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/web/page"
)

// Server is a class that is open.
type Server struct {
	*room
	addresses   []string
	gate        *gate
	page        packedPage
	web         *http.Server
	serving     sync.WaitGroup
	largeBodies chan struct{} // holds one for each that is being read
	closing     chan struct{}
}

var _ protocol.Room = (*Server)(nil)

// Serve serves a class until Close. It takes over the port and the journal, and closes them if it fails.
func Serve(port *Port, j *journal.Journal, kept journal.Contents, lesson page.Page) (*Server, error) {
	packed, err := pack(lesson)
	if err != nil {
		port.Close()
		return nil, errors.Join(err, j.Close())
	}
	s := &Server{
		room:        newRoom(j, kept),
		addresses:   port.addresses(kept.Code),
		gate:        newGate(kept.Code),
		page:        packed,
		largeBodies: make(chan struct{}, maxLargeBodies),
		closing:     make(chan struct{}),
	}
	s.web = &http.Server{
		Handler:           http.HandlerFunc(s.serveHTTP),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ConnState:         newConnections(maxConnections).track,
		ConnContext:       withPace,
		ErrorLog:          log.New(io.Discard, "", 0), // stderr is on the projector
	}
	for _, listener := range port.listeners {
		s.serving.Go(func() { _ = s.web.Serve(listener) }) // it tries again after any failure that can pass
	}
	s.web.RegisterOnShutdown(func() { close(s.closing) })
	return s, nil
}

// Addresses implements protocol.Room.
func (s *Server) Addresses() []string { return slices.Clone(s.addresses) }

// SetOver ends the class, or reopens it. The rest of the stage stays, so that it can be carried on.
func (s *Server) SetOver(over bool) {
	stage := s.Stage()
	stage.Over = over
	s.Show(stage)
}

// Close tells every device the stage once more, closes the port, and stores what is left. Call it once.
func (s *Server) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	if s.web.Shutdown(ctx) != nil {
		s.web.Close()
	}
	s.serving.Wait()
	return s.journal.Close()
}
