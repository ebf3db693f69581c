package sandbox

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	_ "image/gif" // Each of these registers its format.
	_ "image/jpeg"
	_ "image/png"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	_ "golang.org/x/image/webp" // As above.
)

const (
	linkLife   = 24 * time.Hour
	maxUploads = 64 // How many files of commands are kept.
)

// Download is the route of attachments, which stands for Discord's CDN. It takes a [Fault] too.
const Download Route = "GET /{folder}/{channel_id}/{attachment_id}/{filename}"

// The folders of messages' files and of commands' files.
const (
	messageFolder = "attachments"
	commandFolder = "ephemeral-attachments"
)

// File returns a file for a user to upload.
func File(name string, data []byte) Attachment {
	file := Attachment{Filename: name, ContentType: http.DetectContentType(data), Size: len(data), Data: data}
	if picture, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil {
		file.Width, file.Height = picture.Width, picture.Height
	}
	return file
}

// Upload returns the argument that fills an attachment option with a file.
func Upload(option string, file Attachment) Arg {
	return Arg{Name: option, Value: file.Filename, file: &file}
}

// publish gives a file its ID and its signed link.
func (c *Channel) publish(folder string, file Attachment) Attachment {
	s := c.sb
	file.ID = s.newID()
	issued := file.ID.Time()
	link := url.URL{Scheme: "http", Host: s.addr, Path: fmt.Sprintf("/%s/%v/%v/%s", folder, c.id, file.ID, url.PathEscape(file.Filename))}
	expires := strconv.FormatInt(issued.Add(linkLife).Unix(), 16)
	link.RawQuery = fmt.Sprintf("ex=%s&is=%x&hm=%s", expires, issued.Unix(), s.signLink(file.ID, expires))
	file.URL = link.String()
	if folder == commandFolder {
		s.uploads = append(s.uploads[max(0, len(s.uploads)+1-maxUploads):], file)
	}
	return file
}

func (s *Sandbox) signLink(file ID, expires string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(s.token+file.String()+expires)))
}

// findFile returns the file that a link names, unless it has expired or gone with its message.
func (s *Sandbox) findFile(r *request) (Attachment, *refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, query := r.id("attachment_id"), r.URL.Query()
	expires, _ := strconv.ParseInt(query.Get("ex"), 16, 64)
	notFound := &refusal{status: http.StatusNotFound}
	switch {
	case r.Header.Get("Authorization") != "":
		return Attachment{}, notFound.asViolation("the bot's token was sent to the CDN")
	case query.Get("hm") != s.signLink(id, query.Get("ex")):
		return Attachment{}, notFound.asViolation("the link lacks its signature")
	case s.opts.Now().Unix() > expires:
		return Attachment{}, notFound
	}
	files := slices.Clone(s.uploads)
	if c := s.channels[r.id("channel_id")]; c != nil {
		for _, p := range c.messages {
			files = append(files, p.Attachments...)
		}
	}
	if i := slices.IndexFunc(files, func(a Attachment) bool { return a.ID == id }); i >= 0 {
		return files[i], nil
	}
	return Attachment{}, notFound
}

// serveFile sends an attachment. A fault that loses the response breaks it off halfway.
func (s *Sandbox) serveFile(w http.ResponseWriter, plain *http.Request) {
	r := &request{Request: plain, route: Download}
	fault := s.faultFor(r)
	s.delay(fault)
	file, no := s.findFile(r)
	if no == nil {
		no = fault.refusal()
	}
	s.write(func() {
		s.traffic.counts[Download]++
		s.record(Download, no)
	})
	if no != nil {
		no.send(w)
		return
	}
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Length", strconv.Itoa(file.Size))
	if fault.LoseResponse {
		file.Data = file.Data[:file.Size/2]
	}
	_, _ = w.Write(file.Data) // A bot that has hung up needs no more.
}
