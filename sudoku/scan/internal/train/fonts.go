package main

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// Each pattern is one family, and families are drawn equally often. The kinds
// of type that apps and newspapers use most stand more than once.
var (
	printedFonts = []string{
		"fonts/opentype/cabin/*", "fonts/opentype/cantarell/*", "fonts/opentype/dosis/*",
		"fonts/opentype/inter/Inter-*", "fonts/opentype/inter/InterDisplay-*", "fonts/opentype/jura/*",
		"fonts/opentype/league-spartan/*", "fonts/opentype/linux-libertine/Lin*_R*",
		"fonts/opentype/play/*",
		"fonts/opentype/roboto/slab/*", "fonts/opentype/yanone-kaffeesatz/*",
		"fonts/opentype/ebgaramond/EBGaramond12-[RB]*",
		"fonts/opentype/urw-base35/NimbusSans-*", "fonts/opentype/urw-base35/NimbusSans*",
		"fonts/opentype/urw-base35/URWGothic*", "fonts/opentype/urw-base35/[CP]0*",
		"fonts/opentype/urw-base35/URWBookman*", "fonts/opentype/urw-base35/Nimbus[RM]*",
		"fonts/truetype/adf/Gillius*", "fonts/truetype/adf/Universalis*", "fonts/truetype/andika/*",
		"fonts/truetype/anonymous-pro/*", "fonts/truetype/cmu/cmun[rsb][msx].ttf", "fonts/truetype/comfortaa/*",
		"fonts/truetype/crosextra/Caladea*", "fonts/truetype/crosextra/Carlito*",
		"fonts/truetype/dejavu/DejaVuSans*", "fonts/truetype/dejavu/DejaVuSerif*", "fonts/truetype/firacode/*",
		"fonts/truetype/fonts-oldstandard/*", "fonts/truetype/freefont/FreeSans*", "fonts/truetype/freefont/Free[SM][eo]*",
		"fonts/truetype/hack/*", "fonts/truetype/inconsolata/*", "fonts/truetype/jetbrains-mono/*",
		"fonts/truetype/lato/Lato-[BLMRS]*", "fonts/truetype/liberation2/LiberationSans*", "fonts/truetype/liberation2/*",
		"fonts/truetype/manrope/*", "fonts/truetype/open-sans/*", "fonts/truetype/opendin/*",
		"fonts/truetype/quicksand/*", "fonts/truetype/roboto/unhinted/RobotoTTF/*",
		"fonts/truetype/roboto/unhinted/*.ttf", "fonts/truetype/routed-gothic/*",
		"fonts/truetype/tuffy/*", "fonts/truetype/vollkorn/*",
	}
	handwritingFonts = []string{
		"fonts/opentype/bwht/*", "fonts/opentype/comic-neue/*", "fonts/opentype/dancingscript/*",
		"fonts/opentype/kaushanscript/*", "fonts/truetype/breip/*", "fonts/truetype/ecolier-court/*",
		"fonts/truetype/fifthhorseman/dkg.ttf", "fonts/truetype/humor-sans/*",
		"fonts/truetype/kristi/*", "fonts/truetype/leckerli-one/*", "fonts/truetype/rufscript/*",
		"fonts/truetype/sjfonts/*", "fonts/truetype/tlwg/Purisa*", "fonts/truetype/tomsontalks/*",
		"fonts/truetype/yusei-magic/*",
	}
)

const (
	digits  = "123456789"
	letters = "ACDEFHKMNPRUVWXY" // Those that look like no digit.
)

// A glyph is an outline that is centered on 0 and is 1 high.
type glyph []segment

type segment struct {
	op     sfnt.SegmentOp
	points [3]raster.Vec
}

// A face is one font file's glyphs, and a family is the faces of one design.
type (
	face   map[rune]glyph
	family []face
)

func loadFamilies(root string, patterns []string) ([]family, error) {
	families := make([]family, len(patterns))
	for i, pattern := range patterns {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil || len(paths) == 0 {
			return nil, fmt.Errorf("no font matches %s under %s: docs/pictures.md lists the packages", pattern, root)
		}
		for _, path := range paths {
			f, err := loadFace(path)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			families[i] = append(families[i], f)
		}
	}
	return families, nil
}

func loadFace(path string) (face, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	f := face{}
	for _, symbol := range digits + letters {
		f[symbol], err = loadGlyph(parsed, symbol)
		if err != nil {
			return nil, fmt.Errorf("%c: %w", symbol, err)
		}
	}
	return f, nil
}

func loadGlyph(f *sfnt.Font, symbol rune) (glyph, error) {
	index, err := f.GlyphIndex(nil, symbol)
	if err != nil {
		return nil, err
	}
	outline, err := f.LoadGlyph(nil, index, fixed.I(256), nil)
	if err != nil {
		return nil, err
	}
	if index == 0 || len(outline) == 0 {
		return nil, sfnt.ErrNotFound
	}
	box := outline.Bounds()
	center, height := box.Min.Add(box.Max).Div(fixed.I(2)), float64(box.Max.Y-box.Min.Y)
	g := make(glyph, len(outline))
	for i, s := range outline {
		g[i].op = s.Op
		for j, p := range s.Args {
			g[i].points[j] = raster.Vec{X: float64(p.X-center.X) / height, Y: float64(p.Y-center.Y) / height}
		}
	}
	return g, nil
}
