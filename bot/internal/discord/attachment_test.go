package discord

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// This test dials nothing.
func TestOnlyDiscordAndItsStandInHostFiles(t *testing.T) {
	c := NewClient(Options{APIURL: "http://stand-in.invalid:8080/api"})
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.png?ex=1": true,
		"https://media.discordapp.net/attachments/1/2/a.png":    true,
		"http://stand-in.invalid:8080/attachments/1/2/a.png":    true,
		"http://cdn.discordapp.com/attachments/1/2/a.png":       false,
		"https://cdn.discordapp.com:8443/a.png":                 false,
		"https://cdn.discordapp.com.other.invalid/a.png":        false,
		"https://cdn.discordapp.com@other.invalid/a.png":        false,
		"http://stand-in.invalid:8081/attachments/1/2/a.png":    false,
		"/attachments/1/2/a.png":                                false,
	} {
		u, _ := url.Parse(address)
		if got := c.hostsFiles(u); got != want {
			t.Errorf("%s: got %t", address, got)
		}
	}
}

func TestADownloadGoesNowhereElse(t *testing.T) {
	var strayed atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Store(true) }))
	defer other.Close()
	mux := http.NewServeMux()
	mux.HandleFunc("/file", func(w http.ResponseWriter, r *http.Request) { io.WriteString(w, "data"+r.Header.Get("Authorization")) })
	mux.Handle("/moved", http.RedirectHandler("/file", http.StatusFound))
	mux.Handle("/away", http.RedirectHandler(other.URL, http.StatusFound))
	standIn := httptest.NewServer(mux)
	defer standIn.Close()
	c := NewClient(Options{Token: "secret", APIURL: standIn.URL + "/api"})

	body, err := c.Download(t.Context(), Attachment{URL: standIn.URL + "/moved"})
	if err != nil {
		t.Fatal(err)
	}
	defer body.Close()
	if data, _ := io.ReadAll(body); string(data) != "data" {
		t.Errorf("got %q", data)
	}
	for _, address := range []string{other.URL + "?hm=signed", standIn.URL + "/away?hm=signed"} {
		_, err := c.Download(t.Context(), Attachment{URL: address})
		if !errors.Is(err, errForeignHost) || strayed.Load() || strings.Contains(err.Error(), "signed") {
			t.Errorf("%s: got %v; the other server was asked: %t", address, err, strayed.Load())
		}
	}
	if _, err := c.Download(t.Context(), Attachment{URL: standIn.URL + "/gone"}); err == nil {
		t.Error("a missing file was opened")
	}
}

func TestATargetHoldsAllThatItsMessageShows(t *testing.T) {
	in, err := decodeInteraction([]byte(`{`+identity+`,"type":2,"data":{"name":"Look","type":3,"target_id":"9","resolved":{"messages":{"9":{
		"content":"a","attachments":[{"url":"/attachments/1","size":5}],
		"embeds":[{"description":"b","fields":[{"value":"c"}],"image":{"url":"/attachments/2"},"thumbnail":{"url":"/attachments/../api"}}],
		"components":[{"type":17,"components":[{"type":10,"content":"d"},{"type":2,"custom_id":"x"},{"type":12,"items":[{"media":{"url":"/attachments/3"}}]}]}],
		"message_snapshots":[{"message":{"content":"e","attachments":[{"url":"/attachments/4"}]}}]}}}}}`), time.Now())
	want := &Target{
		Texts: []string{"a", "b", "c", "d", "e"}, CustomIDs: []string{"x"},
		Attachments: []Attachment{{"/attachments/1", 5}, {"/attachments/2", 0}, {"/attachments/3", 0}, {"/attachments/4", 0}},
	}
	if err != nil || !reflect.DeepEqual(in.Target, want) {
		t.Errorf("got %+v, %v", in.Target, err)
	}
}
