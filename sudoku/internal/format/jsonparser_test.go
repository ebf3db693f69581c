package format

import (
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

const shortened = `{id:'a',metadata:{t:'It\'s: t, f\\','a b':null},ce:[[,{v:3},],[]],o:[{c:#0,c1:#F,c2:123456,ct:[0.5,-1e-2],r:t,x:f,te:17}]}`

func TestTheShortenedFormReadsAsItsJSON(t *testing.T) {
	const plain = `{"id":"a","metadata":{"title":"It's: t, f\\","a b":null},"cells":[[{},{"value":3},{}],[]],"overlays":[` +
		`{"color":"#000000","borderColor":"#FFFFFF","backgroundColor":"#123456","center":[0.5,-0.01],"rounded":true,"x":false,"text":17}]}`
	want, _ := parseShortened(plain)
	if again := marshal(want); again != strings.ReplaceAll(plain, "[]", "null") { // An empty list is nil.
		t.Errorf("%s\n is written back as %s", plain, again)
	}
	for _, text := range []string{shortened, plain} {
		if got, err := parseShortened(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n read as %v, %v\nwant %v", text, got, err, want)
		}
	}
	for end := range len(shortened) {
		if got, err := parseShortened(shortened[:end]); err == nil {
			t.Errorf("%s was read as %v", shortened[:end], got)
		}
	}
}

func FuzzShortened(f *testing.F) {
	f.Add(shortened)
	f.Add(`{cs:50,ce:[[,,,],[,,,],[,,,],[,{v:1},,]],re:[[[0,0]]],ca:[{ce:[[0,0]],unique:t,v:3},{v:'title: a'}],a:[{wp:[[0,0],[1,1]]}],u:[{ct:[1,1],w:1,h:1,te:'a\nb'}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		d := Decoder{Forms: func(string) puzzle.Form { return 0 }}
		if found := d.decodePacked("SudokuPad", text, func(text string, _ int) (string, error) { return text, nil }); len(found) == 0 {
			t.Error("it is neither read nor refused")
		}
		text = strings.ToValidUTF8(text, "")
		if again, err := unpackLZString(packLZString(text), maxBytes); err != nil || again != string([]rune(text)) {
			t.Errorf("packed, it reads back as %q, %v", again, err)
		}
	})
}

func TestPackingMatchesLZString(t *testing.T) {
	data, err := os.ReadFile("../../testdata/fpuzzles-classic.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := strings.TrimSpace(string(data))
	if text, _ := unpackLZString(want, maxBytes); packLZString(text) != want {
		t.Errorf("got  %s\nwant %s", packLZString(text), want)
	}
}

func TestALinkWithAHundredThousandShapesIsRefusedCheaply(t *testing.T) {
	for _, item := range []string{"", "{wp:[[0,0]]}", "{ct:[1,1],w:1,h:1,c2:#0}"} {
		link := "sclN4" + packLZString("{cs:50,ce:[[,,,],[,,,],[,,,],[,,,]],l:[" + strings.Repeat(item+",", 100_000) + "]}")[2:]
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		found := new(Decoder).decodeLinks(link)
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; len(found) != 1 || !found[0].Has(puzzle.TooLarge) || used > 40 {
			t.Errorf("%q: got %v, and %d MiB were allocated", item, found, used)
		}
	}
}
