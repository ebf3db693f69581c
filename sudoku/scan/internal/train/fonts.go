package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Each pattern is one family, and families are drawn equally often. The kinds
// of type that apps and newspapers use most stand more than once.
var (
	printedFonts = []string{
		"opentype/cabin/*", "opentype/cantarell/*", "opentype/dosis/*",
		"opentype/inter/Inter-*", "opentype/inter/InterDisplay-*", "opentype/jura/*",
		"opentype/league-spartan/*", "opentype/linux-libertine/Lin*_R*",
		"opentype/play/*",
		"opentype/roboto/slab/*", "opentype/yanone-kaffeesatz/*",
		"opentype/ebgaramond/EBGaramond12-[RB]*",
		"opentype/urw-base35/NimbusSans-*", "opentype/urw-base35/NimbusSans*",
		"opentype/urw-base35/URWGothic*", "opentype/urw-base35/[CP]0*",
		"opentype/urw-base35/URWBookman*", "opentype/urw-base35/Nimbus[RM]*",
		"truetype/adf/Gillius*", "truetype/adf/Universalis*", "truetype/andika/*",
		"truetype/anonymous-pro/*", "truetype/cmu/cmun[rsb][msx].ttf", "truetype/comfortaa/*",
		"truetype/crosextra/Caladea*", "truetype/crosextra/Carlito*",
		"truetype/dejavu/DejaVuSans*", "truetype/dejavu/DejaVuSerif*", "truetype/firacode/*",
		"truetype/fonts-oldstandard/*", "truetype/freefont/FreeSans*", "truetype/freefont/Free[SM][eo]*",
		"truetype/hack/*", "truetype/inconsolata/*", "truetype/jetbrains-mono/*",
		"truetype/lato/Lato-[BLMRS]*", "truetype/liberation2/LiberationSans*", "truetype/liberation2/*",
		"truetype/manrope/*", "truetype/open-sans/*", "truetype/opendin/*",
		"truetype/quicksand/*", "truetype/roboto/unhinted/RobotoTTF/*",
		"truetype/roboto/unhinted/*.ttf", "truetype/routed-gothic/*",
		"truetype/tuffy/*", "truetype/vollkorn/*",
	}
	handwritingFonts = []string{
		"opentype/bwht/*", "opentype/comic-neue/*", "opentype/dancingscript/*",
		"opentype/kaushanscript/*", "truetype/breip/*", "truetype/ecolier-court/*",
		"truetype/fifthhorseman/dkg.ttf", "truetype/humor-sans/*",
		"truetype/kristi/*", "truetype/leckerli-one/*", "truetype/rufscript/*",
		"truetype/sjfonts/*", "truetype/tlwg/Purisa*", "truetype/tomsontalks/*",
		"truetype/yusei-magic/*",
	}
)

const (
	digits  = "123456789"
	letters = "ACDEFHKMNPRUVWXY" // Those that look like no digit.
)

// A face is the outlines in one font file, and a family is the faces of one design.
type (
	face   map[rune]sfnt.Segments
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
		index, err := parsed.GlyphIndex(nil, symbol)
		if err == nil {
			f[symbol], err = parsed.LoadGlyph(nil, index, fixed.I(256), nil)
		}
		if index == 0 || len(f[symbol]) == 0 {
			return nil, fmt.Errorf("%c: %w", symbol, cmp.Or(err, sfnt.ErrNotFound))
		}
	}
	return f, nil
}
