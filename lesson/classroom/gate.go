package classroom

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"sync"

	"golang.org/x/time/rate"

	"lifelesson/lesson/classroom/protocol"
)

const (
	passCookie    = "lifelesson-class"
	maxRemembered = 20_000 // wrong codes
)

var errGuessing = errors.New("too many wrong codes")

// gate checks join codes. After too many wrong ones it will not look at any, since turning away only the wrong ones would
// not slow a guesser down. A device that has given the right code carries a pass, so a guesser cannot shut it out.
type gate struct {
	code, pass string

	lock      sync.Mutex
	wrong     map[string]bool // these cost nothing again, as the devices of an earlier class keep trying
	all       *rate.Limiter
	byAddress map[string]*rate.Limiter
}

func newGate(code string) *gate {
	return &gate{
		code:      code,
		pass:      rand.Text(),
		wrong:     map[string]bool{},
		all:       rate.NewLimiter(guessRate, guessBurst),
		byAddress: map[string]*rate.Limiter{},
	}
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// admit returns nil for the right code, and gives the device its pass.
func (g *gate) admit(w http.ResponseWriter, r *http.Request, typed string) error {
	code, ok := parseCode(typed)
	if !ok {
		return protocol.ErrNoClass
	}
	if cookie, err := r.Cookie(passCookie); err == nil && sameSecret(cookie.Value, g.pass) {
		return g.compare(code)
	}
	address, _, _ := net.SplitHostPort(r.RemoteAddr) // the server has set it
	if err := g.try(address, code); err != nil {
		return err
	}
	http.SetCookie(w, &http.Cookie{Name: passCookie, Value: g.pass, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
	return nil
}

func (g *gate) compare(code string) error {
	if !sameSecret(code, g.code) {
		return protocol.ErrNoClass
	}
	return nil
}

// try is compare for what may be a guess.
func (g *gate) try(address, code string) error {
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.wrong[code] {
		return protocol.ErrNoClass
	}
	own := g.byAddress[address]
	if own == nil {
		own = rate.NewLimiter(addressGuessRate, addressGuessBurst)
	}
	if own.Tokens() < 1 || g.all.Tokens() < 1 {
		return errGuessing
	}
	err := g.compare(code)
	if err == nil {
		return nil
	}
	if len(g.wrong) >= maxRemembered {
		clear(g.wrong)
		clear(g.byAddress)
	}
	own.Allow()
	g.all.Allow()
	g.wrong[code] = true
	g.byAddress[address] = own
	return err
}
