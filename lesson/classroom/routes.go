package classroom

import (
	"errors"
	"net/http"
	"path"
	"strings"

	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/text"
)

const (
	htmlType  = "text/html; charset=utf-8"
	noFraming = "frame-ancestors 'none'" // a policy inside a page cannot say this
)

var errBusy = errors.New("the server is busy")

// route is one thing that is served under the class's address. It returns an error only if it has sent nothing.
type route struct {
	method string
	serve  func(*Server, http.ResponseWriter, *http.Request) error
}

var routes = map[string]route{
	"/":                  {http.MethodGet, (*Server).servePage},
	protocol.EventsPath:  {http.MethodGet, (*Server).serveEvents},
	protocol.AnswersPath: {http.MethodPost, (*Server).serveAnswers},
}

func (s *Server) serveHTTP(w http.ResponseWriter, r *http.Request) {
	pace(r.Context())
	setHeaders(w.Header())
	typed, rest, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	if typed == "" {
		typed = r.URL.Query().Get("code") // from the door's box
	}
	if typed == "" && rest == "" {
		serveDoor(w, http.StatusOK, text.DoorWelcome)
		return
	}
	if err := s.gate.admit(w, r, typed); err != nil {
		turnAway(w, err)
		return
	}
	found, known := routes[path.Clean("/"+rest)]
	switch {
	case !known:
		turnAway(w, protocol.ErrNoClass)
	case r.Method != found.method:
		w.Header().Set("Allow", found.method)
		refuse(w, http.StatusMethodNotAllowed)
	default:
		if err := found.serve(s, w, r); err != nil {
			refuse(w, statusOf(err))
		}
	}
}

func setHeaders(header http.Header) {
	header.Set("Cache-Control", "no-store")
	header.Set("Content-Security-Policy", noFraming)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Frame-Options", "DENY")
}

// refuse gives no reason but the status, since an error may name the teacher's files.
func refuse(w http.ResponseWriter, status int) { http.Error(w, http.StatusText(status), status) }

func statusOf(err error) int {
	switch {
	case errors.Is(err, protocol.ErrNoClass):
		return http.StatusNotFound
	case errors.Is(err, protocol.ErrFull):
		return http.StatusForbidden
	case errors.Is(err, protocol.ErrClosed):
		return http.StatusConflict
	case errors.Is(err, protocol.ErrRefused):
		return http.StatusBadRequest
	case errors.Is(err, journal.ErrTooLarge):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, errTooFast), errors.Is(err, errGuessing):
		return http.StatusTooManyRequests
	default:
		return http.StatusServiceUnavailable
	}
}
