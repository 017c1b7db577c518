// Package scenario is the JSON document that users write and share: its types,
// reading, validation, links, presets and examples.
package scenario

// Version is the newest format that this build reads, and the one it writes.
const Version = 1

// Scenario is workflows, hardware and an algorithm: all that a result depends on.
// A nil pointer is an absent field, where that differs from 0.
type Scenario struct {
	Schema    string     `json:"$schema,omitempty" help:"Where an editor finds this schema. Fogpath ignores it."`
	Version   int        `json:"version,omitempty" help:"The format's version: 1."`
	Name      string     `json:"name,omitempty" help:"A title for the scenario."`
	Notes     string     `json:"notes,omitempty" help:"Plain text shown beside the picture."`
	Workflows []Workflow `json:"workflows" help:"The task graphs to schedule."`
	Platform  *Platform  `json:"platform,omitempty" help:"The hardware, or the name of a preset."`
	Algorithm *Algorithm `json:"algorithm,omitempty" help:"The scheduler. Default: heft."`
	Seed      int64      `json:"seed,omitempty" help:"Seeds algorithms that draw random numbers."`
	Schedule  []Lane     `json:"schedule,omitempty" help:"A hand-made schedule: the tasks of each instance, in order. The algorithm \"manual\" runs it."`
	Exercise  *Exercise  `json:"exercise,omitempty" help:"Questions about this scenario, which Fogpath marks."`
	Attempt   *Attempt   `json:"attempt,omitempty" help:"A student's answers to the exercise. The page writes it."`
}

// Workflow is a task graph with its constraints.
type Workflow struct {
	ID       string    `json:"id" help:"A name, distinct among the workflows."`
	Arrival  float64   `json:"arrival,omitempty" help:"Seconds at which it arrives. No task starts earlier."`
	Deadline *float64  `json:"deadline,omitempty" help:"Seconds after its arrival by which it should finish. Absent: none."`
	Budget   *float64  `json:"budget,omitempty" help:"The most that it should cost. Absent: no limit."`
	Origin   string    `json:"origin,omitempty" help:"The site that its tasks' inputs leave from."`
	Generate *Generate `json:"generate,omitempty" help:"Makes the tasks and edges, in place of listing them."`
	Tasks    []Task    `json:"tasks,omitempty" help:"The units of work."`
	Edges    []Edge    `json:"edges,omitempty" help:"Which task waits for which, and the data sent."`
}

// Task is one unit of work.
type Task struct {
	ID     string             `json:"id" help:"A name, distinct within the workflow."`
	Kind   string             `json:"kind,omitempty" help:"Tasks of one kind share a colour in the legend."`
	Work   *float64           `json:"work,omitempty" help:"Seconds on a machine of speed 1."`
	Times  map[string]float64 `json:"times,omitempty" help:"Seconds on named machines. Without work, no other machine can run it."`
	Costs  map[string]float64 `json:"costs,omitempty" help:"Its price on named machines with service billing."`
	Input  float64            `json:"input,omitempty" help:"MB that it needs from the workflow's origin."`
	Memory float64            `json:"memory,omitempty" help:"MB of memory that it needs."`
	Disk   float64            `json:"disk,omitempty" help:"MB of disk that it needs."`
	Only   []string           `json:"only,omitempty" help:"The machines, sites or tiers that may run it. Absent: all."`
	At     *Spot              `json:"at,omitempty" help:"Where it is drawn. Absent: placed automatically."`
}

// Spot is a place in the picture of a workflow.
type Spot struct {
	X float64 `json:"x" help:"Percent of the way across, from 0 to 100."`
	Y float64 `json:"y" help:"Percent of the way down, from 0 to 100."`
}

// Edge makes one task wait for another.
type Edge struct {
	From string  `json:"from" help:"The task that finishes first."`
	To   string  `json:"to" help:"The task that waits for it."`
	Data float64 `json:"data,omitempty" help:"MB sent. Free within one instance."`
}

// Algorithm names a scheduler from the catalogue.
type Algorithm struct {
	ID      string         `json:"id" help:"The algorithm's id, such as heft or ic-pcp."`
	Options map[string]any `json:"options,omitempty" help:"The algorithm's settings, by name."`
}
