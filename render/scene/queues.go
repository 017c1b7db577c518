package scene

import (
	"math"

	"fogpath/core/model"
	"fogpath/render/view"
)

const (
	// longQueue is the most waits in a row that are drawn one by one, in a graph
	// of more than spelledOut tasks.
	longQueue  = 2
	spelledOut = 30
)

// shortenQueues makes one link of each long run of waits, which would otherwise
// criss-cross a whole layer, and notes the tasks that it passes over.
func (s *subject) shortenQueues() {
	if s.midQueue = make([]bool, len(s.Tasks)); len(s.Tasks) <= spelledOut {
		return
	}
	next, follows := model.Filled(len(s.Tasks), model.None), make([]bool, len(s.Tasks))
	for _, e := range s.queues {
		next[e.From], follows[e.To] = e.To, true
	}
	var links []view.Edge
	for _, first := range s.queues {
		if follows[first.From] {
			continue
		}
		run := []view.Edge{first}
		for to := next[first.To]; to != model.None; to = next[to] {
			run = append(run, view.Edge{From: run[len(run)-1].To, To: to})
		}
		if len(run) > longQueue {
			for _, e := range run[1:] {
				s.midQueue[e.From] = true
			}
			run = []view.Edge{{From: first.From, To: run[len(run)-1].To}}
		}
		links = append(links, run...)
	}
	s.queues = links
}

// queuedDot marks a task that ran between the two ends of a shortened wait. It
// keeps to a corner where the task may have a name.
func (d *drawing) queuedDot(box Rect) {
	at, size := box.Centre(), clamp(box.H/2.5, 3, 6)
	if box.H > tinyFont.Size {
		at = Point{X: box.Right() - size/2, Y: box.Y + size/2}
	}
	d.box(around(at, size, size), size, d.accent)
}

// showsQueues reports whether the critical path has waits for a machine, and
// few enough links in all to be followed by eye.
func (s *subject) showsQueues() bool {
	return len(s.queues) > 0 && len(s.path)+len(s.queues) <= smallGraph
}

// queue joins two tasks of the critical path of which the second waited for the
// first one's machine. Within a layer it arcs out, clear of the tasks between.
func (g *graph) queue(e view.Edge, width float64) {
	from, to := g.node(e.From).inset(-1, -1), g.node(e.To).inset(-2, -2)
	a, b := from.Centre(), to.Centre()
	length, bow := math.Hypot(b.X-a.X, b.Y-a.Y), 0.0
	if length == 0 || !g.reaches(e, false) {
		return
	}
	if sameColumn, sameRow := math.Abs(a.X-b.X) < from.W/2, math.Abs(a.Y-b.Y) < from.H/2; sameColumn {
		bow = min(2.4*from.W/length, 1.6)
	} else if sameRow && length > 3*from.W {
		bow = min(2.4*from.H/length, 1.6)
	}
	c := join(from, to, bow)
	if !g.Clip.inset(4, 4).Contains(c.At(0.5)) {
		c = join(from, to, -bow)
	}
	g.dashedArrow(c, max(1.2, 0.75*width), g.accent)
}
