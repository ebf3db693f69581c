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
	"slices"

	_ "golang.org/x/image/webp" // As above.
)

// The limits of [Read], which refuses a file past either before it decodes it.
// A phone's 64-megapixel photo is within both.
const (
	MaxBytes  = 50 << 20
	MaxPixels = 70_000_000
)

const (
	maxSide    = 30_000    // Of the width and the height, since decoders keep whole rows in buffers.
	maxDecoded = 300 << 20 // In bytes. It lowers MaxPixels for the kinds of file that take the most to decode.
)

// SniffLen is how many of a file's first bytes [IsPicture] needs.
const SniffLen = 16

// IsPicture reports whether a file that starts with head is a picture. That
// includes HEIC and AVIF, so that [Read] can refuse them by name.
func IsPicture(head []byte) bool { return isReadable(head) || isHEIC(head) }

const jpegSignature = "\xff\xd8\xff"

func isReadable(head []byte) bool {
	return hasAt(head, 0, "\x89PNG", jpegSignature, "GIF87a", "GIF89a") || hasAt(head, 0, "RIFF") && hasAt(head, 8, "WEBP")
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
	maxPixels := min(MaxPixels, maxDecoded/bytesPerPixel(file, size.ColorModel))
	if int64(size.Width)*int64(size.Height) > maxPixels || max(size.Width, size.Height) > maxSide {
		return nil, fmt.Errorf("%w to %d megapixels and %d pixels a side", ErrTooLarge, maxPixels/1_000_000, maxSide)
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

// bytesPerPixel returns about how much memory it takes to decode a pixel of file.
func bytesPerPixel(file []byte, model color.Model) int64 {
	const progressiveFrame = "\xff\xc2\x00" // A marker, which a JPEG's compressed data cannot hold.
	isProgressive := hasAt(file, 0, jpegSignature) && bytes.Contains(file, []byte(progressiveFrame))
	switch {
	case isProgressive && model == color.CMYKModel:
		return 24
	case isProgressive: // The decoder keeps four more bytes for each sample.
		return 15
	case model == color.CMYKModel, model == color.RGBA64Model, model == color.NRGBA64Model:
		return 8
	}
	return 4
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
