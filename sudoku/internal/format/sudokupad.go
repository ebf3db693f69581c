package format

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file decodes SudokuPad's own formats. Its JSON draws a puzzle, and states few of its rules.

const (
	padCellSize = 50 // The pixels in a cell, for a thickness, unless the puzzle says otherwise.
	padFontCell = 64 // The pixels in a cell, for a font's size.
)

var padKeys = []string{"cellSize", "cells", "regions", "cages", "lines", "arrows", "underlays", "overlays", "global", "settings", "videos", "duration"}

type padPuzzle struct {
	*board
	pixel float64 // In cells.
}

func decodeSudokuPad(o object) []puzzle.Puzzle {
	rows := asList(o.values["cells"])
	if !isGridOfObjects(rows) || !slices.ContainsFunc([]string{"cellSize", "regions", "cages", "metadata"}, func(key string) bool { return o.values[key] != nil }) {
		return nil
	}
	b, cells := newBoard(rows)
	if b.fault != nil {
		return b.puzzles()
	}
	for i, cell := range cells {
		b.fill(i, cell.values["value"], cell.values["given"] != false, cell.values["centremarks"], cell.values["pencilMarks"])
	}
	if own := asString(o.values[ownKey]); own != "" {
		b.takeOwn(own)
		return b.puzzles()
	}
	p := padPuzzle{b, 1 / max(o.number("cellSize", padCellSize), 1)}
	for _, key := range b.readCommon(o, "rules") {
		switch value := o.values[key]; {
		case slices.Contains(padKeys, key):
		case (key == "diagonal+" || key == "diagonal-") && value == true:
			b.addOnce(key)
		default:
			b.skip(key, value)
		}
	}
	p.readRegions(asList(o.values["regions"]))
	for _, name := range asList(o.values["global"]) {
		p.readGlobal(asString(name), isSet(o.values["overlays"]))
	}
	for _, key := range []string{"underlays", "lines", "arrows", "cages", "overlays"} {
		for _, item := range asList(o.values[key]) {
			switch key {
			case "cages":
				p.readCage(asObject(item))
			case "lines", "arrows":
				p.readLine(key, asObject(item))
			default:
				p.readBox(key, asObject(item))
			}
		}
	}
	return b.puzzles()
}

// points reads a list of pairs, each with y before x.
func (p padPuzzle) points(key string, pairs any) (points []shape.Point) {
	for _, pair := range asList(pairs) {
		var y, x any
		if list := asList(pair); len(list) == 2 {
			y, x = list[0], list[1]
		}
		down, errY := strconv.ParseFloat(asText(y), 64)
		across, errX := strconv.ParseFloat(asText(x), 64)
		if errY != nil || errX != nil || len(points) == maxItems {
			p.malformed(key, "have a point that is not two numbers, or too many points")
			return nil
		}
		points = append(points, shape.Point{}.Plus(across, down))
	}
	return points
}

func (p padPuzzle) places(key string, pairs any) (places [][2]int) {
	for _, point := range p.points(key, pairs) {
		places = append(places, [2]int{int(point[1]), int(point[0])})
	}
	return places
}

// readRegions takes the regions as boxes if they share out the board evenly, and otherwise draws them.
func (p padPuzzle) readRegions(regions []any) {
	boxes, even := slices.Repeat([]int{-1}, p.Size*p.Size), len(regions) == p.Size
	for box, region := range regions {
		cells := p.cellsAt("regions", p.places("regions", region))
		if even = even && len(cells) == p.Size; p.fault != nil {
			return
		}
		for _, c := range cells {
			boxes[c/9*p.Size+c%9] = box
		}
	}
	if even && !slices.Contains(boxes, -1) {
		p.Boxes = boxes
		return
	}
	p.NoBoxes = true
	for _, region := range regions {
		p.draw(shape.Walls(centres(p.places("regions", region)))...)
	}
}

// readGlobal takes a rule for the whole board. A negative one has exceptions at dots and letters, which are only drawn.
func (p padPuzzle) readGlobal(name string, hasOverlays bool) {
	switch name {
	case "antiknight", "antiking":
		p.addOnce(name)
	case "disjoint":
		p.addOnce("disjointgroups")
	case "nonconsecutive", "antiratio", "antixv":
		if !hasOverlays {
			p.addOnce(strings.Replace(name, "anti", "negative-", 1))
		}
	default:
		p.skip(name, true)
	}
}

// readCage takes a cage whose digits differ as a killer cage, and draws any other.
func (p padPuzzle) readCage(cage object) {
	kind := asString(cage.values["type"])
	if p.caption(cage) || kind == "rowcol" || kind == "disjoint" {
		if kind == "disjoint" {
			p.addOnce("disjointgroups")
		}
		return
	}
	style, hasStyle := cage.values["style"]
	places, label := p.places("cages", cage.values["cells"]), asText(cage.values["value"])
	colour := cage.colour("outlineC", cage.colour("borderColor", shape.Black))
	visible := cage.values["hidden"] != true && (!hasStyle || asString(style) != "") && colour != 0
	sum, err := strconv.Atoi(cmp.Or(label, "0"))
	if cage.values["unique"] == true && len(places) <= p.Size {
		clue := puzzle.Clue{Kind: "killercage", Cells: p.cellsAt("cages", places), Value: max(sum, 0)}
		clue.Hidden = !visible || colour != shape.Black || err != nil || label != "" && sum <= 0
		if style == "extraregion" {
			clue.Kind = "extraregion"
		}
		p.add(clue)
		visible = visible && clue.Hidden
	}
	switch {
	case !visible:
	case strings.HasSuffix(asString(style), "Indexer"):
		for _, at := range centres(places) {
			p.draw(shape.Square(at, 1, faded(colour, 0.35)))
		}
	default:
		p.draw(shape.Cage(centres(places), label, colour)...)
	}
}

func (p padPuzzle) readLine(key string, line object) {
	points := p.points(key, line.values["wayPoints"])
	if points == nil {
		p.skip(key, line.values["d"]) // An SVG path.
		return
	}
	colour := faded(line.colour("color", shape.Black), line.number("opacity", 1))
	path := shape.Line(points, colour, p.thickness(line, "thickness", 2))
	if last := len(points) - 1; key == "arrows" && last > 0 {
		stretch := math.Hypot(points[last][0]-points[last-1][0], points[last][1]-points[last-1][1])
		path = shape.Arrow(points, colour, path.Thickness, min(line.number("headLength", 0.3), 0.6*stretch, 1))
	}
	path.Dashed, path.Over = line.values["stroke-dasharray"] != nil, line.values["target"] == "overlay" || line.values["target"] == "cell-grids"
	p.draw(path)
}

func (p padPuzzle) thickness(o object, key string, usual float64) float64 {
	return math.Round(o.number(key, usual)*p.pixel*1000) / 1000
}

// readBox draws an underlay or an overlay: a box, a text, or both.
func (p padPuzzle) readBox(key string, o object) {
	if o.values["center"] == nil {
		return
	}
	at := p.points(key, []any{o.values["center"]})
	if at == nil {
		return
	}
	box := shape.Shape{
		Kind: shape.Box, Points: at, Width: o.number("width", 0), Height: o.number("height", 0), Round: o.values["rounded"] == true,
		Fill: o.colour("backgroundColor", 0), Stroke: o.colour("borderColor", 0), Thickness: p.thickness(o, "borderSize", o.number("thickness", 2)),
		Angle: math.Mod(o.number("angle", 0), 360), Over: key == "overlays",
	}
	if box.Fill == box.Stroke {
		box.Stroke = 0
	}
	// SudokuPad shows most fills at half strength, and setters choose their colours for that.
	if box.Fill&0xff == 0xff && !slices.Contains([]shape.Colour{shape.Black, shape.White, shape.Grey}, box.Fill) && key == "underlays" {
		box.Fill = faded(box.Fill, 0.5)
	}
	if box.Fill|box.Stroke != 0 && box.Width*box.Height != 0 {
		p.draw(box)
	}
	label := shape.Label(at[0], asText(o.values["text"]), math.Round(o.number("fontSize", 24)/padFontCell*1000)/1000)
	label.Fill, label.Angle = o.colour("textColor", o.colour("color", shape.Black)), box.Angle
	if label.Fill != shape.Black || box.Fill != 0 && box.Fill != shape.White {
		label.Stroke = 0
	}
	p.write(label)
}

// scfOption is what may follow the givens of an scf ID: a rule's letter, or a title or an author, in which ** stands for *.
var scfOption = regexp.MustCompile(`[xw]|([ta])((?:[^*]|\*\*)*)`)

// decodePadGivens decodes what follows "scf" or "classic". It returns nil if that may be a name.
func decodePadGivens(id string) []puzzle.Puzzle {
	cells, rest := unpackGivens(id, puzzle.Size)
	if end := strings.IndexAny(rest, "?&>`"); end >= 0 {
		rest = rest[:end]
	}
	if len(cells) != puzzle.Size || linkValue.FindString(rest) != "" && !strings.ContainsAny(rest[:1], "xwta") {
		return nil
	}
	b := board{draft: draft{givens: puzzle.Grid(cells), progress: puzzle.Grid(cells)}, Details: puzzle.Details{Size: 9}}
	for _, option := range scfOption.FindAllStringSubmatch(rest, 4) {
		switch option[0] {
		case "x":
			b.addOnce("diagonal+")
			b.addOnce("diagonal-")
		case "w":
			for _, c := range []int{10, 14, 46, 50} {
				b.add(puzzle.Clue{Kind: "extraregion", Cells: []int{c, c + 1, c + 2, c + 9, c + 10, c + 11, c + 18, c + 19, c + 20}})
			}
		default:
			b.describe(map[string]string{"t": "title", "a": "author"}[option[1]], strings.ReplaceAll(option[2], "**", "*"))
		}
	}
	return b.puzzles()
}
