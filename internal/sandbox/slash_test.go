package sandbox_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestReadLine(t *testing.T) {
	usages := newRig(t, sandbox.Options{}).one.Usages()
	for text, want := range map[string]string{
		"/game move C5 7":                  "[{moves C5 7}]",
		" GAME   move moves: C5 7 ":        "[{moves C5 7}]",
		"/game move moves:a moves:b":       "[{moves a moves:b}]",
		"/game new hard":                   "[{level hard}]",
		"/game new ha":                     "[{level ha}]",
		"/game new 53..7 level:easy":       "[{puzzle 53..7} {level easy}]",
		"/game new 53..7":                  "[{puzzle 53..7}]",
		"/game new puzzle:xlevel:1 level:": "[{puzzle xlevel:1} {level }]",
		"/game board":                      "[]",
		"/game":                            "none",
		"/game moves":                      "none",
	} {
		got := "none"
		if line, ok := sandbox.ReadLine(usages, text); ok {
			got = strings.ReplaceAll(fmt.Sprint(line.Args), " <nil>}", "}") // None has a file.
		}
		equal(t, text, got, want)
	}
}

func FuzzReadLine(f *testing.F) {
	option := func(name string) sandbox.Option { return sandbox.Option{Naming: sandbox.Naming{Name: name}} }
	usages := []sandbox.Usage{{Path: "g k", Params: []sandbox.Option{option("a"), option("ab"), option("宫")}}}
	f.Add("/g k x a:1 宫:\xff ab: a:")
	f.Fuzz(func(t *testing.T, text string) {
		line, _ := sandbox.ReadLine(usages, text)
		if n := len(line.Args); n > 0 && strings.TrimSpace(text[line.Last:]) != line.Args[n-1].Value {
			t.Errorf("%q: Last is %d, which is not where %q starts", text, line.Last, line.Args[n-1].Value)
		}
	})
}

func TestClientChecksWhatUncheckedSends(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	_, board := r.board(r.one, 0)
	u := r.command()
	u.respond(modal)
	long := sandbox.Arg{Name: "puzzle", Value: strings.Repeat("@", 6001)}
	for sent, action := range map[string]sandbox.Action{
		`"value":"nightmare"`:        sandbox.Slash("/game new level:nightmare"),
		long.Value:                   sandbox.Slash("/game new", long),
		`"name":"old"`:               sandbox.Slash("/game new", sandbox.Arg{Name: "old", Value: "x"}),
		`"type":1,"options":[]`:      sandbox.Slash("/game move"),
		`"name":"admin"`:             sandbox.Slash("/admin daily"),
		`"value":"e","focused":true`: sandbox.Autocomplete("/game new level:e"),
		`"custom_id":"off"`:          sandbox.Press(board, "Off"),
		`"custom_id":"v0:old"`:       sandbox.Press(board, "v0:old"),
		`"value":"too long"`:         sandbox.Submit(u.answer().Modal, "too long"),
		`"value":""`:                 sandbox.Submit(u.answer().Modal),
	} {
		if _, err := r.one.Send(action); !errors.Is(err, sandbox.ErrNotSent) {
			t.Fatalf("%s: got %v, want it stopped", sent, err)
		}
		contains(t, r.send(r.one, action.Unchecked()).payload, sent)
	}
}

func TestOptionsAreTypedAndResolved(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.general.NewThread("side")
	r.server.SetPermissions(r.one.User, sandbox.Usual|sandbox.ManageServer)
	contains(t, r.send(r.one, sandbox.Slash("/admin daily 7 loud:true who:@Player 2 where:#general")).payload,
		`{"name":"daily","type":1,"options":[`, `"type":4,"value":7`, `"type":5,"value":true`,
		fmt.Sprintf(`"type":6,"value":"%v"`, r.two.User.ID()), fmt.Sprintf(`"channels":{"%v"`, r.general.ID()))
	contains(t, r.send(r.one, sandbox.Slash("/game new 困难")).payload, `"value":"hard"`)
	for _, bad := range []string{"hour:24", "hour:x", "loud:perhaps", "who:nobody", "where:side"} {
		_, err := r.one.Send(sandbox.Slash("/admin daily " + bad))
		equal(t, bad, errors.Is(err, sandbox.ErrNotSent), true)
	}
	equal(t, "usages for an admin", len(r.one.Usages()), 4)
	equal(t, "usages in a DM", len(r.one.User.In(r.one.User.DM()).Usages()), 3)
	equal(t, "another's DM", len(r.two.User.In(r.one.User.DM()).Sees()), 0)
}

func TestAServerDecidesWhoMayUseACommand(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	command := sandbox.Slash("/admin daily")
	wantNotSent(t, r.one, command)
	r.server.AllowCommand("admin", r.one.User)
	r.send(r.one, command)
	wantNotSent(t, r.two, command)
	r.server.SetPermissions(r.two.User, sandbox.Administrator)
	r.send(r.two, command)
}

func TestAFormOfLabelsComesBackAsLabels(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	form := func(label string) string {
		return `{"type":9,"data":{"custom_id":"f","title":"T","components":[{"type":18,` + label + `}]}}`
	}
	const input = `"component":{"type":4,"custom_id":"a","style":1,"value":"C5 7"`
	u := r.command()
	for _, bad := range []string{`"label":"L"`, input + `}`, `"label":"L",` + input + `,"label":"L"}`} {
		u.respond(form(bad)).want(400, sandbox.InvalidBody)
		r.wantViolations(1)
	}
	u.respond(form(`"label":"L",`+input+`}`)).want(200, none)
	contains(t, r.send(r.one, sandbox.Submit(u.answer().Modal)).payload, `{"component":{"custom_id":"a","id":2,"type":4,"value":"C5 7"},"id":1,"type":18}`)
}
