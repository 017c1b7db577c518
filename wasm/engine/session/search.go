package session

import (
	"fogpath/core/algo"
	"fogpath/core/model"
)

// searchProgress is how a search has gone so far. It is sent whole each time,
// so that the page can start to watch at any moment.
type searchProgress struct {
	Done  float64 `json:"done"`
	Total float64 `json:"total"`
	// Objective is "cost" or "makespan".
	Objective string `json:"objective"`
	// Curve has a point for each change of the best schedule.
	Curve []searchPoint `json:"curve"`
}

type searchPoint struct {
	Done  float64 `json:"done"`
	Value float64 `json:"value"`
}

func watchSearch(problem *model.Problem) *searchProgress {
	s := &searchProgress{Objective: "makespan", Curve: []searchPoint{}}
	if algo.MinimisesCost(problem) {
		s.Objective = "cost"
	}
	return s
}

// report tells the page, and says whether to go on.
func (s *searchProgress) report(c *call, p algo.Progress) bool {
	point := searchPoint{p.Done, p.Makespan}
	if s.Objective == "cost" {
		point.Value = p.Cost
	}
	s.Done, s.Total = p.Done, p.Total
	switch last := len(s.Curve) - 1; {
	case finite(point.Value) == nil:
	case last >= 0 && s.Curve[last].Done == point.Done:
		s.Curve[last] = point
	case last < 0 || s.Curve[last].Value != point.Value:
		s.Curve = append(s.Curve, point)
	}
	// The page takes progress to mean that Stop will keep the best so far, which
	// is not so while the published algorithms run: those it stops as any other run.
	return p.Done == 0 || c.progress(s)
}
