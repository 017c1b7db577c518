package scenario

import (
	"maps"
	"slices"

	"fogpath/core/model"
)

// compiler resolves a scenario's names and collects every fault on the way.
type compiler struct {
	faults       Faults
	platform     *model.Platform
	siteIndex    map[string]int
	machineIndex map[string]int
	// allowed shares one slice among the tasks that have the same "only".
	allowed map[string][]bool
}

// place is where a value stands: a field of one item of a list. Its path is
// only spelt out for a fault.
type place struct {
	list  string
	index int
}

func (p place) path(field string) string {
	path := p.list
	if p.index != model.None {
		path = indexPath(path, p.index)
	}
	if field == "" {
		return path
	}
	return fieldPath(path, field)
}

// Compile validates the scenario and returns the problem that it states.
// Every error is Faults.
func (s *Scenario) Compile() (*model.Problem, error) {
	if s.Version > Version {
		return nil, newerVersion(s.Version)
	}
	hardware, faults := s.Platform.lookUp()
	workflows, source, generatorFaults := s.ExpandWorkflows()
	faults = slices.Concat(faults, generatorFaults, sizeFaults(workflows, hardware))
	if len(faults) > 0 {
		return nil, faults
	}
	c := compiler{allowed: map[string][]bool{}}
	if s.Version < 0 {
		c.faults.Add("version", "must be %d", Version)
	}
	c.compilePlatform(hardware)
	problem := &model.Problem{Platform: c.platform, Workflows: make([]*model.Workflow, 0, len(workflows)), Seed: s.Seed}
	if len(workflows) == 0 {
		c.faults.Add("workflows", "a scenario needs at least one workflow")
	}
	ids := make(map[string]int, len(workflows))
	for i := 0; i < len(workflows) && !c.faults.full(); i++ {
		at := place{"workflows", source[i]}
		c.name(at, "workflow", workflows[i].ID, ids, i)
		c.shortName(at, "id", s.Workflows[source[i]].ID) // as written, before a stream numbers it
		problem.Workflows = append(problem.Workflows, c.compileWorkflow(at, &workflows[i]))
	}
	if len(c.faults) == 0 {
		c.checkCrossings(problem)
		c.faults = append(c.faults, s.exerciseFaults()...)
	}
	if len(c.faults) > 0 {
		return nil, c.faults
	}
	return problem, nil
}

// Complete returns the scenario with its preset and generated workflows written out.
func (s *Scenario) Complete() (*Scenario, error) {
	hardware, faults := s.Platform.lookUp()
	workflows, _, generatorFaults := s.ExpandWorkflows()
	if faults = append(faults, generatorFaults...); len(faults) > 0 {
		return nil, faults
	}
	complete := *s
	complete.Version, complete.Platform, complete.Workflows = Version, hardware, workflows
	return &complete, nil
}

// name records an id, which must be present and new.
func (c *compiler) name(at place, what, id string, index map[string]int, i int) {
	if _, taken := index[id]; taken && id != "" {
		c.faults.Add(at.path("id"), "another %s is already named %q", what, id)
		return
	}
	if id == "" {
		c.faults.Add(at.path("id"), "a %s needs an id", what)
	}
	index[id] = i
}

func (c *compiler) shortName(at place, field, name string) {
	if err := CheckName(name); err != nil {
		c.faults.Add(at.path(field), "%v", err)
	}
}

// amount checks a quantity that may be 0.
func (c *compiler) amount(at place, field string, value float64) float64 {
	switch {
	case value >= 0 && value <= MaxAmount:
		return value
	case value < 0:
		c.faults.Add(at.path(field), "must not be negative, but is %v", value)
	default:
		c.faults.Add(at.path(field), "must be at most %v, but is %v", MaxAmount, value)
	}
	return 0
}

// limit checks a quantity whose absence means no limit.
func (c *compiler) limit(at place, field string, value *float64) float64 {
	if value == nil {
		return model.Inf
	}
	return c.amount(at, field, *value)
}

// rate checks a quantity that others are divided by.
func (c *compiler) rate(at place, field string, value *float64, standard float64) float64 {
	switch {
	case value == nil:
		return standard
	case *value <= 0:
		c.faults.Add(at.path(field), "must be more than 0, but is %v", *value)
	case *value < MinRate:
		c.faults.Add(at.path(field), "must be at least %v, but is %v", MinRate, *value)
	default:
		return max(MinRate, c.amount(at, field, *value))
	}
	return standard
}

// choice returns the index of a word among those allowed.
func (c *compiler) choice(at place, field, word string, words []string) int {
	index := slices.Index(words, word)
	if index < 0 {
		c.faults.Add(at.path(field), "%q is not a %s%s", word, field, Suggest(word, words))
	}
	return max(0, index)
}

// unknown reports a name that is not in an index.
func (c *compiler) unknown(path, what, name string, indexes ...map[string]int) {
	if c.faults.full() {
		return
	}
	// A suggestion is dear, so the later faults get one only from few names.
	const mostSearched, mostHelped = 5000, 10
	var known []string
	for _, index := range indexes {
		if len(index) <= mostSearched/max(1, len(c.faults)-mostHelped) {
			known = slices.AppendSeq(known, maps.Keys(index))
		}
	}
	slices.Sort(known)
	if name == "" {
		c.faults.Add(path, "a %s must be named here%s", what, Suggest(name, known))
		return
	}
	c.faults.Add(path, "unknown %s %q%s", what, name, Suggest(name, known))
}

func valueOr[T any](value *T, standard T) T {
	if value == nil {
		return standard
	}
	return *value
}
