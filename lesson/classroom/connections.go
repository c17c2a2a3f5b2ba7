package classroom

import (
	"context"
	"net"
	"net/http"
	"sync"

	"golang.org/x/time/rate"
)

// connections holds their number to a limit. At the limit, the one that has been silent longest makes way, so that
// connections which ask for nothing cannot keep a class out.
type connections struct {
	limit int

	lock    sync.Mutex
	changes int
	open    map[net.Conn]int // the count of changes when it fell silent, or inRequest
}

const inRequest = -1

func newConnections(limit int) *connections {
	return &connections{limit: limit, open: map[net.Conn]int{}}
}

// track is an http.Server's ConnState.
func (c *connections) track(conn net.Conn, state http.ConnState) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.changes++
	if _, known := c.open[conn]; !known && state != http.StateNew {
		return
	}
	switch state {
	case http.StateNew, http.StateIdle:
		c.open[conn] = c.changes
	case http.StateActive:
		c.open[conn] = inRequest
	default:
		delete(c.open, conn)
	}
	if len(c.open) > c.limit {
		c.closeLongestSilent(conn)
	}
}

func (c *connections) closeLongestSilent(newest net.Conn) {
	oldest := newest
	for conn, since := range c.open {
		if since != inRequest && since < c.open[oldest] {
			oldest = conn
		}
	}
	delete(c.open, oldest)
	oldest.Close()
}

type paceKey struct{}

// withPace is an http.Server's ConnContext.
func withPace(ctx context.Context, _ net.Conn) context.Context {
	return context.WithValue(ctx, paceKey{}, rate.NewLimiter(connectionRate, connectionBurst))
}

// pace makes a request wait, if its connection has sent too many.
func pace(ctx context.Context) {
	if limiter, ok := ctx.Value(paceKey{}).(*rate.Limiter); ok {
		_ = limiter.Wait(ctx) // it fails only when the device has gone
	}
}
