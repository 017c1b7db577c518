package study

import (
	"math"
	"slices"
	"strconv"

	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

// deadlineMeasure is one way to state a deadline.
type deadlineMeasure struct {
	field, title string
	seconds      func(value float64, path criticalPath) float64
}

// criticalPath is its length with every task on its fastest, and on its slowest, machine.
type criticalPath struct{ fastest, slowest float64 }

func (c *checker) checkDeadlines() {
	d := c.Study.Deadlines
	if d == nil {
		c.Deadlines = []string{""}
		return
	}
	lists := [][]float64{d.Factors, d.Multiples, d.Seconds}
	measures := []deadlineMeasure{
		// Equation 17 of Shao and others (2019), reconstructed from its prose.
		{"factors", "Deadline factor", func(f float64, p criticalPath) float64 {
			return wholeMilliseconds(p.fastest + float64(f*(p.slowest-p.fastest)))
		}},
		{"multiples", "Deadline / fastest path", func(m float64, p criticalPath) float64 { return wholeMilliseconds(float64(m * p.fastest)) }},
		{"seconds", "Deadline (s)", func(s float64, _ criticalPath) float64 { return s }},
	}
	given := 0
	for i, list := range lists {
		if len(list) > 0 {
			given, c.measure, c.deadlines = given+1, measures[i], slices.Sorted(slices.Values(list))
		}
	}
	if given != 1 {
		c.faults.Add("deadlines", `give one list: "factors", "multiples" or "seconds"`)
		return
	}
	path := "deadlines." + c.measure.field
	if len(c.deadlines) > maxDeadlines {
		c.count(path, len(c.deadlines), 1, maxDeadlines)
		return
	}
	for _, value := range c.deadlines {
		if value < 0 || value > scenario.MaxAmount {
			c.faults.Add(path, "each must be from 0 to %g, but one is %v", scenario.MaxAmount, value)
		}
		c.Deadlines = c.named(c.Deadlines, path, strconv.FormatFloat(value, 'g', -1, 64))
	}
}

// DeadlineTitle names the deadline axis. It is empty if the study has none.
func (p *Plan) DeadlineTitle() string { return p.measure.title }

// DeadlineValues are the positions along the deadline axis, rising.
func (p *Plan) DeadlineValues() []float64 { return p.deadlines }

// wholeMilliseconds rounds up to a figure that reads well in a run's scenario.
func wholeMilliseconds(seconds float64) float64 {
	return min(scenario.MaxAmount, max(0, math.Ceil(float64(seconds*1000)-1e-6))/1000)
}

// longestPath is over all the workflows, each from its arrival, with mean transfer times.
func longestPath(problem *model.Problem) (path criticalPath) {
	fleet, machines := plan.NewFleet(problem.Platform), model.Indexes(len(problem.Platform.Machines))
	for _, w := range problem.Workflows {
		p := plan.New(fleet, w, machines, w.Arrival)
		estimates, releases := p.Estimates(), p.Releases()
		length := func(times []float64) (longest float64) {
			finish := make([]float64, len(w.Tasks))
			for _, t := range w.Order {
				start := releases[t] - w.Arrival
				for _, parent := range w.Parents(t) {
					start = max(start, finish[parent.Task]+estimates.Transfer(parent.Data))
				}
				finish[t] = start + times[t]
				longest = max(longest, finish[t])
			}
			return longest
		}
		path = criticalPath{max(path.fastest, length(estimates.Least)), max(path.slowest, length(estimates.Most))}
	}
	return path
}

// withDeadline is the problem as it compiles once every workflow has that deadline.
func withDeadline(problem *model.Problem, seconds float64) *model.Problem {
	changed := *problem
	changed.Workflows = make([]*model.Workflow, len(problem.Workflows))
	for i, w := range problem.Workflows {
		changed.Workflows[i] = new(*w)
		changed.Workflows[i].Deadline = w.Arrival + seconds
	}
	return &changed
}
