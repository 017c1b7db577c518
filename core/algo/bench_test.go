package algo_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"fogpath/core/algo"
	"fogpath/core/model"
	"fogpath/core/plan"
)

func timeAlgorithm(b *testing.B, id string, problem *model.Problem) {
	algorithm, err := algo.Find(id)
	request := algo.Request{Problem: problem, Settings: algorithm.Defaults()}
	for err == nil && b.Loop() {
		_, err = algorithm.Run(request)
	}
	if lack, unsuited := errors.AsType[plan.Lack](err); unsuited {
		b.Skip(lack)
	} else if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkHEFT sets HEFT beside the textbook one that the tests use as their oracle.
func BenchmarkHEFT(b *testing.B) {
	for _, family := range []string{"montage", "epigenomics", "ligo"} {
		for _, c := range [][2]int{{1000, 20}, {1000, 100}, {10_000, 100}} {
			problem, name := onSpreadMachines(b, family, c[0], 1, c[1]), fmt.Sprintf("%s-%d-on-%d", family, c[0], c[1])
			b.Run(name+"/fogpath", func(b *testing.B) { timeAlgorithm(b, "heft", problem) })
			b.Run(name+"/textbook", func(b *testing.B) {
				for b.Loop() {
					textbookHEFT(problem)
				}
			})
		}
	}
}

// quadratic algorithms are so in their papers too, and are not timed at 100,000 tasks.
var quadratic = []string{"min-min", "max-min", "ic-pcp", "ic-pcpd2", "sc-pcp", "cd-pcp", "dccp", "deadline-ddep"}

// BenchmarkPublished uses five unlimited server types, or 20 machines. The deadline is
// three times HEFT's makespan, and GRP-HEFT's budget half of HEFT's cost.
func BenchmarkPublished(b *testing.B) {
	for _, size := range []int{100, 1000, 10_000, 100_000} {
		for _, family := range []string{"montage", "epigenomics", "random"} {
			timePublished(b, fmt.Sprintf("%s-%d", family, size), generatedOn(b, family, size, "ddep"))
		}
		timePublished(b, fmt.Sprintf("montage-%d-on-20", size), onSpreadMachines(b, "montage", size, 1, 20))
	}
}

func timePublished(b *testing.B, name string, problem *model.Problem) {
	w, heft := problem.Workflows[0], solveProblem(b, "heft", problem, nil).report
	w.Deadline = 3 * heft.Makespan
	for _, a := range algo.Catalogue() {
		if a.Group == algo.Search || (len(w.Tasks) > 20_000 && slices.Contains(quadratic, a.ID)) {
			continue
		}
		if w.Budget = model.Inf; a.ID == "grp-heft" {
			w.Budget = heft.Cost / 2
		}
		b.Run(name+"/"+a.ID, func(b *testing.B) { timeAlgorithm(b, a.ID, problem) })
	}
}
