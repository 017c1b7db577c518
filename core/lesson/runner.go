package lesson

import (
	"fmt"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Memo keeps algorithms' runs from one Desk to the next. The zero value is ready.
type Memo struct{ runs map[string]*engine.Run }

// runner runs algorithms on some workflows and hardware, each once.
type runner struct {
	base    *scenario.Scenario
	problem *model.Problem
	memo    *Memo
	// key tells the base from any other in the memo.
	key string
}

func newRunner(base *scenario.Scenario, memo *Memo) (*runner, error) {
	problem, err := base.Compile()
	if err != nil {
		return nil, err
	}
	return &runner{base, problem, memo, scenario.Fingerprint(base)}, nil
}

// run is an algorithm's result on the base.
func (r *runner) run(algorithm *scenario.Algorithm, explain bool) (*engine.Run, error) {
	const mostKept = 100
	key := fmt.Sprint(r.key, scenario.Fingerprint(algorithm), explain)
	if run := r.memo.runs[key]; run != nil {
		return run, nil
	}
	s := *r.base
	s.Algorithm = algorithm
	run, err := engine.Schedule(&s, r.problem, engine.Options{Explain: explain})
	if err != nil {
		return nil, err
	}
	if r.memo.runs == nil || len(r.memo.runs) == mostKept {
		r.memo.runs = map[string]*engine.Run{}
	}
	r.memo.runs[key] = run
	return run, nil
}

// mostEffort bounds the searches that merely opening or marking an exercise can start.
const mostEffort = 2_000

// searchEffort counts a search once however many questions share it, as the memo does.
func searchEffort(s *scenario.Scenario) (sum float64) {
	counted := map[string]bool{}
	for _, q := range s.Exercise.Questions {
		choice := algorithmOf(s, &q)
		// A faulty choice has no effort, and is reported with its question.
		_, settings, _ := engine.Chosen(&scenario.Scenario{Algorithm: choice})
		effort, _ := settings["effort"].(float64)
		if key := scenario.Fingerprint(choice); isHardware(q) {
			sum += float64(effort * mostTried)
		} else if !counted[key] {
			sum, counted[key] = sum+effort, true
		}
	}
	return sum
}
