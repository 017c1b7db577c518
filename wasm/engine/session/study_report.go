package session

import (
	"fmt"

	"fogpath/core/study"
	"fogpath/render/chart"
)

func init() {
	register("study-report", reportStudy)
	register("study-export", exportStudy)
}

// studyResults is the runs that the page's workers have done.
type studyResults struct {
	Records []study.Record
}

func (c *call) collect(given studyResults) (*study.Results, error) {
	plan, err := c.plan()
	if err != nil {
		return nil, err
	}
	return plan.Collect(given.Records)
}

type studyReportParams struct {
	studyResults
	// Width is the room for the charts, in CSS pixels.
	Width float64
}

type studyReport struct {
	Findings []study.Finding `json:"findings"`
	Skipped  []string        `json:"skipped"`
	Rows     []studyRow      `json:"rows"`
	Charts   []studyChart    `json:"charts"`
}

type studyRow struct {
	study.Row
	// Texts are the estimates, written out.
	Texts []string `json:"texts"`
}

type studyChart struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	SVG   string `json:"svg"`
}

func reportStudy(c *call, params studyReportParams) (studyReport, error) {
	results, err := c.collect(params.studyResults)
	if err != nil {
		return studyReport{}, err
	}
	return studyReport{
		Findings: results.Findings(), Skipped: results.Skipped(),
		Rows: mapped(results.Rows(), func(row study.Row) studyRow { return studyRow{row, mapped(row.Estimates, study.Estimate.String)} }),
		Charts: mapped(chart.OfStudy(results, params.Width), func(f chart.Named) studyChart {
			return studyChart{f.ID, f.Title, string(f.SVG())}
		}),
	}, nil
}

type studyExportParams struct {
	studyResults
	// What is "table", "runs" or a chart's id.
	What string
}

// exportStudy gives the very files that the command writes.
func exportStudy(c *call, params studyExportParams) (Blob, error) {
	results, err := c.collect(params.studyResults)
	if err != nil {
		return Blob{}, err
	}
	switch params.What {
	case "table":
		return c.attach(results.TableCSV()), nil
	case "runs":
		return c.attach(results.RunsCSV()), nil
	}
	for _, figure := range chart.OfStudy(results, chart.PaperWidth) {
		if figure.ID == params.What {
			return c.attach(figure.SVG()), nil
		}
	}
	return Blob{}, fmt.Errorf("the study has no chart %q", params.What)
}
