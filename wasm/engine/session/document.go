package session

import (
	"errors"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/lesson"
	"fogpath/core/model"
	"fogpath/core/scenario"
	"fogpath/render/view"
)

// opened is a reply that the page opens as a document, or takes as its new text.
type opened struct {
	Text   string   `json:"-"`
	Moment string   `json:"moment,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

func (o opened) text() *string { return &o.Text }

// document is a valid scenario, and what has been worked out from it so far.
// Requests share it, so they must not change it.
type document struct {
	text     string
	scenario *scenario.Scenario
	problem  *model.Problem
	run      *engine.Run
	view     *view.View
	// traced is the same run again, with its decisions recorded.
	traced *engine.Run
	// desk is its exercise, once that is prepared. The memo outlives edits.
	desk *lesson.Desk
	memo *lesson.Memo
}

// load reads the request's scenario, or returns the last one if the text is the same.
func (c *call) load() (*document, error) {
	if c.document != nil && c.document.text == c.text {
		return c.document, nil
	}
	memo := &lesson.Memo{}
	if c.document != nil && c.document.desk != nil {
		memo = c.document.memo
	}
	// Letting go first keeps two large scenarios from being in memory at once.
	c.document = nil
	collectAfter(len(c.text))
	parsed, problem, err := scenario.Load([]byte(c.text))
	collectAfter(len(c.text))
	if err != nil {
		return nil, err
	}
	c.document = &document{text: c.text, scenario: parsed, problem: problem, memo: memo}
	return c.document, nil
}

// keep saves the run that follows an edit or an import from reading its text again.
func (s *Session) keep(text string, parsed *scenario.Scenario, problem *model.Problem) {
	s.document = &document{text: text, scenario: parsed, problem: problem, memo: &lesson.Memo{}}
}

// readable is the scenario, which may still have faults of meaning. It must not be changed.
func (c *call) readable() (*scenario.Scenario, error) {
	if d, err := c.load(); err == nil {
		return d.scenario, nil
	}
	return scenario.Parse([]byte(c.text))
}

// scheduled is load, with the run and its view filled in.
func (c *call) scheduled() (*document, error) {
	d, err := c.load()
	if err != nil {
		return nil, err
	}
	return d, d.schedule(nil)
}

func (d *document) schedule(progress func(algo.Progress) bool) (err error) {
	if d.run != nil {
		return nil
	}
	// While a question is open, every request sees the run with its answer withheld.
	if d.traced, err = d.withheld(); err != nil {
		return err
	}
	if d.run = d.traced; d.run == nil {
		d.run, err = engine.Schedule(d.scenario, d.problem, engine.Options{Progress: progress})
	}
	if err == nil {
		collectAfter(len(d.text))
		d.view = viewOf(d.run)
		collectAfter(len(d.text))
	}
	return err
}

func (c *call) stoppable() engine.Options {
	return engine.Options{Progress: func(algo.Progress) bool { return !c.caller.Stopped() }}
}

// unlessStopped lets the page end a search without losing the worker and its
// cache. What the search had by then is not its result, so it is thrown away.
func (c *call) unlessStopped(schedule func(engine.Options) (*engine.Run, error)) (*engine.Run, error) {
	run, err := schedule(c.stoppable())
	if c.caller.Stopped() {
		return nil, errors.New("stopped")
	}
	return run, err
}

func viewOf(run *engine.Run) *view.View {
	return view.Build(run.Algorithm.Name, run.Problem, run.Schedule, run.Report)
}

// written opens a scenario, a study or a hardware profile, laid out for reading.
func written(value any) opened { return opened{Text: string(scenario.Format(value))} }

// rewrite is the body of a request that edits the scenario.
func (c *call) rewrite(change func(*scenario.Scenario) error) (opened, error) {
	s, err := scenario.Parse([]byte(c.text))
	if err != nil {
		return opened{}, err
	}
	if err := change(s); err != nil {
		return opened{}, err
	}
	if err := s.CheckLocks(); err != nil {
		return opened{}, err
	}
	return written(s), nil
}

// taskRef is the page's TaskRef.
type taskRef struct {
	Workflow int `json:"workflow"`
	Task     int `json:"task"`
}

// in reports whether the problem has the task. A selection can outlive its task.
func (t taskRef) in(p *model.Problem) bool {
	return t.Workflow >= 0 && t.Workflow < len(p.Workflows) && t.Task >= 0 && t.Task < len(p.Workflows[t.Workflow].Tasks)
}
