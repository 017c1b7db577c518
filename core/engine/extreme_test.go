package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/algo"
	"fogpath/core/engine"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/plan"
	"fogpath/core/scenario"
)

// drawOptions gives a search little effort, and draws every choice and switch.
func drawOptions(t *rapid.T, algorithm algo.Algorithm) map[string]any {
	options := map[string]any{}
	for _, option := range algorithm.Options {
		switch {
		case option.Name == "effort":
			options[option.Name] = 1.0
		case len(option.Choices) > 0:
			options[option.Name] = rapid.SampledFrom(option.Choices).Draw(t, option.Name)
		}
	}
	return options
}

func TestEveryAlgorithmCopesWithExtremeAmounts(t *testing.T) {
	for _, algorithm := range algo.Catalogue() {
		t.Run(algorithm.ID, func(t *testing.T) {
			arbitrary.Check(t, func(t *rapid.T) {
				s := arbitrary.Scenario(t, arbitrary.Shape{Tasks: 6, Workflows: 2, Uniform: rapid.Bool().Draw(t, "uniform")})
				arbitrary.Stretch(t, s)
				s.Algorithm = &scenario.Algorithm{ID: algorithm.ID, Options: drawOptions(t, algorithm)}
				if err := runToJSON(t, s); err != nil {
					t.Fatalf("%v\n%s", err, scenario.Format(s))
				}
			})
		})
	}
}

// runToJSON fails on a NaN or an infinity in the result, as JSON has neither.
func runToJSON(t *rapid.T, s *scenario.Scenario) (err error) {
	problem := arbitrary.Problem(t, s)
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	run, err := engine.Schedule(s, problem, engine.Options{})
	if _, unsuited := errors.AsType[plan.Lack](err); unsuited {
		return nil
	} else if err != nil {
		return err
	}
	_, err = json.Marshal([]any{run.Result(), engine.DeadlineRange(problem)})
	return err
}

func TestTheDeadlinesOnOfferAreLegal(t *testing.T) {
	for _, work := range []float64{5e-324, 1e-300, scenario.MaxAmount} {
		_, problem, err := scenario.Load(fmt.Appendf(nil, `{"workflows":[{"id":"w","tasks":[{"id":"a","work":%g}]}],"platform":{"machines":[{"id":"m"}]}}`, work))
		if err != nil {
			t.Fatal(err)
		}
		if d := engine.DeadlineRange(problem); !(d.Least > 0 && d.Least <= d.Suggested && d.Suggested <= d.Most && d.Most <= scenario.MaxAmount) {
			t.Errorf("work of %g s gives %+v", work, d)
		}
	}
}
