package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fogpath/core/engine"
	"fogpath/core/lesson"
	"fogpath/core/manual"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func init() {
	register("board-move", moveOnBoard)
	register("board-start", startBoard)
	register("standings", standings)
}

func (c *call) withSchedule(lanes []scenario.Lane) (opened, error) {
	return c.rewrite(func(s *scenario.Scenario) error {
		s.Schedule, s.Algorithm = lanes, &scenario.Algorithm{ID: scenario.Manual}
		return nil
	})
}

// startBoard copies an algorithm's schedule, or with none named clears the board.
func startBoard(c *call, params struct{ Algorithm string }) (opened, error) {
	d, err := c.load()
	if err != nil {
		return opened{}, err
	}
	if params.Algorithm == "" {
		return c.withSchedule(nil)
	}
	if !lesson.MayStartFrom(d.scenario, params.Algorithm) {
		return opened{}, errors.New("this exercise does not let you start from that algorithm's schedule")
	}
	s := *d.scenario
	s.Algorithm = cmp.Or(lesson.Rival(&s), s.Algorithm)
	run, err := engine.ScheduleWith(params.Algorithm, &s, d.problem, engine.Options{})
	if err != nil {
		return opened{}, err
	}
	board, err := manual.From(d.problem, run.Schedule)
	if err != nil {
		return opened{}, err
	}
	reply, err := c.withSchedule(board.Write())
	if slices.ContainsFunc(run.Schedule.Workflows, func(o model.Outcome) bool { return len(o.Aborted) > 0 }) {
		reply.Notes = []string{"The runs that failures cut short are left out, so the bill may be lower."}
	}
	return reply, err
}

// moveParams is one move. Each Do reads only some of the fields.
type moveParams struct {
	Do            string
	Task          taskRef
	Machine       string
	Instance      int
	After, Before *taskRef
	Until         float64
}

func moveOnBoard(c *call, params moveParams) (opened, error) {
	d, err := c.load()
	if err != nil {
		return opened{}, err
	}
	board, err := manual.Read(d.problem, d.scenario.Schedule)
	if err == nil {
		err = params.apply(board, d.problem)
	}
	if err != nil {
		return opened{}, err
	}
	return c.withSchedule(board.Write())
}

func (m *moveParams) apply(board *manual.Board, problem *model.Problem) error {
	task := manual.Ref(m.Task)
	machine := slices.IndexFunc(problem.Platform.Machines, func(known model.Machine) bool { return known.ID == m.Machine })
	if !m.Task.in(problem) || (machine < 0 && slices.Contains([]string{"place", "lease", "drop"}, m.Do)) {
		return errors.New("that task or machine is no longer in the scenario")
	}
	switch m.Do {
	case "place":
		return board.Place(task, manual.Spot{Machine: machine, Instance: m.Instance, After: (*manual.Ref)(m.After), Before: (*manual.Ref)(m.Before)})
	case "earlier":
		return board.Shift(task, -1)
	case "later":
		return board.Shift(task, 1)
	case "hold":
		return board.Hold(task, m.Until)
	case "lease":
		return board.Lease(machine)
	case "take-off":
		board.TakeOff(task)
	case "release-all":
		board.ReleaseAll()
	case "drop":
		board.Drop(machine, m.Instance)
	default:
		return fmt.Errorf("there is no move named %q", m.Do)
	}
	return nil
}

// standings sends the list so far after each algorithm.
func standings(c *call, _ struct{}) ([]lesson.Standing, error) {
	d, err := c.load()
	if err != nil {
		return nil, err
	}
	all := []lesson.Standing{}
	for standing := range lesson.Standings(d.scenario, d.problem, c.stoppable()) {
		if all = append(all, standing); c.caller.Stopped() || !c.progress(all) {
			break
		}
	}
	return all, nil
}
