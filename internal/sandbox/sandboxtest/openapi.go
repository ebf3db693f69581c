package sandboxtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

const (
	dataVariable = "SUDOKU_PUBLIC_DATA"
	specFile     = "discord-openapi.json"
	specURL      = "urn:discord:openapi"
)

// OpenAPI returns a [sandbox.Options.Validate] that checks each request's route,
// query and body against discord-openapi.json in the folder that
// SUDOKU_PUBLIC_DATA names. Where that is unset, it says so and returns nil.
func OpenAPI(tb testing.TB) func(sandbox.Route, url.Values, []byte) error {
	tb.Helper()
	if os.Getenv(dataVariable) == "" {
		tb.Logf("%s is not set: requests are not checked against Discord's OpenAPI file", dataVariable)
		return nil
	}
	s, err := loadSpec()
	Must(tb, err)
	return s.validate
}

// A spec compiles the schema of each route when it is first needed.
type spec struct {
	Paths map[string]map[string]json.RawMessage `json:"paths"`

	mu         sync.Mutex
	compiler   *jsonschema.Compiler
	operations map[sandbox.Route]*operation

	// soundCommands holds the lists of commands that have passed. Every bot sends the same one, which is slow to check.
	soundCommands sync.Map
}

type operation struct {
	Parameters  []parameter     `json:"parameters"`
	RequestBody json.RawMessage `json:"requestBody"`
	schema      *jsonschema.Schema
}

type parameter struct {
	Name string `json:"name"`
}

var loadSpec = sync.OnceValues(func() (*spec, error) {
	data, err := os.ReadFile(filepath.Join(os.Getenv(dataVariable), specFile))
	if err != nil {
		return nil, err
	}
	s := &spec{compiler: jsonschema.NewCompiler(), operations: map[sandbox.Route]*operation{}}
	if err := json.Unmarshal(data, s); err != nil {
		return nil, fmt.Errorf("%s: %w", specFile, err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", specFile, err)
	}
	return s, s.compiler.AddResource(specURL, document)
})

func (s *spec) operation(route sandbox.Route) (*operation, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if op, ok := s.operations[route]; ok {
		return op, nil
	}
	method, path, _ := strings.Cut(string(route), " ")
	method = strings.ToLower(method)
	op := new(operation)
	err := json.Unmarshal(s.Paths[path][method], op)
	if err == nil && op.RequestBody != nil {
		pointer := "/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" + method
		op.schema, err = s.compiler.Compile(specURL + "#" + pointer + "/requestBody/content/application~1json/schema")
	}
	if err != nil {
		return nil, fmt.Errorf("%s has no usable %s: %w", specFile, route, err)
	}
	s.operations[route] = op
	return op, nil
}

func (s *spec) validate(route sandbox.Route, query url.Values, body []byte) error {
	op, err := s.operation(route)
	if err != nil {
		return err
	}
	for name := range query {
		if !slices.Contains(op.Parameters, parameter{name}) {
			return fmt.Errorf("%s has no query parameter %q here", specFile, name)
		}
	}
	if _, sound := s.soundCommands.Load(string(body)); op.schema == nil || sound && route == sandbox.PutCommands {
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	if err = op.schema.Validate(value); err == nil && route == sandbox.PutCommands {
		s.soundCommands.Store(string(body), true)
	}
	return err
}
