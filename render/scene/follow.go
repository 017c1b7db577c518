package scene

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"fogpath/core/model"
	"fogpath/render/view"
)

// closeUp is one workflow of a crowd, on a stage of its own.
type closeUp struct {
	workflow, first int
	stage           *Stage
}

// heading replaces the graph pane's title and summaries.
type heading struct {
	title     string
	summaries []string
}

// chosen is the workflow that a decision is about or that the user asked for, or model.None.
func (d *drawing) chosen() int {
	switch {
	case d.stage.partial != nil:
		return d.stage.partial.step.Workflow
	case d.Selected != model.None:
		return d.Tasks[d.Selected].Workflow
	case d.Chosen() < len(d.Workflows):
		return d.Chosen()
	}
	return model.None
}

// followed is the workflow whose graph is shown. Until one is chosen, some take turns.
func (d *drawing) followed() int {
	if w := d.chosen(); w != model.None {
		return w
	}
	if d.turns == nil {
		d.turns = d.takeTurns()
	}
	next := sort.Search(len(d.turns), func(i int) bool { return d.turns[i].from > d.Time })
	return d.turns[max(0, next-1)].workflow
}

type turn struct {
	workflow int
	from     float64
}

// takeTurns picks workflows that each stay until they end, and long enough to be
// read: the next to arrive or, when all have, the last to finish.
func (s *subject) takeTurns() []turn {
	const shortestTurn = 4
	order := model.Indexes(len(s.Workflows))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.Workflows[a].Arrival, s.Workflows[b].Arrival) })
	var turns []turn
	free, last := 0.0, order[0]
	for _, i := range order {
		w := &s.Workflows[i]
		if len(turns) == 0 || (w.Arrival > free && w.Dropped == "") {
			turns, free = append(turns, turn{i, w.Arrival}), max(w.End(), w.Arrival+shortestTurn*s.beat())
		}
		if w.End() > s.Workflows[last].End() {
			last = i
		}
	}
	if s.Workflows[last].End() > free {
		turns = append(turns, turn{last, free})
	}
	return turns
}

// closeUpOf stages a workflow, and brings its critical path up to date.
func (d *drawing) closeUpOf(workflow int) *closeUp {
	if d.closeUp == nil || d.closeUp.workflow != workflow {
		first := d.Workflows[workflow].First
		var step *view.Step
		if d.step != nil {
			step = &view.Step{}
			for _, t := range d.step.Current {
				step.Current = append(step.Current, t-first)
			}
		}
		alone := newSubject(d.Only(workflow), step)
		alone.soleHue = workflow
		d.closeUp = &closeUp{workflow, first, &Stage{main: alone}}
	}
	d.closeUp.stage.main.seePaths(d.Time, d.closeUp.local(d.focus()))
	return d.closeUp
}

// local numbers a task within the close-up; one outside it is model.None.
func (c *closeUp) local(task int) int {
	if task < c.first || task >= c.first+len(c.stage.main.Tasks) {
		return model.None
	}
	return task - c.first
}

// followedPane is the graph pane of a crowd.
func (d *drawing) followedPane(panel Rect) {
	w := d.followed()
	c := d.closeUpOf(w)
	alone := c.stage.main
	alone.heading = &heading{d.workflowName(w), d.whereabouts(&d.Workflows[w])}
	if d.step != nil {
		alone.heading.summaries = []string{outOf(len(alone.finishes), len(alone.Tasks)) + " tasks placed"}
	}
	state := State{
		Time: d.Time, Pane: d.Pane, Cameras: d.Cameras, Selected: c.local(d.Selected), Hover: d.Hover,
		Dark: d.Dark, Controls: d.Controls, Playhead: d.Playhead,
	}
	if state.Hover.Kind == TaskTarget {
		state.Hover.Index = c.local(d.Hover.Index)
	}
	if d.step == nil && panel.H > 160 {
		var caption Rect
		panel, caption = panel.cutTop(panel.H - 19)
		caption = Rect{caption.X + 12, caption.Y, caption.W - 24, 14}
		d.text(smallFont.firstThatFits(caption.W, d.closeUpCaptions(alone)...), caption, centre, smallFont, d.muted)
	}
	firstRegion := len(d.frame.regions)
	inner := drawing{pen: d.pen, State: &state, theme: d.theme, stage: c.stage, subject: alone}
	inner.graphPane(panel)
	d.pen = inner.pen
	d.frame.renumberTasks(firstRegion, c.first)
}

func (f *Frame) renumberTasks(firstRegion, by int) {
	for i := firstRegion; i < len(f.regions); i++ {
		if target := &f.regions[i].target; target.Kind == TaskTarget {
			target.Index += by
		}
	}
	for i, square := range f.mosaic.squares {
		if square != 0 {
			f.mosaic.squares[i] += int32(by)
		}
	}
}

func (d *drawing) closeUpCaptions(alone *subject) []string {
	switch {
	case d.chosen() == model.None && d.Controls:
		return []string{"Click any workflow to follow it instead", "Click a workflow to follow it"}
	case alone.seen == nil || alone.seen[0] == model.None:
		return nil
	}
	paths := &alone.Workflows[0].Paths
	decision := paths.Decisions[alone.seen[0]]
	booking := "booking " + alone.Tasks[paths.Links[decision.First].Task].ID
	return []string{
		"CPEA's critical path on " + booking + ": length " + model.Number(decision.Length),
		"CPEA's path on " + booking,
	}
}

// number tells workflows apart where their colours repeat.
func number(workflow int) string { return strconv.Itoa(workflow + 1) }

func (s *subject) workflowName(workflow int) string {
	id := s.Workflows[workflow].ID
	if strings.HasSuffix(id, "-"+number(workflow)) {
		return id
	}
	return number(workflow) + ": " + id
}

// whereabouts says what a workflow is doing, longest wording first.
func (d *drawing) whereabouts(w *view.Workflow) []string {
	hop := w.HopAt(d.Time)
	if hop == nil {
		return []string{"arrives at " + model.Seconds(w.Arrival), "to come"}
	}
	at := ""
	if hop.Site != model.None {
		at = " at " + d.Sites[hop.Site].ID
	}
	switch {
	case hop.Stage == model.GivenUp:
		return []string{"dropped: " + cmp.Or(hop.Reason, w.Dropped), "dropped"}
	case hop.Stage == model.Queued:
		return []string{"in the " + hop.Class.String() + " queue" + at, "queued" + at, "queued"}
	case hop.Stage != model.Committed:
		return []string{"waiting" + at, "waiting"}
	case w.Dropped != "" || d.Time < w.Finish:
		return []string{"running" + at, "running"}
	case w.Late:
		return []string{"ran" + at + ", " + model.Seconds(w.Finish-w.Deadline) + " late", "late"}
	}
	return []string{"ran" + at + ", on time", "on time"}
}

// seePaths marks the critical paths as CPEA saw them, in place of the schedule's.
func (s *subject) seePaths(time float64, focus int) {
	changed := false
	for w := range s.seen {
		decision := s.decisionAt(&s.Workflows[w], time, focus)
		s.seen[w], changed = decision, changed || decision != s.seen[w]
	}
	if !changed {
		return
	}
	var paths [][]int
	for i, decision := range s.seen {
		if w := &s.Workflows[i]; decision != model.None {
			path := w.Paths.Path(decision)
			for n := range path {
				path[n] += w.First
			}
			paths = append(paths, path)
		}
	}
	clear(s.marked)
	s.path, s.queues = nil, nil
	s.markPaths(paths)
}

// decisionAt picks, from the latest planning by a time, the decision that booked
// the task in focus, or else the first whose task is unfinished, or else the first.
func (s *subject) decisionAt(w *view.Workflow, time float64, focus int) int {
	decisions := w.Paths.Decisions
	end := sort.Search(len(decisions), func(i int) bool { return decisions[i].Time > time })
	if end == 0 {
		return model.None
	}
	first := sort.Search(end, func(i int) bool { return decisions[i].Time >= decisions[end-1].Time })
	found := model.None
	for i := first; i < end; i++ {
		t := w.First + int(w.Paths.Links[decisions[i].First].Task)
		if t == focus {
			return i
		}
		if found == model.None && s.Tasks[t].Finish > time {
			found = i
		}
	}
	return max(first, found)
}
