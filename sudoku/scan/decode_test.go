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
func pngHeader(width, height uint32, bits byte) string {
	chunk := must(binary.Append([]byte("IHDR"), binary.BigEndian, [2]uint32{width, height}))
	chunk = append(chunk, bits, 2, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)))
}

// progressiveHeader returns the start of a progressive JPEG that claims a size.
func progressiveHeader(width, height uint16) string {
	size := must(binary.Append(nil, binary.BigEndian, [2]uint16{height, width}))
	return "\xff\xd8\xff\xe0\x00\x07JFIF\x00\xff\xc2\x00\x11\x08" + string(size) + "\x03\x01\x22\x00\x02\x11\x01\x03\x11\x01"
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
		"empty":              {text(""), scan.ErrNotPicture},
		"text":               {text("53..7...."), scan.ErrNotPicture},
		"HEIC":               {text(heic), scan.ErrHEIC},
		"AVIF":               {text(avif), scan.ErrHEIC},
		"half a PNG":         {text(png[:len(png)/2]), scan.ErrDamaged},
		"half a JPEG":        {text(jpeg[:len(jpeg)/2]), scan.ErrDamaged},
		"half a WebP":        {text(onePixelWebP[:22]), scan.ErrDamaged},
		"a whole WebP":       {text(onePixelWebP), scan.ErrNoGrid},
		"a broken download":  {io.MultiReader(text(png[:99]), iotest.ErrReader(io.ErrUnexpectedEOF)), scan.ErrDamaged},
		"a failing reader":   {iotest.ErrReader(broken), broken},
		"endless":            {io.MultiReader(text(png), rand.NewChaCha8([32]byte{})), scan.ErrTooLarge},
		"too many pixels":    {text(pngHeader(10_000, 7001, 8)), scan.ErrTooLarge},
		"too wide":           {text(pngHeader(1_000_000, 10, 8)), scan.ErrTooLarge},
		"deep and large":     {text(pngHeader(8000, 6000, 16)), scan.ErrTooLarge},
		"progressive, 48 MP": {text(progressiveHeader(8000, 6000)), scan.ErrTooLarge},
		"progressive, 12 MP": {text(progressiveHeader(4000, 3000)), scan.ErrDamaged},
		"64 megapixels pass": {text(pngHeader(9248, 6936, 8)), scan.ErrDamaged},
	} {
		if _, err := scan.Read(t.Context(), c.file); !errors.Is(err, c.want) {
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
