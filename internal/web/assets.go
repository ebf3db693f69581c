package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/internal/locale"
)

var (
	//go:embed page
	pageFiles embed.FS
	//go:embed index.html
	indexTemplate string
)

// contentTypes does not ask the system's table, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
}

// An asset is one of the page's files, ready to send.
type asset struct {
	contentType   string
	plain, packed []byte
	tag           string
}

// assets holds the page's files by name, and its document as LANGUAGE.html.
var assets = sync.OnceValue(func() map[string]asset {
	all := make(map[string]asset)
	add := func(name string, plain []byte) {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(plain) // A buffer takes every write.
		_ = w.Close()
		all[name] = asset{contentTypes[path.Ext(name)], plain, packed.Bytes(), fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain))}
	}
	names, _ := fs.Glob(pageFiles, "page/*") // The pattern is sound, and the files are embedded.
	for _, name := range names {
		data, _ := pageFiles.ReadFile(name)
		add(path.Base(name), data)
	}
	// The document names every script, so that a browser fetches them at once and not one import after another.
	scripts := slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool { return path.Ext(name) != ".js" || name == "protocol.js" })
	index := template.Must(template.New("index").Funcs(template.FuncMap{"scripts": func() []string { return scripts }}).Parse(indexTemplate))
	for _, l := range locale.Languages() {
		var document bytes.Buffer
		if err := index.Execute(&document, wordsIn(l)); err != nil {
			panic(err) // The template is embedded, and a test runs it.
		}
		add(string(l)+".html", document.Bytes())
	}
	return all
})

// serveAsset sends a file of the page.
func serveAsset(w http.ResponseWriter, r *http.Request) {
	a, ok := assets()[cmp.Or(r.PathValue("name"), string(languageOf(r))+".html")]
	if !ok {
		http.NotFound(w, r)
		return
	}
	h, body := w.Header(), a.plain
	h.Set("Content-Type", a.contentType)
	h.Set("Cache-Control", "no-cache") // The scripts must be those of the running release.
	h.Set("ETag", a.tag)
	h.Set("Vary", "Accept-Encoding, Accept-Language")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		body = a.packed
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

// languageOf returns the link's language, or else the first of the browser's that has a catalogue.
func languageOf(r *http.Request) locale.Language {
	tags, _, _ := language.ParseAcceptLanguage(cmp.Or(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language")))
	for _, tag := range tags {
		if l, ok := locale.Match(tag.String()); ok {
			return l
		}
	}
	return locale.English
}
