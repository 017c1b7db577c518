package view

import (
	"slices"
	"sort"

	"fogpath/core/model"
)

func (v *View) addJourneys(schedule *model.Schedule, h *hardware) {
	for i := range v.Workflows {
		w, outcome := &v.Workflows[i], &schedule.Workflows[i]
		w.Paths, w.Journey = outcome.Paths, slices.Clone(outcome.Journey)
		for n := range w.Journey {
			w.Journey[n].Site = h.site(w.Journey[n].Site)
		}
		if len(w.Journey) == 0 {
			end := model.Hop{Time: w.Arrival, Stage: model.Committed, Site: model.None}
			if w.Dropped != "" {
				end.Stage = model.GivenUp
			}
			w.Journey = []model.Hop{{Time: w.Arrival, Stage: model.Arrived, Site: w.Origin}, end}
		}
		v.nameSites(w)
	}
}

// nameSites puts a workflow that is booked over the whole platform where most
// of it runs, and any other hop without a site where the one before was.
func (v *View) nameSites(w *Workflow) {
	at := w.Origin
	for n := range w.Journey {
		hop := &w.Journey[n]
		if hop.Site == model.None && hop.Stage == model.Committed {
			hop.Site = v.busiestSite(w)
		}
		if hop.Site == model.None {
			hop.Site = at
		}
		at = hop.Site
	}
}

func (v *View) busiestSite(w *Workflow) int {
	busiest, tasks := model.None, map[int]int{}
	for t := w.First; t < w.First+w.Count; t++ {
		if row := v.Tasks[t].Row; row != model.None {
			site := v.Machines[v.Rows[row].Machine].Site
			if tasks[site]++; tasks[site] > tasks[busiest] {
				busiest = site
			}
		}
	}
	return busiest
}

// End is when the workflow finishes or is dropped.
func (w *Workflow) End() float64 {
	if w.Dropped != "" {
		return w.Journey[len(w.Journey)-1].Time
	}
	return w.Finish
}

// Booked is when the workflow is first given machines, or +Inf if it never is.
func (w *Workflow) Booked() float64 {
	for n := range w.Journey {
		if w.Journey[n].Stage == model.Committed {
			return w.Journey[n].Time
		}
	}
	return model.Inf
}

// HopAt is the last hop made by a time, or nil before the workflow arrives.
func (w *Workflow) HopAt(time float64) *model.Hop {
	for n := len(w.Journey) - 1; n >= 0; n-- {
		if w.Journey[n].Time <= time {
			return &w.Journey[n]
		}
	}
	return nil
}

// Only is the graph of one workflow, with its tasks numbered from 0. Their rows
// stay those of the whole view.
func (v *View) Only(workflow int) *View {
	w := v.Workflows[workflow]
	first, end := w.First, w.First+w.Count
	only := &View{Title: v.Title, Makespan: v.Makespan, Kinds: v.Kinds, Sites: v.Sites, Machines: v.Machines, Rows: v.Rows}
	only.Tasks = slices.Clone(v.Tasks[first:end])
	for t := range only.Tasks {
		only.Tasks[t].Workflow = 0
	}
	// Edges are in order of workflow.
	for _, e := range v.Edges[sort.Search(len(v.Edges), func(i int) bool { return v.Edges[i].From >= first }):] {
		if e.From >= end {
			break
		}
		only.Edges = append(only.Edges, Edge{e.From - first, e.To - first})
	}
	chain := w.Chain
	w.First, w.Chain = 0, nil
	for _, t := range chain {
		if t >= first && t < end {
			w.Chain = append(w.Chain, t-first)
		}
	}
	only.Workflows = []Workflow{w}
	return only
}
