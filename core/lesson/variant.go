package lesson

import (
	"hash/fnv"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/portable"
	"fogpath/core/scenario"
)

// variant is a sealed exercise with a student's own run times and data sizes. It
// is drawn again until every question has an answer, and in the end left as set.
func variant(s *scenario.Scenario, student string, memo *Memo) (*scenario.Scenario, error) {
	const mostDraws = 12
	complete, err := s.Complete()
	if err != nil {
		return nil, err
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(sameName(student)))
	random := portable.NewRand(int64(hash.Sum64()))
	for range mostDraws {
		drawn := *s
		drawn.Workflows, drawn.Exercise = varied(complete.Workflows, s.Exercise.Vary, random), new(*s.Exercise)
		if drawn.Exercise.Seal, err = drawn.Fingerprints(); err != nil {
			return nil, err
		}
		if d, err := Open(&drawn, memo); err == nil && len(d.Unsolved()) == 0 {
			return &drawn, nil
		}
	}
	return s, nil
}

// sameName makes case and spacing not matter.
func sameName(student string) string {
	return strings.ToLower(strings.Join(strings.Fields(student), " "))
}

// varied scales each task's times by one factor, so that its faster machines stay so.
func varied(workflows []scenario.Workflow, share float64, random *portable.Rand) []scenario.Workflow {
	workflows = slices.Clone(workflows)
	for i := range workflows {
		w := &workflows[i]
		w.Tasks, w.Edges = slices.Clone(w.Tasks), slices.Clone(w.Edges)
		for t := range w.Tasks {
			task, factor := &w.Tasks[t], random.Between(1-share, 1+share)
			if task.Work != nil {
				task.Work = new(scaled(*task.Work, factor))
			}
			task.Times = maps.Clone(task.Times)
			for machine, time := range task.Times {
				task.Times[machine] = scaled(time, factor)
			}
		}
		for e := range w.Edges {
			w.Edges[e].Data = scaled(w.Edges[e].Data, random.Between(1-share, 1+share))
		}
	}
	return workflows
}

// scaled keeps figures fit for working by hand: whole ones stay whole, and others have three digits.
func scaled(value, factor float64) float64 {
	if value == math.Trunc(value) {
		return max(min(value, 1), math.Round(value*factor))
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value*factor, 'g', 3, 64), 64)
	return rounded
}
