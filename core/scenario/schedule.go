package scenario

import "slices"

// Manual is the algorithm id that runs the scenario's hand-made schedule.
const Manual = "manual"

// Lane is one instance of a hand-made schedule. It may be empty: an instance
// that is at hand, and costs nothing until it runs something.
type Lane struct {
	Machine  string `json:"machine" help:"The machine's id."`
	Instance int    `json:"instance,omitempty" help:"Which of its instances, from 0."`
	Tasks    []Turn `json:"tasks,omitempty" help:"What it runs, in order. Each task starts as soon as it can."`
}

// Turn is a task's place in a lane.
type Turn struct {
	Workflow  string  `json:"workflow,omitempty" help:"The workflow's id. Needed when there are several."`
	Task      string  `json:"task" help:"The task's id."`
	NotBefore float64 `json:"notBefore,omitempty" help:"Holds the task back until this time, in seconds."`
}

// IsManual reports whether the scenario runs its hand-made schedule.
func (s *Scenario) IsManual() bool { return s.Algorithm != nil && s.Algorithm.ID == Manual }

// The Follow methods keep the schedule right through an edit. Call them before
// the edit or after it; they change nothing that the scenario shares with a copy.

// FollowTask follows a task's new id. An empty one takes the task out.
func (s *Scenario) FollowTask(workflow, id, newID string) {
	s.rewriteTurns(func(turn *Turn) {
		if turn.Task == id && (turn.Workflow == workflow || turn.Workflow == "") {
			turn.Task = newID
		}
	})
}

// FollowWorkflow follows a workflow's new id. An empty one takes its tasks out.
// Before a second workflow is added, call it with the first one's id twice, so
// that every turn names its workflow.
func (s *Scenario) FollowWorkflow(id, newID string) {
	s.rewriteTurns(func(turn *Turn) {
		if turn.Workflow == id || turn.Workflow == "" {
			if turn.Workflow = newID; newID == "" {
				turn.Task = ""
			}
		}
	})
}

// FollowMachine follows a machine's new id. An empty one takes its lanes out.
func (s *Scenario) FollowMachine(id, newID string) {
	s.Schedule = slices.Clone(s.Schedule)
	for i := range s.Schedule {
		if s.Schedule[i].Machine == id {
			s.Schedule[i].Machine = newID
		}
	}
	s.Schedule = slices.DeleteFunc(s.Schedule, func(lane Lane) bool { return lane.Machine == "" })
}

func (s *Scenario) rewriteTurns(rewrite func(*Turn)) {
	s.Schedule = slices.Clone(s.Schedule)
	for i := range s.Schedule {
		turns := slices.Clone(s.Schedule[i].Tasks)
		for t := range turns {
			rewrite(&turns[t])
		}
		s.Schedule[i].Tasks = slices.DeleteFunc(turns, func(turn Turn) bool { return turn.Task == "" })
	}
}
