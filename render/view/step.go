package view

import (
	"slices"

	"fogpath/core/model"
	"fogpath/core/trace"
)

// BuildStep flattens one decision of the run that the view was built from.
func (v *View) BuildStep(problem *model.Problem, state trace.State) *Step {
	placed := placements(state.Schedule)
	var candidates []trace.Candidate
	for _, c := range state.Step.Candidates {
		// The winner is already there as its tasks, unless the step only proposes it.
		if c.Placed() && c.Finish < model.Inf && (!c.Chosen || len(state.Step.Moves) == 0) {
			candidates, placed = append(candidates, c), append(placed, c.Placement)
		}
	}
	h := newHardware(problem.Platform)
	rows, slots := h.rows(placed, nil)
	s := &Step{Workflow: state.Step.Workflow, Rows: rows, Slots: slots[:len(v.Tasks)]}
	s.findMoment(v.Workflows[s.Workflow].Journey, state)
	for i, c := range candidates {
		s.Ghosts = append(s.Ghosts, Ghost{slots[len(v.Tasks)+i], c.Chosen, c.Verdict})
	}
	for _, t := range state.Step.Tasks {
		s.Current = append(s.Current, v.Workflows[s.Workflow].First+t)
	}
	s.addLeases(h)
	s.separateGhosts()
	return s
}

// findMoment places a step on its workflow's journey. A planner's steps come
// after the workflow has set out, and once they place tasks it is at their site.
func (s *Step) findMoment(journey []model.Hop, state trace.State) {
	placing := slices.ContainsFunc(state.Schedule.Workflows[s.Workflow].Placements, model.Placement.Placed)
	for s.Hops = state.Hops; state.Step.Hops == 0 && s.Hops < len(journey); s.Hops++ {
		if stage := journey[s.Hops].Stage; stage != model.Arrived && stage != model.Batched && (stage != model.Committed || !placing) {
			break
		}
	}
	s.Time = max(state.Time, journey[max(0, s.Hops-1)].Time)
}

// separateGhosts moves each ghost that would cover a task, or another ghost, to
// a row of its own below its instance's.
func (s *Step) separateGhosts() {
	for i := range s.Ghosts {
		ghost := s.Ghosts[i].Slot
		covers := func(o Slot) bool {
			return o.Row == ghost.Row && model.Less(o.Start, ghost.Finish) && model.Less(ghost.Start, o.Finish)
		}
		rival := slices.ContainsFunc(s.Ghosts[:i], func(g Ghost) bool { return g.Row == ghost.Row })
		if !rival && !slices.ContainsFunc(s.Slots, covers) {
			continue
		}
		row := s.Rows[ghost.Row]
		s.Rows = slices.Insert(s.Rows, ghost.Row+1, Row{Name: row.Name, Machine: row.Machine, Echo: true})
		makeRoom := func(o *Slot) {
			if o.Row > ghost.Row {
				o.Row++
			}
		}
		for t := range s.Slots {
			makeRoom(&s.Slots[t])
		}
		for g := range s.Ghosts {
			makeRoom(&s.Ghosts[g].Slot)
		}
		s.Ghosts[i].Row++
	}
}

// addLeases works out what the partial schedule has paid for so far.
func (s *Step) addLeases(h *hardware) {
	spans := model.Filled(len(s.Rows), Slot{Row: model.None, Start: model.Inf})
	for _, slot := range s.Slots {
		if r := slot.Row; r != model.None {
			spans[r] = Slot{r, min(spans[r].Start, slot.Start), max(spans[r].Finish, slot.Finish)}
		}
	}
	for r, span := range spans {
		row := &s.Rows[r]
		if m := &h.platform.Machines[h.machineOrder[row.Machine]]; span.Row != model.None && m.Billing == model.Lease && m.Price > 0 {
			row.On, row.Off = span.Start-m.Boot, span.Finish
			row.PaidUntil = row.On + m.Interval*m.LeaseIntervals(span.Start, span.Finish)
			row.Cost = m.LeaseCost(span.Start, span.Finish)
		}
	}
}

// Fits reports whether the step can be drawn over the view.
func (s *Step) Fits(v *View) bool {
	return len(s.Slots) == len(v.Tasks) && s.Workflow < len(v.Workflows) && s.Hops <= len(v.Workflows[s.Workflow].Journey) &&
		!slices.ContainsFunc(s.Rows, func(r Row) bool { return r.Machine >= len(v.Machines) })
}

// At is the view with a step's partial schedule in place of its own.
func (v *View) At(s *Step) *View {
	partial := *v
	partial.Rows, partial.Tasks, partial.Transfers, partial.Charges = s.Rows, slices.Clone(v.Tasks), nil, nil
	for t := range partial.Tasks {
		partial.Tasks[t].Slot = s.Slots[t]
	}
	return &partial
}
