package portable

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestRandIsSplitMix64(t *testing.T) {
	r := NewRand(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := r.Uint64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestDrawsHaveTheirRangeAndMean(t *testing.T) {
	const draws = 50_000
	r := NewRand(1)
	for _, c := range []struct {
		name            string
		draw            func() float64
		low, high, mean float64
	}{
		{"Float64", r.Float64, 0, 1, 0.5},
		{"Between", func() float64 { return r.Between(5, 20) }, 5, 20, 12.5},
		{"IntBetween", func() float64 { return float64(r.IntBetween(1, 6)) }, 1, 6, 3.5},
		{"Exponential", r.Exponential, 0, 37, 1},
	} {
		sum := 0.0
		for range draws {
			value := c.draw()
			if value < c.low || value > c.high {
				t.Fatalf("%s drew %v", c.name, value)
			}
			sum += value
		}
		if math.Abs(sum/draws/c.mean-1) > 0.02 {
			t.Errorf("%s has mean %v, want %v", c.name, sum/draws, c.mean)
		}
	}
}

func TestExpAndLogAgreeWithTheLibrary(t *testing.T) {
	r := NewRand(1)
	for range 20_000 {
		for _, x := range []float64{r.Between(-700, 700), r.Between(-1, 1), r.Between(-1e-6, 1e-6)} {
			y := math.Exp(x)
			if got := Exp(x); math.Abs(got-y) > 1e-15*y {
				t.Fatalf("Exp(%v) = %v, want %v", x, got, y)
			}
			if got, want := Log(y), math.Log(y); math.Abs(got-want) > 1e-15*math.Abs(want) {
				t.Fatalf("Log(%v) = %v, want %v", y, got, want)
			}
		}
	}
}

func TestExpAndLogAtTheEdges(t *testing.T) {
	inf := math.Inf(1)
	got := []float64{Exp(0), Exp(-inf), Exp(-745.9), Exp(709.9), Exp(inf), Log(1), Log(0), Log(inf)}
	if want := []float64{1, 0, 0, inf, inf, 0, -inf, inf}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !math.IsNaN(Log(-1)) || !math.IsNaN(Log(math.NaN())) || !math.IsNaN(Exp(math.NaN())) {
		t.Error("an undefined value must be NaN")
	}
}

func TestBitsNeverChange(t *testing.T) {
	r := NewRand(7).Fork()
	var data []byte
	for range 5000 {
		for _, value := range []float64{Exp(r.Between(-50, 50)), Log(r.Between(0, 1000)), r.Exponential(), float64(r.IntN(1000))} {
			data = binary.BigEndian.AppendUint64(data, math.Float64bits(value))
		}
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(data))[:16]; got != "b41a099aa8469101" {
		t.Errorf("digest %s", got)
	}
}
