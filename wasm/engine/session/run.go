package session

import (
	"cmp"
	"errors"
	"slices"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/scenario"
)

func init() {
	register("run", run)
	register("configure", configure)
}

// runReply has the document's faults as part of the answer, not as an error,
// since the controls still need its settings.
type runReply struct {
	Settings          *settings       `json:"settings"`
	Faults            scenario.Faults `json:"faults"`
	SuggestedDeadline float64         `json:"suggestedDeadline,omitempty"`
	Summary           *summary        `json:"summary,omitempty"`
	View              *Blob           `json:"view,omitempty"`
	// StoppedAt is the whole reply to a search that was stopped: the scenario that reproduces its result.
	StoppedAt string `json:"stoppedAt,omitempty"`
}

// settings is what the page's controls show.
type settings struct {
	Name           string            `json:"name"`
	Notes          string            `json:"notes"`
	Algorithm      string            `json:"algorithm"`
	Options        map[string]any    `json:"options"`
	Deadline       *float64          `json:"deadline"`
	MixedDeadlines bool              `json:"mixedDeadlines"`
	DeadlineRange  *engine.Deadlines `json:"deadlineRange"`
}

func run(c *call, _ struct{}) (runReply, error) {
	reply := runReply{Faults: scenario.Faults{}}
	d, err := c.load()
	if err != nil {
		if s, unreadable := scenario.Parse([]byte(c.text)); unreadable == nil {
			reply.Settings = settingsOf(s)
		}
		reply.Faults = scenario.Located(err, []byte(c.text))
		return reply, nil
	}
	reply.Settings = settingsOf(d.scenario)
	reply.Settings.DeadlineRange = new(engine.DeadlineRange(d.problem))

	// Ahead of a slow result, these let the controls show the scenario, and change it.
	c.progress(reply)

	var stoppedAt *float64
	watch := watchSearch(d.problem)
	err = d.schedule(func(p algo.Progress) bool {
		if stoppedAt == nil && !watch.report(c, p) {
			stoppedAt = &p.Done
		}
		return stoppedAt == nil
	})
	switch needs, needsDeadline := errors.AsType[*engine.NeedsDeadline](err); {
	case stoppedAt != nil:
		return c.keepStopped(*stoppedAt)
	case needsDeadline:
		reply.SuggestedDeadline = needs.Suggested
		fallthrough
	case err != nil:
		reply.Faults = scenario.Located(err, []byte(c.text))
	default:
		reply.Summary, reply.View = summarise(d.run), new(c.attach(d.view.Encode()))
	}
	return reply, nil
}

// keepStopped files a search that ended early under the scenario that asks for
// just that much effort, so that a link gives the same result.
func (s *Session) keepStopped(effort float64) (runReply, error) {
	d := s.document
	if d.run == nil || (engine.Overrides{Options: map[string]any{"effort": effort}}).Apply(d.scenario) != nil {
		s.document = nil
		return runReply{}, errors.New("stopped before there was a schedule")
	}
	d.text = string(scenario.Format(d.scenario))
	return runReply{StoppedAt: d.text}, nil
}

func settingsOf(s *scenario.Scenario) *settings {
	choice := cmp.Or(s.Algorithm, &scenario.Algorithm{ID: algo.Default})
	shown := &settings{Name: s.Name, Notes: s.Notes, Algorithm: choice.ID, Options: choice.Options}
	if len(s.Workflows) > 0 {
		shown.Deadline = s.Workflows[0].Deadline
	}
	shown.MixedDeadlines = slices.ContainsFunc(s.Workflows, func(w scenario.Workflow) bool {
		if w.Deadline == nil {
			return shown.Deadline != nil || (w.Generate != nil && w.Generate.DeadlineFactor != nil)
		}
		return shown.Deadline == nil || *w.Deadline != *shown.Deadline
	})
	return shown
}

func configure(c *call, params engine.Overrides) (opened, error) {
	return c.rewrite(params.Apply)
}
