package scenario

import (
	"math"
	"slices"
	"strconv"

	"fogpath/core/generate"
)

// Generate describes a workflow, or a stream of them, in place of tasks and edges.
type Generate struct {
	Family         string   `json:"family" help:"The kind of workflow, such as montage."`
	Size           int      `json:"size,omitempty" help:"The number of tasks. The DSL families draw one when it is absent."`
	Seed           int64    `json:"seed,omitempty" help:"The same seed gives the same workflows."`
	Work           *Range   `json:"work,omitempty" help:"Draws every task's work from this range, in place of the family's own."`
	Data           *Range   `json:"data,omitempty" help:"Draws every edge's MB from this range, in place of the family's own."`
	Services       bool     `json:"services,omitempty" help:"Gives every task a time and a price on each of the ten services of the saas preset."`
	Count          *int     `json:"count,omitempty" help:"Makes this many workflows, named id-1, id-2 and so on."`
	Rate           *float64 `json:"rate,omitempty" help:"Mean arrivals a second, at random times. Absent: all arrive at once."`
	Origins        []string `json:"origins,omitempty" help:"Sites, or whole tiers, from which each workflow's origin is drawn."`
	DeadlineFactor *float64 `json:"deadlineFactor,omitempty" help:"Where no deadline is given, each workflow's is this times the work on its critical path."`
}

// Range is the values from Min to Max.
type Range struct {
	Min float64 `json:"min" help:"The least value."`
	Max float64 `json:"max" help:"The greatest value."`
}

// Generated returns a scenario of generated work, on a preset that suits it.
func Generated(g Generate) *Scenario {
	family, _ := generate.Find(g.Family)
	preset := DefaultPreset
	switch {
	case g.Services:
		preset = servicePreset
	case g.Count != nil || g.Origins != nil || family.Most > 0:
		preset = classroomPreset
	}
	return &Scenario{
		Version:   Version,
		Name:      family.Title,
		Workflows: []Workflow{{ID: g.Family, Generate: &g}},
		Platform:  &Platform{Preset: preset},
	}
}

// ExpandWorkflows returns the workflows with every generated one written out.
// source[i] is the index in s.Workflows that workflow i came from. With faults
// there are no workflows; too many tasks is found before any is made.
func (s *Scenario) ExpandWorkflows() (workflows []Workflow, source []int, faults Faults) {
	orders, faults := s.orders()
	if len(faults) > 0 {
		return nil, nil, faults
	}
	count, edges := 0, 0
	for i := range s.Workflows {
		count, edges = count+max(1, len(orders[i])), edges+len(s.Workflows[i].Edges)
	}
	workflows, source = slices.Grow(workflows, count), slices.Grow(source, count)
	for i, entry := range s.Workflows {
		if entry.Generate == nil {
			workflows, source = append(workflows, entry), append(source, i)
		}
		for n, order := range orders[i] {
			workflow := order.fill(entry, n)
			if edges += len(workflow.Edges); edges > MaxEdges {
				faults.Add(place{"workflows", i}.path("generate"), "this makes more edges than the limit of %d", MaxEdges)
				return nil, nil, faults
			}
			workflows, source = append(workflows, workflow), append(source, i)
		}
	}
	return workflows, source, nil
}

// order is one workflow yet to be made.
type order struct {
	recipe  generate.Recipe
	arrival generate.Arrival
}

// fill makes the nth workflow of an entry.
func (o order) fill(entry Workflow, n int) Workflow {
	g, made := entry.Generate, o.recipe.Build()
	w := entry
	w.Generate, w.Arrival, w.Origin = nil, o.arrival.Time, o.arrival.Origin
	if g.Count != nil {
		w.ID += "-" + strconv.Itoa(n+1)
	}
	if w.Deadline == nil && g.DeadlineFactor != nil {
		// Up to a whole millisecond, which reads well; the sum's own error is less than the allowance.
		milliseconds := float64(*g.DeadlineFactor * made.CriticalPath() * 1000)
		w.Deadline = new(min(MaxAmount, max(0, math.Ceil(milliseconds-1e-6))/1000))
	}
	w.Tasks, w.Edges = make([]Task, len(made.Tasks)), make([]Edge, len(made.Edges))
	for t, task := range made.Tasks {
		w.Tasks[t] = Task{ID: "t" + strconv.Itoa(t+1), Kind: task.Kind, Work: new(task.Work), Input: task.Input, Memory: task.Memory, Disk: task.Disk}
		if task.Offers != nil {
			times, costs := make(map[string]float64, len(serviceIDs)), make(map[string]float64, len(serviceIDs))
			for service, offer := range task.Offers {
				times[serviceIDs[service]], costs[serviceIDs[service]] = offer.Time, offer.Cost
			}
			w.Tasks[t].Times, w.Tasks[t].Costs = times, costs
		}
	}
	for e, edge := range made.Edges {
		w.Edges[e] = Edge{From: w.Tasks[edge.From].ID, To: w.Tasks[edge.To].ID, Data: edge.Data}
	}
	return w
}
