package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Say panics on a wrong key or placeholder, so find those before a player does.
// Tests are left out: their calls run, and their helpers may share the name.
func TestEveryCallNamesAMessageAndFillsIt(t *testing.T) {
	english, files, calls := messagesOf(t, English), token.NewFileSet(), 0
	err := filepath.WalkDir(filepath.Join("..", ".."), func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, id, ok := sayCall(node); ok {
				calls++
				if fault := checkCall(call, english[id]); fault != "" {
					t.Errorf("%v: %s: %s", files.Position(call.Pos()), id, fault)
				}
			}
		}
		return nil
	})
	if err != nil || calls == 0 {
		t.Fatalf("found %d calls: %v", calls, err)
	}
}

func TestTheScanFindsWrongCalls(t *testing.T) {
	english := map[string]message{
		"cell":  {"other": "{{.Cell}} is full."},
		"cells": {"one": "A cell.", "other": "Some cells."},
	}
	for source, want := range map[string]string{
		`l.Say("cell", "Cell", c)`:     "",
		`r.say("cell", name, c)`:       "",
		`r.say("cell", pairs...)`:      "",
		`l.Say("cells", "Count", n)`:   "",
		`l.Say("cel", "Cell", c)`:      "no such message",
		`r.say("cell", "Cell")`:        "a name has no value",
		`r.say("cell", "Row", "Cell")`: "Cell is not given",
		`l.Say("cells")`:               "Count is not given",
	} {
		node, err := parser.ParseExpr(source)
		if err != nil {
			t.Fatal(err)
		}
		call, id, ok := sayCall(node)
		if !ok {
			t.Errorf("%s was passed over", source)
		} else if got := checkCall(call, english[id]); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

// sayCall recognises a call of a method named Say or say with a literal message ID.
func sayCall(node ast.Node) (call *ast.CallExpr, id string, ok bool) {
	if call, ok = node.(*ast.CallExpr); !ok || len(call.Args) == 0 {
		return nil, "", false
	}
	if method, ok := call.Fun.(*ast.SelectorExpr); !ok || !strings.EqualFold(method.Sel.Name, "say") {
		return nil, "", false
	}
	id, ok = literal(call.Args[0])
	return call, id, ok
}

// checkCall returns what is wrong with a call for m, as far as its literals tell.
func checkCall(call *ast.CallExpr, m message) (fault string) {
	switch {
	case m == nil:
		return "no such message"
	case call.Ellipsis.IsValid():
		return ""
	case len(call.Args)%2 == 0:
		return "a name has no value"
	}
	var given []string
	for pair := range slices.Chunk(call.Args[1:], 2) {
		name, ok := literal(pair[0])
		if !ok {
			return ""
		}
		given = append(given, name)
	}
	needed := placeholders(m)
	if m["one"] != "" {
		needed = append(needed, "Count")
	}
	for _, name := range needed {
		if !slices.Contains(given, name) {
			return name + " is not given"
		}
	}
	return ""
}

func literal(e ast.Expr) (string, bool) {
	lit, ok := e.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}
