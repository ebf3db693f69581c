package raster

import "math"

// A Vec is a point or a step in a picture, in pixels. The top left pixel
// covers 0 to 1 on both axes.
type Vec struct{ X, Y float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times returns v scaled by k.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

// Cross returns the area of the parallelogram of v and w, which is positive if
// w is clockwise from v.
func (v Vec) Cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }

// A Frame is the place of one cell in a picture: a parallelogram, given by its
// center and the steps to the centers of the next cells.
type Frame struct{ Center, Right, Down Vec }

// At returns the point that is x cells right of the center and y cells below it.
func (f Frame) At(x, y float64) Vec { return f.Center.Add(f.Right.Times(x)).Add(f.Down.Times(y)) }

// Moved returns the frame that is x cells right of f and y cells below it.
func (f Frame) Moved(x, y float64) Frame { return Frame{f.At(x, y), f.Right, f.Down} }

// Turned returns f after a quarter turn clockwise about its center.
func (f Frame) Turned() Frame { return Frame{f.Center, f.Down, f.Right.Times(-1)} }

// Resized returns f made k times as wide and high about its center.
func (f Frame) Resized(k float64) Frame { return Frame{f.Center, f.Right.Times(k), f.Down.Times(k)} }

// Scaled returns the place of f in a picture that is k times as wide and high.
func (f Frame) Scaled(k float64) Frame {
	return Frame{f.Center.Times(k), f.Right.Times(k), f.Down.Times(k)}
}

// Size returns the side of a square with the area of f.
func (f Frame) Size() float64 { return math.Sqrt(math.Abs(f.Right.Cross(f.Down))) }
