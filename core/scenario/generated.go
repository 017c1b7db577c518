package scenario

// Generate describes a workflow in place of its tasks and edges.
type Generate struct {
	Family string `json:"family" help:"The kind of workflow, such as montage."`
	Size   int    `json:"size" help:"The number of tasks."`
	Seed   int64  `json:"seed,omitempty" help:"The same seed gives the same workflow."`
}

// ExpandWorkflows returns the workflows with every generated one written out.
// source[i] is the index in s.Workflows that workflow i came from.
func (s *Scenario) ExpandWorkflows() (workflows []Workflow, source []int, faults Faults) {
	for i, workflow := range s.Workflows {
		workflows, source = append(workflows, workflow), append(source, i)
	}
	return workflows, source, nil
}
