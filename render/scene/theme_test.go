package scene

import (
	"math"
	"testing"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b Colour) float64 {
	luminance := func(c Colour) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			channel := float64(c>>(24-8*i)&0xff) / 255
			if channel <= 0.04045 {
				sum += weight * channel / 12.92
			} else {
				sum += weight * math.Pow((channel+0.055)/1.055, 2.4)
			}
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextIsReadableOnEveryFill(t *testing.T) {
	for _, theme := range []theme{lightTheme, darkTheme} {
		pairs := [][2]Colour{{theme.muted, theme.page}, {theme.muted, theme.band}, {theme.accent, theme.panel}}
		for _, s := range theme.swatches {
			pairs = append(pairs, [2]Colour{theme.ink, s.solid}, [2]Colour{theme.ink, s.faint})
		}
		for _, pair := range pairs {
			if ratio := contrast(pair[0], pair[1]); ratio < 4.5 {
				t.Errorf("%08x on %08x has contrast %.2f", pair[0], pair[1], ratio)
			}
		}
	}
}
