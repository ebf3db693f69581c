package digit

import (
	_ "embed" // For the weights.
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// The network's classes are a blank (0), which may hold pencil marks, the
// digits 1 to 9, and Other.
const (
	Other   = 10 // A letter, or a digit that is not upright.
	Classes = 11
)

// Odds holds the probability of each class.
type Odds [Classes]float32

// Best returns the likeliest class.
func (o Odds) Best() int { return slices.Index(o[:], slices.Max(o[:])) }

// A Layer is a convolution. Its input and output are squares of points in
// reading order, with the channels of a point side by side.
type Layer struct {
	Side    int  // The width of the input.
	Kernel  int  // The width of the window that slides over it.
	In, Out int  // The channels of the input and the output.
	Pool    int  // The output keeps the largest value in each square this wide.
	Linear  bool // Negative outputs are kept. Other layers turn them to 0.

	Weights []float32 // For each output channel, a weight for each value of a window.
}

// WindowLen returns the number of values in a window, of which the last is
// always 1, so that its weight is a bias.
func (l *Layer) WindowLen() int { return l.Kernel*l.Kernel*l.In + 1 }

// Apply returns the layer's output and, for training, the point at which the
// window behind each value starts.
//
//go:norace
func (l *Layer) Apply(in []float32) (out []float32, from []int16) {
	side, width := (l.Side-l.Kernel+1)/l.Pool, l.Kernel*l.In
	out, from = make([]float32, side*side*l.Out), make([]int16, side*side*l.Out)
	window, sums := make([]float32, l.WindowLen()), make([]float32, l.Out)
	window[len(window)-1] = 1
	for y := range side * l.Pool {
		for x := range side * l.Pool {
			point, first := y*l.Side+x, (y/l.Pool*side+x/l.Pool)*l.Out
			for row := range l.Kernel {
				copy(window[row*width:][:width], in[(point+row*l.Side)*l.In:])
			}
			multiply(sums, l.Weights, window)
			for channel, sum := range sums {
				if l.Linear || sum > out[first+channel] {
					out[first+channel], from[first+channel] = sum, int16(point)
				}
			}
		}
	}
	return out, from
}

// multiply sets dst to the product of a matrix and v. It takes four rows at a
// time, which is over twice as fast, so len(dst) must be a multiple of 4.
//
//go:norace
func multiply(dst, matrix, v []float32) {
	n := len(v)
	for ; len(dst) >= 4; dst, matrix = dst[4:], matrix[4*n:] {
		r0, r1, r2, r3 := matrix[:n], matrix[n:][:n], matrix[2*n:][:n], matrix[3*n:][:n]
		var s0, s1, s2, s3 float32
		for i, x := range v {
			s0 += r0[i] * x
			s1 += r1[i] * x
			s2 += r2[i] * x
			s3 += r3[i] * x
		}
		dst[0], dst[1], dst[2], dst[3] = s0, s1, s2, s3
	}
}

// A Network classifies the input of a [Patch].
type Network []Layer

// NewNetwork returns a network whose weights are all 0.
func NewNetwork() Network {
	n := Network{
		{Side: Side, Kernel: 5, In: 1, Out: 12, Pool: 2},
		{Side: 12, Kernel: 3, In: 12, Out: 28, Pool: 2},
		{Side: 5, Kernel: 3, In: 28, Out: 48, Pool: 1},
		{Side: 3, Kernel: 3, In: 48, Out: 64, Pool: 1},
		{Side: 1, Kernel: 1, In: 64, Out: 12, Pool: 1, Linear: true}, // Classes, rounded up for multiply.
	}
	for i := range n {
		n[i].Weights = make([]float32, n[i].Out*n[i].WindowLen())
	}
	return n
}

// weights holds each layer's weights in order, as little-endian float32.
// The program in ../train writes it.
//
//go:embed weights.bin
var weights []byte

// Trained returns the network with the embedded weights.
var Trained = sync.OnceValue(func() Network {
	n, rest := NewNetwork(), weights
	for _, l := range n {
		used, err := binary.Decode(rest, binary.LittleEndian, l.Weights)
		if err != nil {
			panic("weights.bin does not fit the network: " + err.Error())
		}
		rest = rest[used:]
	}
	return n
})

// Classify returns the odds for an input.
func (n Network) Classify(input []float32) Odds {
	for i := range n {
		input, _ = n[i].Apply(input)
	}
	return Softmax(input)
}

// Softmax turns the last layer's output into odds.
func Softmax(scores []float32) (o Odds) {
	top, sum := slices.Max(scores[:Classes]), float32(0)
	for class := range o {
		o[class] = float32(math.Exp(float64(scores[class] - top)))
		sum += o[class]
	}
	for class := range o {
		o[class] /= sum
	}
	return o
}
