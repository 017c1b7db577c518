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
	for i, c := range candidates {
		s.Ghosts = append(s.Ghosts, Ghost{slots[len(v.Tasks)+i], c.Chosen, c.Verdict})
	}
	for _, t := range state.Step.Tasks {
		s.Current = append(s.Current, v.Workflows[s.Workflow].First+t)
	}
	s.addLeases(h)
	return s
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
	return len(s.Slots) == len(v.Tasks) && s.Workflow < len(v.Workflows) &&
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
