package scene

import "fmt"

// Colour is 0xRRGGBBAA, not premultiplied.
type Colour uint32

// mix is the opaque colour a share of the way to another.
func (c Colour) mix(other Colour, share float64) Colour {
	mixed := Colour(0xff)
	for shift := 8; shift < 32; shift += 8 {
		a, b := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Colour(a+(b-a)*share+0.5) << shift
	}
	return mixed
}

func (c Colour) faded(opacity float64) Colour { return c&^0xff | Colour(255*opacity) }

// swatch is the shades of one kind of task.
type swatch struct{ faint, pale, half, solid, faintEdge, edge Colour }

type theme struct {
	page, panel, band, rule, wire, muted, ink, accent Colour
	// heat is load and traffic.
	heat Colour
	// swatches are all light, or all dark, enough for ink to be read on them.
	// None is near the accent, and neighbours differ in lightness or along the
	// blue-yellow axis, which colour blindness seldom affects.
	swatches       []swatch
	neutral, alert swatch
}

var lightTheme = theme{
	page: 0xf4f5f7ff, panel: 0xffffffff, band: 0xf4f6f9ff, rule: 0xdde1e7ff,
	wire: 0x98a2b0ff, muted: 0x566173ff, ink: 0x1c2430ff, accent: 0xd1430aff, heat: 0xf2a118ff,
}.with(0x6aa5eaff, 0x5cc7b0ff, 0xebc85eff, 0xb194e6ff, 0x6fcbeeff, 0xe79ac0ff, 0xa6bf63ff, 0x8590d9ff, 0xc7a587ff, 0xa3adbaff,
	0xd9d98aff, 0xdcb8f2ff, 0x7fae9aff, 0xc98a9cff)

var darkTheme = theme{
	page: 0x10141aff, panel: 0x191f28ff, band: 0x202833ff, rule: 0x323c4aff,
	wire: 0x66738aff, muted: 0xa3aebeff, ink: 0xf1f4f8ff, accent: 0xff8a4cff, heat: 0xe0a526ff,
}.with(0x2d6cc0ff, 0x127a67ff, 0x856910ff, 0x7a55c7ff, 0x1a7499ff, 0xa84a7fff, 0x57771dff, 0x4850adff, 0x87603dff, 0x5f6a79ff,
	0x6e6e2eff, 0x8a4fa3ff, 0x3f6b5aff, 0x80424fff)

func (t theme) with(colours ...Colour) theme {
	for _, colour := range colours {
		t.swatches = append(t.swatches, t.swatchOf(colour))
	}
	t.neutral, t.alert = t.swatchOf(t.wire), t.swatchOf(t.accent)
	return t
}

func (t theme) swatchOf(c Colour) swatch {
	return swatch{t.panel.mix(c, 0.2), t.panel.mix(c, 0.32), t.panel.mix(c, 0.56), c, t.panel.mix(c, 0.85), c.mix(t.ink, 0.35)}
}

// CSS is the colour as a style sheet writes it.
func (c Colour) CSS() string { return fmt.Sprintf("#%08x", uint32(c)) }
