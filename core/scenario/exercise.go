package scenario

// Exercise is questions about the scenario. It holds no answers: the engine computes them.
type Exercise struct {
	Prompt    string     `json:"prompt,omitempty" help:"What the student reads first. A blank line starts a paragraph."`
	Locked    *[]string  `json:"locked,omitempty" help:"What the student may not change, among workflows, deadlines, platform and algorithm. Absent: all four."`
	Vary      float64    `json:"vary,omitempty" help:"Gives each student their own run times and data sizes, up to this share either way: 0.3 is 30%."`
	Questions []Question `json:"questions" help:"The questions, in order."`
	// Seal has a fingerprint for each locked part.
	Seal map[string]string `json:"seal,omitempty" help:"Fingerprints of the locked parts. Fogpath writes it; delete it to change them."`
}

// The kinds of question.
const (
	AskCriticalPath = "critical-path"
	AskTable        = "table"
	AskDecision     = "next-decision"
	AskSchedule     = "schedule"
	AskHardware     = "hardware"
)

var questionKinds = []string{AskCriticalPath, AskTable, AskDecision, AskSchedule, AskHardware}

// Question is one thing to answer. Each kind reads only some of the fields.
type Question struct {
	Kind      string     `json:"kind" jsonschema:"enum=critical-path,enum=table,enum=next-decision,enum=schedule,enum=hardware" help:"critical-path, table, next-decision, schedule or hardware."`
	Prompt    string     `json:"prompt,omitempty" help:"Text above the question, which Fogpath words itself."`
	Hints     []string   `json:"hints,omitempty" help:"Shown one at a time, on request."`
	Takeaway  string     `json:"takeaway,omitempty" help:"Shown once the question is answered."`
	Points    *float64   `json:"points,omitempty" help:"What it is worth. Default: 1."`
	Algorithm *Algorithm `json:"algorithm,omitempty" help:"The algorithm that it is about. Default: the scenario's."`

	Columns  []string `json:"columns,omitempty" help:"table: the columns of the algorithm's table to fill in, such as EST and LFT."`
	Tasks    []string `json:"tasks,omitempty" help:"table: the rows to fill in. The others are given. Absent: all."`
	Decision int      `json:"decision,omitempty" help:"next-decision: which choice of a machine to predict, from 1. table: the one that the figures stand before. Default: 1."`

	Cost     *float64 `json:"cost,omitempty" help:"schedule: the most that it may cost."`
	Makespan *float64 `json:"makespan,omitempty" help:"schedule: the latest that it may finish, besides any deadline."`
	Goal     string   `json:"goal,omitempty" jsonschema:"enum=match,enum=beat" help:"schedule: match or beat the question's algorithm."`

	Budget *float64           `json:"budget,omitempty" help:"hardware: the most that may be spent on more instances."`
	Prices map[string]float64 `json:"prices,omitempty" help:"hardware: the price of one more instance of each machine on sale."`
}

// Attempt is a student's work on an exercise. It holds no marks.
type Attempt struct {
	Student  string         `json:"student,omitempty" help:"A name or a number. It seeds the personal variant."`
	Exercise string         `json:"exercise,omitempty" help:"The fingerprint of the exercise as it was set."`
	Question int            `json:"question,omitempty" help:"The question on show, from 0."`
	Owned    map[string]int `json:"owned,omitempty" help:"The count that each machine on sale had at the start."`
	Answers  []Answer       `json:"answers,omitempty" help:"One for each question."`
}

// Answer is a student's answer to one question.
type Answer struct {
	Tasks    []string                     `json:"tasks,omitempty" help:"The tasks marked."`
	Cells    map[string]map[string]string `json:"cells,omitempty" help:"What was typed, by task and column."`
	Instance string                       `json:"instance,omitempty" help:"The instance chosen."`
	Schedule []Lane                       `json:"schedule,omitempty" help:"The schedule that was checked."`
	Bought   map[string]int               `json:"bought,omitempty" help:"The instances added, by machine."`
	Checked  bool                         `json:"checked,omitempty" help:"Whether it was checked as it stands."`
	Tries    int                          `json:"tries,omitempty" help:"How often it was checked."`
	Hints    int                          `json:"hints,omitempty" help:"How many hints were shown."`
	Revealed bool                         `json:"revealed,omitempty" help:"Whether the right answer was shown, which ends the question."`
}

// Limits on an exercise.
const (
	MaxQuestions     = 50
	MaxExerciseTasks = 2_000
	MaxHints         = 20
	MaxVary          = 0.9
)

// Worth is the question's points.
func (q *Question) Worth() float64 { return valueOr(q.Points, 1) }
