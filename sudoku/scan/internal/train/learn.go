package main

import (
	"log"
	"math"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
)

const (
	batchSize = 32
	peakRate  = 0.003
	decay     = 0.03  // Pulls weights toward 0, at this multiple of the learning rate.
	smoothing = 0.002 // The odds that the network is taught to leave to the wrong classes.
)

// A student is a network, with what the Adam method keeps for each weight.
type student struct {
	network                digit.Network
	gradient, mean, square digit.Network
}

// learn trains a new network on n examples, each seen once.
func learn(r random, n int, example func() (input []float32, class int)) digit.Network {
	s := student{digit.NewNetwork(), digit.NewNetwork(), digit.NewNetwork(), digit.NewNetwork()}
	for _, l := range s.network {
		for i := range l.Weights {
			l.Weights[i] = float32(r.around(math.Sqrt(1.5 / float64(l.WindowLen()))))
		}
	}
	const reportEvery = 1000
	steps, wrong := n/batchSize, 0
	for step := 1; step <= steps; step++ {
		for range batchSize {
			input, class := example()
			if s.study(input, class) != class {
				wrong++
			}
		}
		done := float64(step) / float64(steps)
		s.update(step, peakRate*min(done/0.03, 1-done))
		if step%reportEvery == 0 {
			log.Printf("%3.0f%% done, %.2f%% wrong", 100*done, 100*float64(wrong)/(reportEvery*batchSize))
			wrong = 0
		}
	}
	return s.network
}

// study adds the gradient of one example's cross-entropy to s.gradient, and
// returns the class that the network took it for.
func (s *student) study(input []float32, class int) int {
	last := len(s.network)
	values, from := make([][]float32, last+1), make([][]int16, last)
	values[0] = input
	for i := range s.network {
		values[i+1], from[i] = s.network[i].Apply(values[i])
	}
	odds := digit.Softmax(values[last])
	blame := make([]float32, len(values[last]))
	for c, p := range odds {
		blame[c] = p - smoothing/digit.Classes
	}
	blame[class] -= 1 - smoothing
	for i := last - 1; i >= 0; i-- {
		blame = s.back(i, values[i], values[i+1], from[i], blame)
	}
	return odds.Best()
}

// back takes the loss's gradient by a layer's output, adds the gradient by its
// weights to s.gradient, and returns the gradient by its input.
func (s *student) back(layer int, in, out []float32, from []int16, blame []float32) []float32 {
	l := &s.network[layer]
	n, width := l.WindowLen(), l.Kernel*l.In
	passed := make([]float32, len(in))
	for i, b := range blame {
		if out[i] == 0 {
			continue
		}
		weights, gradient := l.Weights[i%l.Out*n:][:n], s.gradient[layer].Weights[i%l.Out*n:][:n]
		gradient[n-1] += b
		for row := range l.Kernel {
			start := (int(from[i]) + row*l.Side) * l.In
			addScaled(gradient[row*width:][:width], in[start:], b)
			if layer > 0 {
				addScaled(passed[start:][:width], weights[row*width:], b)
			}
		}
	}
	return passed
}

func addScaled(dst, src []float32, k float32) {
	for i, v := range src[:len(dst)] {
		dst[i] += k * v
	}
}

// update moves the weights by one step of Adam, and clears the gradient.
func (s *student) update(step int, rate float64) {
	const meanKept, squareKept = 0.9, 0.995
	const tiny = 1e-12 // Keeps the averages out of the subnormal numbers, which are slow.
	size := float32(rate * math.Sqrt(1-math.Pow(squareKept, float64(step))) / (1 - math.Pow(meanKept, float64(step))))
	shrink := float32(1 - rate*decay)
	for i, l := range s.network {
		gradient, mean, square := s.gradient[i].Weights, s.mean[i].Weights, s.square[i].Weights
		for j, g := range gradient {
			mean[j] = meanKept*mean[j] + (1-meanKept)*g + tiny
			square[j] = squareKept*square[j] + (1-squareKept)*g*g + tiny
			l.Weights[j] = l.Weights[j]*shrink - size*mean[j]/float32(math.Sqrt(float64(square[j])))
		}
		clear(gradient)
	}
}
