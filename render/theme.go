package render

import "image/color"

// A Theme is the colour scheme of a picture. Any value but [Dark] draws as [Light].
type Theme uint8

// The themes.
const (
	Light Theme = iota
	Dark
)

// A scheme gives a colour to each thing that a picture shows.
type scheme struct {
	// The board.
	margin, paper, thickLine, thinLine, label, given, entry color.RGBA
	// The states of a cell in a View.
	last, marked, markedFrame, selected, highlighted color.RGBA
	// The backgrounds and outlines of a Figure.
	house, houseLine, cover, coverLine, cell, cellLine, otherCell, otherCellLine color.RGBA
	// The candidates and arrows of a Figure.
	candidate, on, off, offLine, struck, struckDisc, placed, strong, weak color.RGBA
	// A Result's first and last box, and its flame.
	firstBox, lastBox, flame color.RGBA
}

func (t Theme) scheme() *scheme {
	if t == Dark {
		return &dark
	}
	return &light
}

var light = scheme{
	margin: rgb(0xe9ecf1), paper: rgb(0xffffff), thickLine: rgb(0x181c24), thinLine: rgb(0xc3c6ca),
	label: rgb(0x4a5260), given: rgb(0x181c24), entry: rgb(0x104ec8),

	last: rgb(0xfff0a5), marked: rgb(0xffe2cc), markedFrame: rgb(0xbe3e00), selected: rgb(0xd6e7ff), highlighted: rgb(0xcdf0d6),

	house: rgb(0xe3eeff), houseLine: rgb(0x2f6fdd), cover: rgb(0xe4f6ea), coverLine: rgb(0x1d8a52),
	cell: rgb(0xfff2b8), cellLine: rgb(0xa86a00), otherCell: rgb(0xecdfff), otherCellLine: rgb(0x7440c8),

	candidate: rgb(0x5b6472), on: rgb(0x1552c4), off: rgb(0xffc95c), offLine: rgb(0x7a4a00),
	struck: rgb(0xe5293e), struckDisc: rgb(0xffd0d4), placed: rgb(0x0b7a43), strong: rgb(0x1552c4), weak: rgb(0xb35900),

	firstBox: rgb(0xd3e5ff), lastBox: rgb(0x123fa8), flame: rgb(0xf2630f),
}

var dark = scheme{
	margin: rgb(0x15171c), paper: rgb(0x22262e), thickLine: rgb(0x98a1b0), thinLine: rgb(0x424956),
	label: rgb(0xaab2c0), given: rgb(0xf0f2f6), entry: rgb(0x85b6ff),

	last: rgb(0x54491a), marked: rgb(0x56341f), markedFrame: rgb(0xffa066), selected: rgb(0x263d63), highlighted: rgb(0x214a35),

	house: rgb(0x24344f), houseLine: rgb(0x6ea6ff), cover: rgb(0x213b31), coverLine: rgb(0x58c98d),
	cell: rgb(0x4a421e), cellLine: rgb(0xe6bb4a), otherCell: rgb(0x403260), otherCellLine: rgb(0xbd9bff),

	candidate: rgb(0xa6aebc), on: rgb(0x93c0ff), off: rgb(0x5e3f08), offLine: rgb(0xffc95c),
	struck: rgb(0xff6675), struckDisc: rgb(0x6b1c28), placed: rgb(0x66e0a0), strong: rgb(0x93c0ff), weak: rgb(0xffb454),

	firstBox: rgb(0x273a5e), lastBox: rgb(0xa9cdff), flame: rgb(0xff8a3d),
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// mix returns the colour that lies part/whole of the way from a to b.
func mix(a, b color.RGBA, part, whole int) color.RGBA {
	channel := func(from, to uint8) uint8 { return uint8(int(from) + (int(to)-int(from))*part/whole) }
	return color.RGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 255}
}
