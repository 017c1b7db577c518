package scene

import (
	"math"
	"slices"
	"strconv"

	"fogpath/core/model"
	"fogpath/render/view"
)

// roundStep is the least of 1, 2, 5, 10, 20 ... times a power of ten that is at
// least a value, and the decimals that its multiples need.
func roundStep(least float64) (step float64, decimals int) {
	for power := -12; ; power++ {
		for _, digit := range []float64{1, 2, 5} {
			if step = digit * math.Pow10(power); step >= least {
				return step, max(0, -power)
			}
		}
	}
}

// axis draws the times, and a faint line down from each.
func (l *timeline) axis(strip Rect) {
	l.region(strip, l.target(AxisTarget, 0))
	spacing := clamp(l.body.W/12, 36, 64) + smallFont.Width(model.Number(l.horizon))
	step, decimals := roundStep(spacing / l.content.W * l.horizon)
	pill := l.playheadPill(strip).inset(-4, 0)
	for i := math.Ceil(l.timeAt(l.body.X)/step - 1e-6); l.x(i*step) <= l.body.Right(); i++ {
		x := math.Floor(l.x(i*step)) + 0.5
		l.upright(Line, x, Rect{Y: strip.Bottom() - 3, H: l.body.Bottom() - strip.Bottom() + 3}, 1, l.rule)
		text := strconv.FormatFloat(math.Abs(i*step), 'f', decimals, 64) + " s"
		if box := around(Point{X: x, Y: strip.Y + 10}, smallFont.Width(text), 16); !box.Overlaps(pill) {
			l.text(text, box, centre, smallFont, l.muted)
		}
	}
}

// playheadPill is where the time is written; it is empty without a playhead.
func (l *timeline) playheadPill(axis Rect) Rect {
	x := l.x(l.Time)
	if !l.Playhead || l.step != nil || x < l.body.X-0.5 || x > l.body.Right() {
		return Rect{}
	}
	width := Font{12, true}.Width(Clock(l.Time, l.stage.End())) + 12
	return Rect{clamp(x-width/2, l.body.X-8, l.body.Right()+8-width), axis.Y + 1, width, 18}
}

func (l *timeline) playhead(axis Rect) {
	if pill := l.playheadPill(axis); pill.W > 0 {
		l.upright(Line, l.x(l.Time), Rect{Y: pill.Bottom(), H: l.body.Bottom() - pill.Bottom()}, 1.5, l.ink)
		l.box(pill, 5, l.ink)
		l.text(Clock(l.Time, l.stage.End()), pill, centre, Font{12, true}, l.panel)
	}
}

func (s *subject) hasDeadline() bool {
	return slices.ContainsFunc(s.Workflows, func(w view.Workflow) bool { return w.Deadline < model.Inf })
}

// deadlines draws those of a few workflows; of many, the one pointed at and
// the first few that are missed.
func (l *timeline) deadlines() {
	var taken []Rect
	focused, late := l.focusedWorkflow(), 0
	if focused == model.None || l.step != nil {
		focused = l.chosen()
	}
	if focused != model.None {
		l.deadline(&l.Workflows[focused], &taken)
	}
	for i := range l.Workflows {
		w := &l.Workflows[i]
		if w.Late {
			late++
		}
		if i != focused && (len(l.Workflows) <= fewWorkflows || (w.Late && late <= fewWorkflows)) {
			l.deadline(w, &taken)
		}
	}
}

func (l *timeline) deadline(w *view.Workflow, taken *[]Rect) {
	x := l.x(w.Deadline)
	if w.Deadline == model.Inf || x < l.body.X {
		return
	}
	text, colour, font := "deadline "+model.Seconds(w.Deadline), l.ink, smallFont
	if len(l.Workflows) > 1 {
		text = font.shorten(w.ID, 110) + ": " + text
	}
	if w.Late && l.step == nil {
		text, colour, font.Bold = text+", missed by "+model.Seconds(w.Finish-w.Deadline), l.accent, true
		if len(l.Workflows) == 1 {
			l.box(Rect{x, l.body.Y, l.x(w.Finish) - x, l.body.H}.intersect(l.body), 0, l.accent.faded(0.09))
		}
	}
	if x > l.body.Right() {
		text += " →"
	} else {
		l.upright(DashedLine, x, Rect{Y: l.body.Y, H: l.body.H + 3}, 1.5, colour)
	}
	width := min(font.Width(text), l.body.W)
	box := Rect{clamp(x-width/2, l.body.X, l.body.Right()+2-width), l.body.Bottom() + 3, width, 15}
	if !slices.ContainsFunc(*taken, box.inset(-6, 0).Overlaps) {
		l.text(text, box, centre, font, colour)
		*taken = append(*taken, box)
	}
}
