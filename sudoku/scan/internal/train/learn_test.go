package main

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
)

// goPainter draws in the one font that needs no package.
func goPainter(t *testing.T, seed uint64) *painter {
	root := t.TempDir()
	if err := os.WriteFile(filepath.Join(root, "go.ttf"), goregular.TTF, 0o600); err != nil {
		t.Fatal(err)
	}
	families, err := loadFamilies(root, []string{"*.ttf"})
	if err != nil {
		t.Fatal(err)
	}
	return &painter{random{rand.New(rand.NewPCG(seed, 0))}, families, families}
}

func TestTheSeedDecidesTheWeights(t *testing.T) {
	train := func(seed uint64) digit.Network {
		p := goPainter(t, seed)
		return learn(p.random, 2*batchSize, p.example)
	}
	if first := train(1); !reflect.DeepEqual(first, train(1)) || reflect.DeepEqual(first, train(2)) {
		t.Error("want the same weights from one seed, and others from another")
	}
}

func TestGradientIsTheSlopeOfTheLoss(t *testing.T) {
	p := goPainter(t, 1)
	s := student{network: learn(p.random, 0, nil), gradient: digit.NewNetwork()}
	input, class := p.example()
	s.study(input, class)
	loss := func() float64 { return -math.Log(float64(s.network.Classify(input)[class])) }
	for layer, l := range s.network {
		gradient := s.gradient[layer].Weights
		steepest := slices.Index(gradient, slices.Max(gradient))
		const step = 1e-3
		before := loss()
		l.Weights[steepest] += step
		slope := (loss() - before) / step
		l.Weights[steepest] -= step
		if got := float64(gradient[steepest]); math.Abs(got-slope) > 0.05*slope {
			t.Errorf("layer %d: gradient %g, slope %g", layer, got, slope)
		}
	}
}

// A change to the patches or the painter that the weights were not trained for shows here.
func TestTheEmbeddedWeightsReadWhatThePainterDraws(t *testing.T) {
	const n = 200
	p, wrong := goPainter(t, 1), 0
	for range n {
		if input, class := p.example(); digit.Trained().Classify(input).Best() != class {
			wrong++
		}
	}
	if wrong > n*5/100 {
		t.Errorf("%d of %d cells are misread", wrong, n)
	}
}
