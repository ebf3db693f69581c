package scan

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // Each of these registers its format.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"regexp"

	_ "golang.org/x/image/webp" // As above.
)

// The limits of [Read], which refuses a file past either before it decodes it.
// MaxPixels is for a JPEG as cameras write it. Other kinds take more memory to decode, and may have fewer.
const (
	MaxBytes  = 32 << 20
	MaxPixels = 70_000_000
)

const (
	maxSide    = 30_000        // Of the width and the height, since decoders keep whole rows in buffers.
	maxDecoded = 3 * MaxPixels // In bytes: 200 MiB.
)

// A LimitError is [ErrTooLarge] with the limit that a picture passed. Exactly one field is set.
type LimitError struct {
	MiB        int // Of the file.
	Megapixels int // For its kind of picture.
	Side       int // In pixels.
}

func (e LimitError) Error() string {
	switch {
	case e.MiB != 0:
		return fmt.Sprintf("%v to %d MiB", ErrTooLarge, e.MiB)
	case e.Side != 0:
		return fmt.Sprintf("%v to %d pixels a side", ErrTooLarge, e.Side)
	}
	return fmt.Sprintf("%v to %d megapixels", ErrTooLarge, e.Megapixels)
}

func (LimitError) Unwrap() error { return ErrTooLarge }

// SniffLen is how many of a file's first bytes [IsPicture] needs.
const SniffLen = 16

// IsPicture reports whether a file that starts with head is a picture. That
// includes HEIC and AVIF, so that [Read] can refuse them by name.
func IsPicture(head []byte) bool {
	_, format, _ := image.DecodeConfig(bytes.NewReader(head[:min(len(head), SniffLen)]))
	return format != "" || heic.Match(head)
}

// heic matches the start of a HEIC or AVIF file, which package image does not know.
var heic = regexp.MustCompile(`(?s)^.{4}ftyp(hei|hev|mif1|msf1|avi[fs])`)

func decode(ctx context.Context, r io.Reader) (image.Image, error) {
	file, err := io.ReadAll(io.LimitReader(contextReader{ctx, r}, MaxBytes+1))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF): // A download that broke off.
		return nil, ErrDamaged
	case err != nil:
		return nil, err
	case heic.Match(file):
		return nil, ErrHEIC
	case !IsPicture(file):
		return nil, ErrNotPicture
	case len(file) > MaxBytes:
		return nil, LimitError{MiB: MaxBytes >> 20}
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if max(config.Width, config.Height) > maxSide {
		return nil, LimitError{Side: maxSide}
	}
	if megapixels := maxDecoded / bytesPerPixel(file, format, config) / 1e6; config.Width*config.Height > megapixels*1e6 {
		return nil, LimitError{Megapixels: megapixels}
	}
	m, _, err := image.Decode(contextReader{ctx, bytes.NewReader(file)})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return m, nil
}

// bytesPerPixel returns the most memory that decoding a pixel of file can take. The model
// is no promise: a PNG's transparency comes later, and interlacing decodes each pixel twice.
func bytesPerPixel(file []byte, format string, c image.Config) int {
	switch model := c.ColorModel; {
	case format == "jpeg" && model == color.CMYKModel:
		return 24
	case format == "jpeg" && isCameraJPEG(file, c):
		return 3
	case format == "jpeg", format == "webp", model == color.Gray16Model, model == color.RGBA64Model, model == color.NRGBA64Model:
		return 16
	}
	return 8
}

// isCameraJPEG reports whether a JPEG decodes straight into its result. A progressive
// one keeps every coefficient first, and one in RGB is converted afterwards.
func isCameraJPEG(file []byte, c image.Config) bool {
	size := string([]byte{8, byte(c.Height >> 8), byte(c.Height), byte(c.Width >> 8), byte(c.Width)})
	has := func(s string) bool { return bytes.Contains(file, []byte(s)) }
	progressive := has("\xff\xc2\x00\x11"+size) || has("\xff\xc2\x00\x0b"+size) // The frame's header, in colour or in grey.
	rgb := has(size + "\x03R")                                                  // The name of its first channel.
	for _, rest, found := bytes.Cut(file, []byte("Adobe")); found && !rgb; _, rest, found = bytes.Cut(rest, []byte("Adobe")) {
		rgb = len(rest) > 6 && rest[6] == 0 // Adobe's segment says so, wherever in the file it stands.
	}
	return !progressive && !rgb
}

// A contextReader fails once its context ends, which stops a decoder midway.
type contextReader struct {
	ctx context.Context
	r   io.Reader
}

func (c contextReader) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}
