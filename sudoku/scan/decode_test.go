package scan_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudokubot/sudokubot/sudoku/scan"
)

const (
	heic = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"
	avif = "\x00\x00\x00\x1cftypavif\x00\x00\x00\x00"
	// onePixelWebP is a lossless picture of one transparent pixel.
	onePixelWebP = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
)

// pngHeader returns the start of a PNG that claims a size.
func pngHeader(width, height uint32, bits, colourType byte) string {
	chunk := must(binary.Append([]byte("IHDR"), binary.BigEndian, [2]uint32{width, height}))
	chunk = append(chunk, bits, colourType, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)))
}

// jpegHeader returns the start of a JPEG whose frame, of the kind that a marker names, claims a size.
func jpegHeader(marker string, width, height uint16) string {
	size := must(binary.Append(nil, binary.BigEndian, [2]uint16{height, width}))
	return "\xff\xd8\xff\xe0\x00\x07JFIF\x00\xff" + marker + "\x00\x11\x08" + string(size) + "\x03\x01\x22\x00\x02\x11\x01\x03\x11\x01"
}

func TestEachFormatIsRead(t *testing.T) {
	g := fresh(1)
	m := plain.draw(g)
	var asGIF bytes.Buffer
	gif.Encode(&asGIF, m, nil)
	for name, file := range map[string][]byte{"PNG": encode(m, 0), "JPEG": encode(m, 60), "GIF": asGIF.Bytes()} {
		got, err := scan.Read(t.Context(), bytes.NewReader(file))
		if err != nil || got.Digits != g.digits || !scan.IsPicture(file[:scan.SniffLen]) {
			t.Errorf("%s: got %v, %v; want %v", name, got.Digits, err, g.digits)
		}
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	text, m := strings.NewReader, plain.draw(fresh(1))
	png, jpeg, broken := string(encode(m, 0)), string(encode(m, 80)), errors.New("disk on fire")
	for name, c := range map[string]struct {
		file io.Reader
		want error
	}{
		"empty":             {text(""), scan.ErrNotPicture},
		"text":              {text("53..7...."), scan.ErrNotPicture},
		"HEIC":              {text(heic), scan.ErrHEIC},
		"AVIF":              {text(avif), scan.ErrHEIC},
		"half a PNG":        {text(png[:len(png)/2]), scan.ErrDamaged},
		"half a JPEG":       {text(jpeg[:len(jpeg)/2]), scan.ErrDamaged},
		"half a WebP":       {text(onePixelWebP[:22]), scan.ErrDamaged},
		"a whole WebP":      {text(onePixelWebP), scan.ErrNoGrid},
		"a broken download": {io.MultiReader(text(png[:99]), iotest.ErrReader(io.ErrUnexpectedEOF)), scan.ErrDamaged},
		"a failing reader":  {iotest.ErrReader(broken), broken},
		"endless":           {io.MultiReader(text(png), rand.NewChaCha8([32]byte{})), scan.ErrTooLarge},
	} {
		if _, err := scan.Read(t.Context(), c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

// A header alone passes the limits and then ends too soon, so ErrDamaged means that it would be decoded.
func TestAHeavyPictureIsRefusedByTheLimitOfItsKind(t *testing.T) {
	const baseline, progressive, adobeRGB = "\xc0", "\xc2", "\xff\xee\x00\x0eAdobe\x00d\x00\x00\x00\x00\x00"
	megapixels := func(n int) error { return scan.LimitError{Megapixels: n} }
	for name, c := range map[string]struct {
		file string
		want error
	}{
		"a phone's 50 MP":         {jpegHeader(baseline, 8160, 6144), scan.ErrDamaged},
		"the same, with a video":  {jpegHeader(baseline, 8160, 6144) + "Adobe XMP Core \xff\xc2\x00", scan.ErrDamaged},
		"the same, later in RGB":  {jpegHeader(baseline, 8160, 6144) + adobeRGB, megapixels(13)},
		"a phone's 108 MP":        {jpegHeader(baseline, 12000, 9000), megapixels(70)},
		"progressive, 12 MP":      {jpegHeader(progressive, 4032, 3024), scan.ErrDamaged},
		"progressive, 21 MP":      {jpegHeader(progressive, 4560, 4560), megapixels(13)},
		"a 6K screenshot":         {pngHeader(6016, 3384, 8, 2), scan.ErrDamaged},
		"a PNG of 70 MP":          {pngHeader(8360, 8360, 8, 2), megapixels(26)},
		"16-bit grey, 16 MP":      {pngHeader(4000, 4000, 16, 0), megapixels(13)},
		"16-bit colour, 16 MP":    {pngHeader(4000, 4000, 16, 2), megapixels(13)},
		"a WebP of 268 MP":        {onePixelWebP[:21] + "\xff\xff\xff\x0f" + onePixelWebP[25:], megapixels(13)},
		"too wide":                {pngHeader(1_000_000, 10, 8, 2), scan.LimitError{Side: 30_000}},
		"a byte more than 32 MiB": {onePixelWebP + strings.Repeat(" ", scan.MaxBytes+1-len(onePixelWebP)), scan.LimitError{MiB: 32}},
	} {
		if _, err := scan.Read(t.Context(), strings.NewReader(c.file)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestIsPicture(t *testing.T) {
	for head, want := range map[string]bool{
		heic: true, avif: true, onePixelWebP: true,
		"": false, "RIFF": false, "RIFF....WAVEfmt ": false, "....ftypisom....": false, "GIF puzzles\n53..": false,
	} {
		if got := scan.IsPicture([]byte(head)); got != want {
			t.Errorf("IsPicture(%q) = %v", head, got)
		}
	}
}

func wantSound(t *testing.T, r scan.Reading) {
	for c, d := range r.Digits {
		if d > 9 || r.Givens[c] != 0 && r.Givens[c] != d {
			t.Fatalf("digits %v, givens %v", r.Digits, r.Givens)
		}
	}
}

func FuzzRead(f *testing.F) {
	m := plain.draw(fresh(1)).SubImage(image.Rect(0, 0, 60, 60))
	for _, file := range [][]byte{encode(m, 0), encode(m, 30), []byte(onePixelWebP), []byte(heic)} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := scan.Read(t.Context(), bytes.NewReader(file))
		if errors.Is(err, scan.ErrNotPicture) == scan.IsPicture(file) {
			t.Errorf("IsPicture is %v, but Read says %v", scan.IsPicture(file), err)
		}
		wantSound(t, r)
	})
}

// FuzzReadImage paints over a screenshot, five bytes to a rectangle, and crops it.
func FuzzReadImage(f *testing.F) {
	g := fresh(1)
	f.Add([]byte{20, 20, 40, 90, 0}, uint16(400), uint16(400))
	f.Add([]byte{0, 0, 200, 1, 99}, uint16(3), uint16(390))
	f.Fuzz(func(t *testing.T, blots []byte, width, height uint16) {
		m := plain.draw(g)
		for ; len(blots) >= 5; blots = blots[5:] {
			fill(m, image.Rect(2*int(blots[0]), 2*int(blots[1]), 2*int(blots[2]), 2*int(blots[3])), color.Gray{blots[4]})
		}
		r, _ := scan.ReadImage(t.Context(), m.SubImage(image.Rect(0, 0, int(width), int(height))))
		wantSound(t, r)
	})
}
