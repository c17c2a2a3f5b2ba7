package classroom

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/learner"
	"lifelesson/lesson/web/page"
)

const tooMany = classtest.Status(http.StatusTooManyRequests)

func TestAFullClassStillHearsItsOwnPupils(t *testing.T) {
	c := newClass(t)
	first := c.join("")
	for range maxPupils - 1 {
		_, err := c.take(protocol.Message{Token: rand.Text()})
		must(t, err)
	}
	expect(t, "one more", c.device().Join(t.Context(), ""), protocol.ErrFull)
	must(t, first.Join(t.Context(), "Aiko"))
}

func TestWhatOnePupilCanStoreIsLimited(t *testing.T) {
	c := newClass(t)
	p := c.device()
	large := func(letter string) learner.Record {
		return learner.Record{Found: learner.Set{strings.Repeat(letter, journal.MaxPupilBytes*2/3)}}
	}
	must(t, p.Note(t.Context(), large("a")))
	must(t, p.Note(t.Context(), large("a")))
	expect(t, "a larger merge", p.Note(t.Context(), large("b")), protocol.ErrRefused)
	pages := map[string]learner.Page{}
	for i := range maxRecordEntries + 1 {
		pages[fmt.Sprint(i)] = learner.Page{}
	}
	expect(t, "too many pages", p.Note(t.Context(), learner.Record{Pages: pages}), protocol.ErrRefused)
	if record := c.Pupils()[0].Record; len(record.Found) != 1 || len(record.Pages) != 0 {
		t.Error("part of a refused record was kept")
	}
}

func TestMadeUpTokensTakeNoPupilsStream(t *testing.T) {
	c := newClass(t)
	for range maxStrangers {
		_, err := c.connect(rand.Text(), func() {})
		must(t, err)
	}
	_, err := c.device().Listen(t.Context())
	expect(t, "one more stranger", err, classtest.Status(http.StatusServiceUnavailable))
	c.hear(c.listen(c.join("")), protocol.Stage{})
}

func TestAStalledStreamHoldsUpNobody(t *testing.T) {
	c := newClass(t)
	c.listen(c.join("")) // and never read
	stream := c.listen(c.join(""))
	for i := range 100 { // far more than a socket holds
		stage := protocol.Stage{Place: fmt.Sprint(i, strings.Repeat("x", 100_000))}
		c.Show(stage)
		c.hear(stream, stage)
	}
}

func TestTheLongestSilentConnectionMakesWay(t *testing.T) {
	all := newConnections(2)
	open := func(states ...http.ConnState) net.Conn {
		conn, _ := net.Pipe()
		for _, state := range states {
			all.track(conn, state)
		}
		return conn
	}
	isOpen := func(conn net.Conn) bool { return conn.SetDeadline(time.Time{}) == nil }
	streaming := open(http.StateNew, http.StateActive)
	idle := open(http.StateNew, http.StateActive, http.StateIdle)
	newcomer := open(http.StateNew, http.StateActive)
	last := open(http.StateNew)
	if got := [4]bool{isOpen(streaming), isOpen(idle), isOpen(newcomer), isOpen(last)}; got != [4]bool{true, false, true, false} {
		t.Errorf("open: %v", got)
	}
}

func TestGuessingFromManyAddressesIsHopeless(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGate("") // no guess is right
		for i := range 3600 * 20 {
			_ = g.try(fmt.Sprint(i%100), fmt.Sprint(i))
			time.Sleep(time.Second / 20)
		}
		if looked := len(g.wrong); looked > 19_000 || looked < 18_000 {
			t.Errorf("%d guesses were looked at in an hour", looked)
		}
	})
}

// The tests below run on a clock that waits for nothing, so they use pipes in place of a port.

type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
}

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l pipeListener) Close() error {
	close(l.closed)
	return nil
}

func (pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipeListener) dial(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	l.conns <- server
	return client, nil
}

// piped is a class whose devices all share one address.
type piped struct {
	*class
	pipes pipeListener
}

func testPiped(t *testing.T, test func(*testing.T, piped)) {
	synctest.Test(t, func(t *testing.T) {
		pipes := pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
		j, kept, err := journal.Create(t.TempDir(), journal.Header{Code: testCode})
		must(t, err)
		server, err := Serve(&Port{listeners: []net.Listener{pipes}}, j, kept, page.Page{})
		must(t, err)
		t.Cleanup(func() { must(t, server.Close()) })
		const origin = "http://127.0.0.1"
		test(t, piped{&class{Server: server, t: t, origin: origin, address: origin + "/" + testCode}, pipes})
	})
}

func (c piped) device() *classtest.Pupil {
	p := c.class.device()
	p.Client.Transport = &http.Transport{DialContext: c.pipes.dial}
	return p
}

func TestANoisyPupilSlowsOnlyThemselves(t *testing.T) {
	testPiped(t, func(t *testing.T, c piped) {
		noisy := c.device()
		for range pupilBurst {
			must(t, noisy.Join(t.Context(), ""))
		}
		expect(t, "one more", noisy.Join(t.Context(), ""), tooMany)
		must(t, c.device().Join(t.Context(), ""))
		start := time.Now()
		for range connectionBurst + connectionRate {
			c.ask(noisy, http.MethodGet, "/", "")
		}
		if time.Since(start) < time.Second {
			t.Error("the connection was not slowed down")
		}
		must(t, noisy.Join(t.Context(), ""))
	})
}

func TestAGuesserLearnsNothingAndShutsNoPupilOut(t *testing.T) {
	testPiped(t, func(t *testing.T, c piped) {
		pupil := c.device()
		must(t, pupil.Join(t.Context(), ""))
		guesser := c.device()
		for range 2 * addressGuessBurst {
			c.ask(guesser, http.MethodGet, "/k7m3xx/events", "")
		}
		must(t, c.device().Join(t.Context(), "")) // yesterday's code, again and again, is no guess

		guesses := 0
		for c.ask(guesser, http.MethodGet, "/"+NewCode(), "").status == http.StatusNotFound {
			guesses++
		}
		if guesses < addressGuessBurst-1 || guesses > addressGuessBurst+5 {
			t.Errorf("%d guesses", guesses)
		}
		expect(t, "the right guess", guesser.Join(t.Context(), ""), tooMany)
		must(t, pupil.Join(t.Context(), ""))
		time.Sleep(time.Second)
		must(t, c.device().Join(t.Context(), ""))
	})
}

func TestAStreamOutlastsTheTimeoutsOnHeartbeats(t *testing.T) {
	testPiped(t, func(t *testing.T, c piped) {
		stream := c.listen(c.device())
		start := time.Now()
		for beat := range time.Duration(40) {
			c.hear(stream, protocol.Stage{})
			if time.Since(start) != beat*protocol.Heartbeat {
				t.Fatalf("beat %d came after %v", int(beat), time.Since(start))
			}
		}
	})
}

func TestSlowClientsAreCutOff(t *testing.T) {
	testPiped(t, func(t *testing.T, c piped) {
		for sent, want := range map[string]time.Duration{
			"GET / HT": headerTimeout,
			"POST /k7m3xy/answers HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{": readTimeout,
			"GET / HTTP/1.1\r\nHost: a\r\n\r\n":                                      idleTimeout,
		} {
			conn, _ := c.pipes.dial(t.Context(), "", "")
			start := time.Now()
			_, err := io.WriteString(conn, sent)
			must(t, err)
			_, err = io.ReadAll(conn)
			if took := time.Since(start); err != nil || took < want || took > want+time.Second {
				t.Errorf("%q: cut off after %v, %v", sent, took, err)
			}
		}
		p := c.device()
		must(t, p.Join(t.Context(), ""))
		c.listen(p) // and never read
		time.Sleep(protocol.Heartbeat + writeTimeout + time.Second)
		if c.Pupils()[0].Present {
			t.Error("a stalled stream is still open")
		}
	})
}
