package classroom

import (
	_ "embed"
	"errors"
	"html/template"
	"net/http"
	"sync"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

//go:embed door.html
var doorHTML string

var doorTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(doorHTML)) })

// doorPolicy can allow inline style, since the door repeats nothing from a request.
const doorPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; " + noFraming

// serveDoor sends the page that asks for the code.
func serveDoor(w http.ResponseWriter, status int, message phrase.Phrase) {
	w.Header().Set("Content-Type", htmlType)
	w.Header().Set("Content-Security-Policy", doorPolicy)
	w.WriteHeader(status)
	words := struct{ Title, Message, Label, Button phrase.Phrase }{text.PageTitle, message, text.DoorLabel, text.DoorButton}
	_ = doorTemplate().Execute(w, words) // a device that has gone cannot be told
}

// turnAway sends the door again, with why the gate did not open.
func turnAway(w http.ResponseWriter, why error) {
	message := text.DoorWrongCode
	if errors.Is(why, errGuessing) {
		message = text.DoorWait
	}
	serveDoor(w, statusOf(why), message)
}
