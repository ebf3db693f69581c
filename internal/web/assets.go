package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"regexp"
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

// An asset is one of the page's files, ready to send.
type asset struct {
	contentType   string
	plain, packed []byte
	tag           string
}

func newAsset(contentType string, plain []byte) asset {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(plain) // A buffer takes every write.
	_ = w.Close()
	return asset{contentType + "; charset=utf-8", plain, packed.Bytes(), fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain))}
}

// assets holds the page's files by name, and its document as LANGUAGE.html.
var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{
		"page.js":  newAsset("text/javascript", joinFiles("main.js")),
		"page.css": newAsset("text/css", joinFiles("theme.css", "grid.css", "controls.css", "layout.css")),
		"icon.svg": newAsset("image/svg+xml", joinFiles("icon.svg")),
	}
	index := template.Must(template.New("index").Parse(indexTemplate))
	for _, l := range locale.Languages() {
		var document bytes.Buffer
		if err := index.Execute(&document, wordsIn(l)); err != nil {
			panic(err) // The template is embedded, and a test runs it.
		}
		all[string(l)+".html"] = newAsset("text/html", document.Bytes())
	}
	return all
})

var importStatement = regexp.MustCompile(`(?m)^import \{[^}]*\} from "\./(.*)";`)

// joinFiles returns some of the page's files as one, to save a phone round trips. A script comes after those that it imports,
// and without its import statements. The scripts then share one scope, so no two may declare the same name at their top level.
func joinFiles(names ...string) (joined []byte) {
	seen := make(map[string]bool)
	var add func(name string)
	add = func(name string) {
		if seen[name] {
			return
		}
		seen[name] = true
		text, _ := pageFiles.ReadFile("page/" + name) // The files are embedded, and the type check finds a missing import.
		for _, match := range importStatement.FindAllSubmatch(text, -1) {
			add(string(match[1]))
		}
		joined = append(joined, importStatement.ReplaceAll(text, nil)...)
	}
	for _, name := range names {
		add(name)
	}
	return joined
}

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
