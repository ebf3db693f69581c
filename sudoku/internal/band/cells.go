package band

import "unsafe"

// Cells views a grid of any byte-sized digit type as the array that [Search] takes, without copying it.
func Cells[G ~[81]D, D ~uint8](g *G) *[81]uint8 {
	return (*[81]uint8)(unsafe.Pointer(g)) //nolint:gosec // The constraint makes the layouts identical.
}
