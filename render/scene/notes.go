package scene

import (
	"math"
	"slices"

	"fogpath/core/model"
	"fogpath/render/view"
)

// noteOverhang is the room that the lowest tasks' notes need below them.
const noteOverhang = 10

func (g *graph) note(n Note) {
	if g.cell < namedCell {
		return
	}
	pill, font := g.placeNote(n)
	g.box(pill, 7, g.panel)
	colour := g.muted
	if n.To == model.None {
		g.outline(pill, 7, 1, g.wire)
		colour = g.ink
	}
	g.text(n.Text, pill, centre, font, colour)
}

// placeNote puts a note on the lower side of its task, or on its edge, short of
// the middle where edges cross.
func (g *graph) placeNote(n Note) (pill Rect, font Font) {
	box := g.node(n.From)
	at := Point{X: box.Centre().X, Y: box.Bottom() + 4}
	font.Size = math.Floor(clamp(box.H/2.8, tinyFont.Size, 14))
	if n.To != model.None {
		edge := g.join(n.Edge)
		at = edge.At(0.38)
		// A short edge downwards begins under its task's own note.
		if at.Y > box.Bottom() && at.Y < box.Bottom()+font.Size+10 && math.Abs(at.X-box.Centre().X) < box.W/2 {
			at = edge.At(0.62)
			at.X += font.Width(n.Text)/2 + 10
		}
	}
	return around(at, font.Width(n.Text)+8, font.Size+4), font
}

// noteOver is a task's own note, if that would hide an arrowhead at a point.
func (g *graph) noteOver(t int, head Point) (pill Rect, hides bool) {
	if len(g.stage.Notes) == 0 || g.cell < namedCell || head.Y < g.node(t).Bottom() {
		return pill, false
	}
	i := slices.IndexFunc(g.stage.Notes, func(n Note) bool { return n.Edge == view.Edge{From: t, To: model.None} })
	if i < 0 {
		return pill, false
	}
	pill, _ = g.placeNote(g.stage.Notes[i])
	return pill, pill.inset(-3, -3).Contains(head)
}
