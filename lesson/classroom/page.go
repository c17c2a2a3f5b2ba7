package classroom

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"lifelesson/lesson/web/page"
)

// packedPage is the lesson's page, compressed once for all the devices.
type packedPage struct {
	gzipped []byte
	tag     string // weak, since it stands for either encoding
}

func pack(lesson page.Page) (packedPage, error) {
	lesson.Settings.Class = true
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	if err := errors.Join(lesson.Write(zipper), zipper.Close()); err != nil {
		return packedPage{}, err
	}
	sum := sha256.Sum256(packed.Bytes())
	return packedPage{gzipped: packed.Bytes(), tag: fmt.Sprintf(`W/"%x"`, sum[:12])}, nil
}

// servePage sends the page from one spelling of its address, so that a browser keeps one copy.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) error {
	if path := "/" + s.gate.code; r.URL.Path != path {
		http.Redirect(w, r, path, http.StatusSeeOther)
		return nil
	}
	header := w.Header()
	header.Set("Cache-Control", "private, no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", s.page.tag)
	if strings.Contains(r.Header.Get("If-None-Match"), s.page.tag) {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	if err := http.NewResponseController(w).SetWriteDeadline(time.Now().Add(pageTimeout)); err != nil {
		return err
	}
	header.Set("Content-Type", htmlType)
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		header.Set("Content-Length", strconv.Itoa(len(s.page.gzipped)))
		_, _ = w.Write(s.page.gzipped) // a device that has gone cannot be told
		return nil
	}
	plain, err := gzip.NewReader(bytes.NewReader(s.page.gzipped))
	if err == nil {
		_, _ = io.Copy(w, plain) // likewise
	}
	return err
}
