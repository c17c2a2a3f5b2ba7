package classroom

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"lifelesson/lesson/classroom/classtest"
	"lifelesson/lesson/classroom/journal"
	"lifelesson/lesson/classroom/protocol"
	"lifelesson/lesson/web/page"
)

const testCode = "k7m3xy"

var (
	round1 = protocol.Ballot{Page: "birth/empty-two", Round: 1}
	round2 = protocol.Ballot{Page: "birth/empty-two", Round: 2}
)

func polling(ballot protocol.Ballot, phase protocol.Phase) protocol.Stage {
	return protocol.Stage{Place: "birth/empty-two", Poll: protocol.Poll{Ballot: ballot, Phase: phase}}
}

// class is a server on the loopback address.
type class struct {
	*Server
	t               testing.TB
	root, id        string
	origin, address string
	stop            func() error
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t testing.TB, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			t.Fatalf("it never happened that %s", what)
		}
	}
}

func newClass(t testing.TB) *class {
	t.Helper()
	root := t.TempDir()
	j, kept, err := journal.Create(root, journal.Header{Code: testCode, Began: time.Now()})
	must(t, err)
	return serve(t, root, j, kept)
}

func serve(t testing.TB, root string, j *journal.Journal, kept journal.Contents) *class {
	t.Helper()
	port, err := Listen(Endpoint{Host: loopback})
	must(t, err)
	server, err := Serve(port, j, kept, page.Page{})
	must(t, err)
	c := &class{Server: server, t: t, root: root, id: kept.ID, address: server.Addresses()[0], stop: sync.OnceValue(server.Close)}
	c.origin = strings.TrimSuffix(c.address, "/"+testCode)
	t.Cleanup(func() { must(t, c.stop()) })
	return c
}

func (c *class) device() *classtest.Pupil {
	p := classtest.NewPupil(c.address)
	c.t.Cleanup(p.Close)
	return p
}

func (c *class) join(name string) *classtest.Pupil {
	c.t.Helper()
	p := c.device()
	must(c.t, p.Join(c.t.Context(), name))
	return p
}

func (c *class) listen(p *classtest.Pupil) *classtest.Stream {
	c.t.Helper()
	stream, err := p.Listen(c.t.Context())
	must(c.t, err)
	c.t.Cleanup(stream.Close)
	return stream
}

func (c *class) hear(stream *classtest.Stream, stage protocol.Stage) protocol.Update {
	c.t.Helper()
	update, err := stream.Await(func(heard protocol.Stage) bool { return heard == stage })
	must(c.t, err)
	return update
}

type reply struct {
	status     int
	header     http.Header
	path, body string
}

// ask makes a request as some device. Headers come in pairs.
func (c *class) ask(p *classtest.Pupil, method, path, body string, headers ...string) reply {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.origin+path, strings.NewReader(body))
	must(c.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := p.Client.Do(request)
	must(c.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(c.t, err)
	return reply{status: response.StatusCode, header: response.Header, path: response.Request.URL.Path, body: string(data)}
}
