package engine

import (
	"errors"
	"iter"

	"fogpath/core/bound"
	"fogpath/core/formats"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// Comparison is one algorithm's row in a comparison.
type Comparison struct {
	Algorithm string `json:"algorithm"`
	Name      string `json:"name"`
	// Lacks, when set, says why the algorithm does not apply. There are no figures then.
	Lacks    string        `json:"lacks,omitempty"`
	Status   verify.Status `json:"status,omitempty"`
	Headline string        `json:"headline,omitempty"`
	Quality  Quality       `json:"quality,omitzero"`
	Tally
	Figures
	// MeanWaiting and MeanResponse are over the workflows that completed, if any did.
	MeanWaiting  *float64 `json:"meanWaiting,omitempty"`
	MeanResponse *float64 `json:"meanResponse,omitempty"`
	// NonDominated is set by MarkNonDominated.
	NonDominated bool `json:"nonDominated"`
}

// Compare runs every algorithm of the catalogue, one for each row asked for.
// Each keeps those of the scenario's options that it takes.
func Compare(s *scenario.Scenario, problem *model.Problem, options Options) iter.Seq2[Comparison, error] {
	return func(yield func(Comparison, error) bool) {
		bounds := bound.Of(problem)
		for _, algorithm := range Algorithms(s) {
			row := Comparison{Algorithm: algorithm.ID, Name: algorithm.Name}
			run, err := ScheduleWith(algorithm.ID, s, problem, options)
			if algorithm.ID == scenario.Manual {
				err = uncomparable(run, err)
			}
			if lack, lacks := errors.AsType[plan.Lack](err); lacks {
				row.Lacks, err = string(lack), nil
			} else if err == nil {
				run.proven = &bounds
				row.Tally, row.Figures, row.Headline = run.Tally(), run.Figures(), run.Headline()
				row.Status, row.Quality = row.Tally.Status(), run.Quality()
				if m := &run.Report.Metrics; m.Waiting != nil {
					row.MeanWaiting, row.MeanResponse = new(m.Waiting.Mean), new(m.Response.Mean)
				}
			}
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

// ScheduleWith is Schedule under another algorithm. The scenario stays as it is.
func ScheduleWith(algorithm string, s *scenario.Scenario, problem *model.Problem, options Options) (*Run, error) {
	variant := *s
	if err := (Overrides{Algorithm: algorithm}).Apply(&variant); err != nil {
		return nil, err
	}
	return Schedule(&variant, problem, options)
}

// MarkNonDominated marks the rows that no other beats on time or cost without
// losing on the other. A run that drops more workflows beats nothing, as
// dropping work flatters both, and one that runs nothing at all is never marked.
func MarkNonDominated(rows []Comparison) {
	for i := range rows {
		row := &rows[i]
		row.NonDominated = row.Lacks == "" && (row.Dropped == 0 || row.Makespan > 0)
		for _, other := range rows {
			time, cost := model.Compare(other.Makespan, row.Makespan), model.Compare(other.Cost, row.Cost)
			if other.Lacks == "" && other.Dropped <= row.Dropped && time <= 0 && cost <= 0 && time+cost < 0 {
				row.NonDominated = false
			}
		}
	}
}

// ComparisonCSV is the rows for a spreadsheet.
func ComparisonCSV(rows []Comparison) []byte {
	var table formats.CSV
	header := []any{
		"algorithm", "status", "makespan", "cost", "onTime", "late", "dropped", "meanWaiting", "meanResponse",
		"instancesUsed", "utilisation", "energy", "seconds", "nonDominated", "lacks",
	}
	table.Row(header...)
	for _, r := range rows {
		cells := make([]any, len(header))
		cells[0], cells[len(cells)-1] = r.Algorithm, r.Lacks
		if r.Lacks == "" {
			copy(cells[1:], []any{
				string(r.Status), r.Makespan, r.Cost, r.OnTime, r.Late, r.Dropped, orBlank(r.MeanWaiting), orBlank(r.MeanResponse),
				r.InstancesUsed, r.Utilisation, r.Energy, r.Seconds, r.NonDominated,
			})
		}
		table.Row(cells...)
	}
	return table.Bytes()
}

func orBlank(value *float64) any {
	if value == nil {
		return nil
	}
	return *value
}
