package config

import (
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, s string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

const plainFile = "# 设置\r\nDISCORD_TOKEN=a.B-c_1\r\n"

var savedFiles = []string{
	plainFile,
	"\ufeff" + plainFile,
	inUTF16(binary.LittleEndian, "\ufeff"+plainFile),
	inUTF16(binary.BigEndian, "\ufeff"+plainFile),
	"# caf\xe9\rDISCORD_TOKEN=a.B-c_1\r",
	"OTHER= # a #b\nDISCORD_TOKEN=old\nDISCORD_TOKEN=a.B-c_1",
	"  export DISCORD_TOKEN = 'a.B-c_1' # note",
	"DISCORD_TOKEN=a.B-c_1 #note",
	"discord_token: a.B-c_1",
	"DISCORD_TOKEN\u00a0=\u3000a.B-c_1",
	"DISCORD_TOKEN=\u200ba.B-\u200bc_1",
	"DISCORD_TOKEN=Bot a.B-c_1",
	"DISCORD_TOKEN=\" bot\u00a0Bot  a.B-c_1 \"",
}

func TestTheTokenSurvivesHoweverItIsSaved(t *testing.T) {
	for _, file := range savedFiles {
		if c, err := Load(envFile(t, file)); err != nil || c.Token != "a.B-c_1" {
			t.Errorf("%q: got %q, %v", file, c.Token, err)
		}
	}
}

var misreadLines = []string{
	inUTF16(binary.LittleEndian, "DISCORD_TOKEN=a"),
	inUTF16(binary.BigEndian, "DISCORD_TOKEN=a"),
	"\ufeffDISCORD_TOKEN=a",
	"MY-KEY=1",
	"set DISCORD_TOKEN=a",
	`$env:DISCORD_TOKEN = "a"`,
	"DISCORD_TOKEN＝a",
	"DATABASE_URL=a.db\t#one #two",
	"DATABASE_URL= # note",
	"DATABASE_URL=“a.db”",
	"DATABASE_URL=`a.db`",
	"OPERATOR_CONTACT=ask in #help",
	"OPERATOR_CONTACT=#help or #数独 # note",
}

func TestALineThatCouldBeMisreadIsRefusedByItsNumber(t *testing.T) {
	for _, line := range misreadLines {
		if c, err := Load(envFile(t, plainFile+line)); err == nil || !strings.Contains(err.Error(), ".env, line 3: ") {
			t.Errorf("%q: got %v, %v", line, c, err)
		}
	}
}

func TestValuesAreTakenAsWritten(t *testing.T) {
	for line, want := range map[string]string{
		`A=pa$SWORD`:       `pa$SWORD`,
		`A="C:\new\data\"`: `C:\new\data\`,
		`A=a#b=c:d`:        `a#b=c:d`,
		`A="a # b" # c`:    `a # b`,
		`A=\$(x)\n`:        `\$(x)\n`,
		`OPERATOR_CONTACT=联系：O’Brien “数独”`:       `联系：O’Brien “数独”`,
		`OPERATOR_CONTACT="ask in #help" #note`:  `ask in #help`,
		`OPERATOR_CONTACT=me@example.com # note`: `me@example.com`,
		`A=it's`:                                 `it's`,
		`DATABASE_URL='${x}'`:                    `${x}`,
	} {
		if _, got, err := parseLine(line); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", line, got, err, want)
		}
	}
}

// FuzzFile checks that no file panics, gives a token that cannot be sent, or gets itself quoted in an error.
func FuzzFile(f *testing.F) {
	for _, file := range slices.Concat(savedFiles, misreadLines) {
		f.Add([]byte(file))
	}
	f.Add([]byte("DATABASE_URL=postgres://u:" + secret + "@h/d\nHTTP_ADDR=:80\nDISCORD_API_URL=http://h/v9\nLOG_LEVEL=\"" + secret + "\""))
	sendable := regexp.MustCompile(`^[!-~]*$`)
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, err := parse(data)
		faults := []error{err}
		for _, s := range settings {
			var c Config
			err := s.apply(&c, entries[s.name].value)
			if err == nil && !sendable.MatchString(c.Token) {
				t.Errorf("accepted the token %q", c.Token)
			}
			faults = append(faults, err)
		}
		for _, err := range faults {
			if err != nil && strings.Contains(err.Error(), secret) {
				t.Errorf("the error shows a secret: %v", err)
			}
		}
	})
}
