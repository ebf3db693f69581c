package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
)

const (
	maxFileBytes    = 10 << 20
	maxRequestBytes = 25 << 20
)

// A request is a REST call with its body read.
type request struct {
	*http.Request
	route   Route
	payload []byte
	files   []Attachment // each with the n of its files[n] for an ID
}

func (r *request) id(name string) ID { return parseID(r.PathValue(name)) }

func (r *request) token() string {
	return cmp.Or(r.PathValue("interaction_token"), r.PathValue("webhook_token"))
}

func (r *request) read() *refusal {
	if r.Method == http.MethodGet || r.Method == http.MethodDelete {
		return nil
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, maxRequestBytes+1))
	if err != nil {
		return refuse(InvalidJSON)
	}
	if len(body) > maxRequestBytes {
		return refuse(TooLarge).asViolation("the request is over 25 MiB")
	}
	switch kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind {
	case "application/json":
		r.payload = body
		return nil
	case "multipart/form-data":
		return r.readParts(multipart.NewReader(bytes.NewReader(body), params["boundary"]))
	}
	return invalid("", "Expected \"Content-Type\" header to be one of {'application/json', 'multipart/form-data'}.")
}

func (r *request) readParts(parts *multipart.Reader) *refusal {
	r.payload = []byte("{}")
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means that the form was cut short.
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return invalid("", "The form is malformed: %v", err)
		}
		if part.FormName() == "payload_json" {
			r.payload = data
		} else if no := r.addFile(part, data); no != nil {
			return no
		}
	}
}

func (r *request) addFile(part *multipart.Part, data []byte) *refusal {
	file := File(part.FileName(), data)
	_, err := fmt.Sscanf(part.FormName(), "files[%d]", &file.ID)
	switch {
	case err != nil, file.Filename == "", slices.ContainsFunc(r.files, func(a Attachment) bool { return a.ID == file.ID }):
		return invalid("files", "Part %q must be a files[n] of its own, with a filename.", part.FormName())
	case len(data) > maxFileBytes:
		return refuse(TooLarge).asViolation("%s is over 10 MiB", file.Filename)
	}
	r.files = append(r.files, file)
	return nil
}

// decode refuses any field that into lacks. That is the one refusal for all that the sandbox does not model.
func (r *request) decode(into any) *refusal {
	if !json.Valid(r.payload) {
		return refuse(InvalidJSON).asViolation("the body is not JSON")
	}
	decoder := json.NewDecoder(bytes.NewReader(r.payload))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	return unless(err == nil, "", "%v", err)
}
