//go:build !js

package webtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"testing"
	"time"
)

// WebKit is a window of WebKitGTK, which has Safari's engine. It is driven by the WebDriver protocol.
type WebKit struct {
	t       testing.TB
	session string // its URL
}

// StartWebKit opens an address on a screen of its own, until the test ends.
func StartWebKit(t testing.TB, address string) *WebKit {
	t.Helper()
	for _, program := range []string{"WebKitWebDriver", "xvfb-run", "dbus-run-session"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip("needs " + program)
		}
	}
	port := freePort(t)
	driver := exec.Command("xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "dbus-run-session", "--",
		"WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	home := t.TempDir()
	driver.Env = append(driver.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home, "LANG=C.UTF-8")
	startGroup(t, driver)

	w := &WebKit{t: t, session: fmt.Sprintf("http://127.0.0.1:%d/session", port)}
	for start := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		connection, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		if err == nil {
			connection.Close()
			break
		}
		if time.Since(start) > patience {
			t.Fatal(err)
		}
	}
	opened := command[struct{ SessionID string }](w, http.MethodPost, "", `{"capabilities": {}}`)
	w.session += "/" + opened.SessionID
	t.Cleanup(func() { command[json.RawMessage](w, http.MethodDelete, "", "") })
	command[json.RawMessage](w, http.MethodPost, "/window/rect", `{"width": 1180, "height": 860}`)
	command[json.RawMessage](w, http.MethodPost, "/url", `{"url": `+quoted(address)+`}`)
	await(t, w, Selected("main"))
	return w
}

func freePort(t testing.TB) int {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	address, _ := listener.Addr().(*net.TCPAddr)
	return address.Port
}

func quoted(s string) string {
	text, _ := json.Marshal(s) // a string always can be
	return string(text)
}

// command sends some JSON to the driver, and returns the value in its answer.
func command[T any](w *WebKit, method, path, body string) T {
	w.t.Helper()
	request, err := http.NewRequest(method, w.session+path, bytes.NewBufferString(body))
	if err != nil {
		w.t.Fatal(err)
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	var value T
	err = json.NewDecoder(response.Body).Decode(&answer)
	if err != nil || response.StatusCode != http.StatusOK || json.Unmarshal(answer.Value, &value) != nil {
		w.t.Fatalf("%s %s: %s %s %v", method, path, response.Status, answer.Value, err)
	}
	return value
}

// String returns the value of some JavaScript, as a string.
func (w *WebKit) String(script string) string {
	w.t.Helper()
	return command[string](w, http.MethodPost, "/execute/sync", `{"args": [], "script": `+quoted("return String("+script+")")+`}`)
}

// webDriverKeys holds the characters that stand for keys in the protocol.
var webDriverKeys = map[string]string{"PageDown": "\ue00f", "Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c"}

// Press presses keys, by their names in a KeyboardEvent.
func (w *WebKit) Press(keys ...string) {
	w.t.Helper()
	for _, key := range keys {
		if code, special := webDriverKeys[key]; special {
			key = code
		}
		presses := fmt.Sprintf(`[{"type": "keyDown", "value": %[1]s}, {"type": "keyUp", "value": %[1]s}]`, quoted(key))
		w.perform("key", presses)
	}
}

func (w *WebKit) perform(device, steps string) {
	w.t.Helper()
	body := fmt.Sprintf(`{"actions": [{"type": %[1]q, "id": %[1]q, "actions": %s}]}`, device, steps)
	command[json.RawMessage](w, http.MethodPost, "/actions", body)
}

// Tap clicks the middle of an element, once it is there.
func (w *WebKit) Tap(element string) {
	w.t.Helper()
	await(w.t, w, element)
	var at Point
	if err := json.Unmarshal([]byte(w.String("JSON.stringify("+middleOf(element)+")")), &at); err != nil {
		w.t.Fatal(err)
	}
	steps := fmt.Sprintf(`[{"type": "pointerMove", "x": %.0f, "y": %.0f},
		{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]`, at.X, at.Y)
	w.perform("pointer", steps)
}

// Expect waits for some words.
func (w *WebKit) Expect(words string) {
	w.t.Helper()
	await(w.t, w, says(words))
}

// Reload loads the page again.
func (w *WebKit) Reload() {
	w.t.Helper()
	command[json.RawMessage](w, http.MethodPost, "/refresh", "{}")
	await(w.t, w, Selected("main"))
}

// Photograph returns a PNG of the window.
func (w *WebKit) Photograph() []byte {
	w.t.Helper()
	return command[[]byte](w, http.MethodGet, "/screenshot", "")
}
