package sandbox

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"image"
	_ "image/gif" // Each of these registers its format.
	_ "image/jpeg"
	_ "image/png"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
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
	file.URL = fmt.Sprintf("http://%s/%s/%v/%v/%s?ex=%x&is=%x&hm=%s",
		s.addr, folder, c.id, file.ID, url.PathEscape(file.Filename), issued.Add(linkLife).Unix(), issued.Unix(), rand.Text())
	if folder == commandFolder {
		s.uploads = append(s.uploads[max(0, len(s.uploads)+1-maxUploads):], file)
	}
	return file
}

// findFile returns the file that a link names, unless it has expired or gone with its message.
func (s *Sandbox) findFile(r *request) (any, *refusal) {
	files := slices.Clone(s.uploads)
	if c := s.channels[r.id("channel_id")]; c != nil {
		for _, p := range c.messages {
			files = append(files, p.Attachments...)
		}
	}
	id, notFound := r.id("attachment_id"), refuseWith(http.StatusNotFound)
	switch i := slices.IndexFunc(files, func(a Attachment) bool { return a.ID == id }); {
	case r.Header.Get("Authorization") != "":
		return nil, notFound.asViolation("the bot's token was sent to the CDN")
	case i < 0, s.opts.Now().Sub(id.Time()) > linkLife:
		return nil, notFound
	case !strings.HasSuffix(files[i].URL, "?"+r.URL.RawQuery):
		return nil, notFound.asViolation("the link lacks its signature")
	default:
		return files[i], nil
	}
}

// serveFile sends an attachment. A fault that loses the response breaks it off halfway.
func (s *Sandbox) serveFile(w http.ResponseWriter, r *http.Request) {
	found, no, lost := s.handle(&request{Request: r, route: Download}, s.findFile)
	if no != nil {
		no.send(w)
		return
	}
	file := found.(Attachment)
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Length", strconv.Itoa(file.Size))
	if lost {
		file.Data = file.Data[:file.Size/2]
	}
	_, _ = w.Write(file.Data) // A bot that has hung up needs no more.
}
