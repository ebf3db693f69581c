package discord

import (
	"bytes"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"
)

const (
	identity = `"id":"7","application_id":"42","token":"click-secret"`
	moveJSON = `{` + identity + `,"type":2,"guild_id":"1","channel_id":"2","channel":{"id":"2","type":11,"parent_id":"3"},
		"authorizing_integration_owners":{"0":"1","1":"4"},"context":0,
		"member":{"user":{"id":"4","username":"u","global_name":"G"},"nick":"N","permissions":"8192"},"app_permissions":"32768","locale":"zh-TW","guild_locale":"en-US",
		"data":{"name":"sudoku","options":[{"type":1,"name":"move","options":[{"type":3,"name":"moves","value":"C5 \"7\""},
			{"type":4,"name":"n","value":9007199254740991},{"type":5,"name":"b","value":true}]}]}}`
	// The library cannot decode this one: the clicked message has a component that it does not know.
	modernClickJSON = `{` + identity + `,"type":3,"channel_id":"2","user":{"id":"4","username":"u","global_name":null},"guild_locale":null,
		"authorizing_integration_owners":{"1":"4"},"context":2,
		"message":{"id":"9","flags":32832,"components":[{"type":17,"components":[{"type":10,"content":"x"}]}]},
		"data":{"custom_id":"pad/1","component_type":2}}`
)

var decodings = map[string]Interaction{
	moveJSON: {
		Kind: SlashCommand, Guild: "1", Channel: "2", Parent: "3", User: "4", UserName: "N", Permissions: ManageMessages, AppPermissions: AttachFiles,
		Locale: "zh-TW", GuildLocale: "en-US", Command: "sudoku move", Options: map[string]string{"moves": `C5 "7"`, "n": "9007199254740991", "b": "true"},
	},
	modernClickJSON: {
		Kind: Component, Channel: "2", User: "4", UserName: "u", UserInstallOnly: true, CustomID: "pad/1", MessageIsPrivate: true,
	},
	`{` + identity + `,"type":4,"channel":{"id":"2","type":0,"parent_id":"3"},"data":{"name":"a","options":[
		{"type":1,"name":"c","options":[{"type":4,"name":"n","value":"1x","focused":true}]}]}}`: {
		Kind: Autocomplete, Channel: "2", Command: "a c", Options: map[string]string{"n": "1x"},
	},
	`{` + identity + `,"type":5,"data":{"custom_id":"f","components":[{"type":18,"component":{"type":4,"custom_id":"a","value":"1"}},
		{"type":18,"component":{"type":4,"custom_id":"b","value":null}},{"type":99},null]}}`: {
		Kind: FormSubmit, CustomID: "f", Options: map[string]string{"a": "1", "b": ""},
	},
	`{` + identity + `,"type":2,"data":null,"member":null,"message":null}`: {Kind: SlashCommand},
	`{"channel":[],"member":{"permissions":"99999999999999999999"},` + identity + `,"type":3,"data":{"options":1,"custom_id":"x"}}`: {
		Kind: Component, CustomID: "x",
	},
}

func TestInteractionsAreDecoded(t *testing.T) {
	now := time.Now()
	for data, want := range decodings {
		want.ID, want.Token, want.Received = "7", clickToken, now
		if want.Options == nil {
			want.Options = map[string]string{}
		}
		got, err := decodeInteraction([]byte(data), now)
		if err != nil {
			t.Errorf("%s: %v", data, err)
		} else if !reflect.DeepEqual(*got, want) {
			t.Errorf("got  %#v\nwant %#v", *got, want)
		}
	}
}

func TestWhatCannotBeAnsweredIsAnError(t *testing.T) {
	for _, data := range []string{``, `null`, `[]`, `{"id":"7","type":2}`, `{"token":"t","type":2}`, `{` + identity + `,"type":9}`, moveJSON[:99]} {
		if in, err := decodeInteraction([]byte(data), time.Now()); err == nil {
			t.Errorf("%s: got %v", data, in)
		}
	}
}

func TestAnInteractionLogsWithoutItsToken(t *testing.T) {
	in := &Interaction{Token: clickToken, Command: "sudoku move"}
	var out bytes.Buffer
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "pointer", in, "value", *in)
	fmt.Fprintf(&out, "%v %+v", in, *in)
	wantNoToken(t, out.String())
	if strings.Count(out.String(), in.Command) != 4 {
		t.Errorf("printed %s", &out)
	}
}

func TestIDsAreOrderedAsNumbers(t *testing.T) {
	ids := []ID{"", "9", "10", "999999999999999999", "1000000000000000000", "1000000000000000001"}
	for i, a := range ids {
		for j, b := range ids {
			if a.Before(b) != (i < j) {
				t.Errorf("%q.Before(%q) = %v", a, b, a.Before(b))
			}
		}
	}
}

func TestHasNeedsEveryPermissionOrAdministrator(t *testing.T) {
	const both = ViewChannel | AttachFiles
	if !Administrator.Has(both) || !both.Has(AttachFiles) || AttachFiles.Has(both) {
		t.Error("Has is wrong")
	}
}

func FuzzDecodeInteraction(f *testing.F) {
	for data := range decodings {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		in, err := decodeInteraction(data, time.Time{})
		if err != nil || in.Kind == ping {
			return
		}
		if in.ID == "" || in.Token == "" || in.Options == nil {
			t.Errorf("cannot be handled: %#v", in)
		}
	})
}
