package algo_test

import (
	"fmt"
	"testing"

	"fogpath/core/algo"
	"fogpath/core/internal/arbitrary"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

func timeAlgorithm(b *testing.B, id string, problem *model.Problem) {
	algorithm, err := algo.Find(id)
	request := algo.Request{Problem: problem, Settings: algorithm.Defaults()}
	for err == nil && b.Loop() {
		_, err = algorithm.Run(request)
	}
	if err != nil {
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

// BenchmarkPublished uses five unlimited server types, and three times HEFT's makespan as the deadline.
func BenchmarkPublished(b *testing.B) {
	for _, family := range []string{"montage", "epigenomics", "random"} {
		for _, size := range []int{1000, 10_000} {
			s := scenario.Generated(scenario.Generate{Family: family, Size: size, Seed: 1})
			s.Platform = &scenario.Platform{Preset: "ddep"}
			problem := arbitrary.Problem(b, s)
			problem.Workflows[0].Deadline = 3 * solveProblem(b, "heft", problem, nil).report.Makespan
			for _, a := range algo.Catalogue() {
				if a.Group != algo.Search {
					b.Run(fmt.Sprintf("%s-%d/%s", family, size, a.ID), func(b *testing.B) { timeAlgorithm(b, a.ID, problem) })
				}
			}
		}
	}
}
