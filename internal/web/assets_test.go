package web

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
)

func get(t *testing.T, target string, header ...string) *httptest.ResponseRecorder {
	t.Helper()
	s, err := New(Options{Play: new(play.Service), Links: Links{PublicURL: "https://sudoku.example.com:443"}})
	if err != nil {
		t.Fatal(err)
	}
	r, w := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	s.ServeHTTP(w, r)
	return w
}

func TestAFirstLoadIsUnder100KB(t *testing.T) {
	total := get(t, Path+"?lang=zh-TW", "Accept-Encoding", "gzip").Body.Len()
	for name := range assets() {
		if !strings.HasSuffix(name, ".html") {
			total += get(t, Path+name, "Accept-Encoding", "gzip").Body.Len()
		}
	}
	t.Logf("%d bytes", total)
	if total < 10_000 || total > 100_000 {
		t.Errorf("a first load is %d bytes", total)
	}
}

func TestThePageComesInTheLinksLanguageOrTheBrowsers(t *testing.T) {
	for target, want := range map[string]string{Path: "zh-TW", Path + "?lang=zh-CN": "zh-CN", Path + "?lang=%3Cb%3E": "en"} {
		if body := get(t, target, "Accept-Language", "en;q=0.5,fr,zh-HK;q=0.8").Body.String(); !strings.Contains(body, `<html lang="`+want+`">`) {
			t.Errorf("%s is not in %s", target, want)
		}
	}
}

func TestThePageIsGuardedAndRevalidated(t *testing.T) {
	first := get(t, Path+"page.js")
	policy := first.Header().Get("Content-Security-Policy")
	if !strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "connect-src 'self' wss://sudoku.example.com;") {
		t.Errorf("the policy is %q", policy)
	}
	if again := get(t, Path+"page.js", "If-None-Match", first.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("a second load got %d", again.Code)
	}
	if missing := get(t, Path+"link.go"); missing.Code != http.StatusNotFound {
		t.Errorf("an unknown file got %d", missing.Code)
	}
}

// Safari 16 drops a declaration that holds any of these, and fails a script on the others.
func TestThePageUsesNothingThatIOS16Lacks(t *testing.T) {
	newer := regexp.MustCompile(`light-dark\(|color-mix\(|@starting-style|text-wrap:|(?m)^\s*&|\(\?<[=!]|\.(checkVisibility|showPopover|groupBy|withResolvers|union|difference)\(`)
	for name, a := range assets() {
		if found := newer.Find(a.plain); found != nil {
			t.Errorf("%s uses %s", name, found)
		}
	}
}

func TestEveryMessageThatAScriptNamesExists(t *testing.T) {
	calls, call := 0, regexp.MustCompile(`say\("([\w.]+)"`)
	for name, a := range assets() {
		for _, match := range call.FindAllSubmatch(a.plain, -1) {
			calls++
			if wordsIn(locale.English).Words[string(match[1])] == "" {
				t.Errorf("%s says %s, which web.toml lacks", name, match[1])
			}
		}
	}
	if calls == 0 {
		t.Error("found no calls")
	}
}

func TestTheScriptsJoinIntoOneScope(t *testing.T) {
	script, declared := string(assets()["page.js"].plain), make(map[string]bool)
	for _, match := range regexp.MustCompile(`(?m)^(?:export )?(?:function|class|const|let) (\w+)`).FindAllStringSubmatch(script, -1) {
		if declared[match[1]] {
			t.Errorf("two scripts declare %s", match[1])
		}
		declared[match[1]] = true
	}
	if left := regexp.MustCompile(`(?m)^import .*`).FindString(script); left != "" || !declared["Session"] {
		t.Errorf("the script lacks a part, or still says %q", left)
	}
}
