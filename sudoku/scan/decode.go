package scan

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // Each of these registers its format.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"slices"

	_ "golang.org/x/image/webp" // As above.
)

// The limits of [Read], which refuses a file past either before it decodes it.
// A phone's 64-megapixel photo is within both.
const (
	MaxBytes  = 50 << 20
	MaxPixels = 70_000_000
)

// maxSide bounds the width and the height, since decoders keep whole rows in buffers.
const maxSide = 30_000

// SniffLen is how many of a file's first bytes [IsPicture] needs.
const SniffLen = 16

// IsPicture reports whether a file that starts with head is a picture. That
// includes HEIC and AVIF, so that [Read] can refuse them by name.
func IsPicture(head []byte) bool { return isReadable(head) || isHEIC(head) }

func isReadable(head []byte) bool {
	return hasAt(head, 0, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a") || hasAt(head, 0, "RIFF") && hasAt(head, 8, "WEBP")
}

func isHEIC(head []byte) bool {
	return hasAt(head, 4, "ftyp") && hasAt(head, 8, "hei", "hev", "mif1", "msf1", "avif", "avis")
}

// hasAt reports whether one of the signatures stands at an offset of head.
func hasAt(head []byte, offset int, signatures ...string) bool {
	return len(head) > offset && slices.ContainsFunc(signatures, func(s string) bool {
		return bytes.HasPrefix(head[offset:], []byte(s))
	})
}

func decode(ctx context.Context, r io.Reader) (image.Image, error) {
	file, err := io.ReadAll(io.LimitReader(contextReader{ctx, r}, MaxBytes+1))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF): // A download that broke off.
		return nil, ErrDamaged
	case err != nil:
		return nil, err
	case isHEIC(file):
		return nil, ErrHEIC
	case !isReadable(file):
		return nil, ErrNotPicture
	case len(file) > MaxBytes:
		return nil, fmt.Errorf("%w to %d MiB", ErrTooLarge, MaxBytes>>20)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if int64(size.Width)*int64(size.Height) > MaxPixels || max(size.Width, size.Height) > maxSide {
		return nil, fmt.Errorf("%w to %d megapixels and %d pixels a side", ErrTooLarge, MaxPixels/1_000_000, maxSide)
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
