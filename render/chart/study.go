package chart

import (
	"fmt"
	"strconv"

	"fogpath/core/model"
	"fogpath/core/study"
)

// PaperWidth is the width of a saved figure: five panels side by side.
const PaperWidth = 1150

const successRate = "successRate"

// Named is a figure with a name that suits a file.
type Named struct {
	ID string
	Figure
}

// OfStudy is a figure for each metric, and a histogram for each that has a
// time for every workflow. A point's ID is its cell.
func OfStudy(r *study.Results, width float64) (figures []Named) {
	for _, metric := range r.Metrics {
		figures = append(figures, Named{metric.ID, means(r, metric, width)})
		if metric.PerWorkflow() {
			figures = append(figures, Named{metric.ID + "-histogram", histograms(r, metric, width)})
		}
	}
	return figures
}

// studyFigure has a panel for each workload on each platform.
func studyFigure(r *study.Results, width float64, panelOf func(workload, platform int) Panel) Figure {
	f := Figure{Width: width, Caption: "Means over seeds. Whiskers are 95% confidence intervals."}
	if r.Done < r.Runs() {
		f.Caption += fmt.Sprintf(" So far: %d of %d runs.", r.Done, r.Runs())
	}
	for style, name := range r.Algorithms {
		f.Series = append(f.Series, Series{Name: name, Style: style})
	}
	for platform, hardware := range r.Platforms {
		for workload, name := range r.Workloads {
			panel := panelOf(workload, platform)
			if panel.Title = name; len(r.Platforms) > 1 {
				panel.Title += " on " + hardware
			}
			f.Panels = append(f.Panels, panel)
		}
	}
	return f
}

// means draws lines along the deadlines, or bars where there is just one.
func means(r *study.Results, metric study.Metric, width float64) Figure {
	deadlines, bars := r.DeadlineValues(), len(r.Deadlines) == 1
	f := studyFigure(r, width, func(workload, platform int) Panel {
		panel := Panel{Points: make([][]Point, len(r.Algorithms)), XTo: 1, XTicks: []Tick{}}
		if metric.ID == successRate {
			panel.YTo = 100
		}
		for d, name := range r.Deadlines {
			x, at := 0.5, ""
			if !bars {
				x, at = deadlines[d], " at "+name
				panel.XTicks = append(panel.XTicks, Tick{x, name})
			}
			for a, algorithm := range r.Algorithms {
				cell := study.Cell{Workload: workload, Platform: platform, Deadline: d, Algorithm: a}
				if e := r.Estimate(cell, metric); e.N > 0 {
					text := fmt.Sprintf("%s%s: %s, from %s", algorithm, at, e, model.Counted(e.N, "run"))
					panel.Points[a] = append(panel.Points[a], Point{X: x, Y: e.Mean, Margin: e.Margin, Text: text, ID: strconv.Itoa(r.Index(cell))})
				}
			}
		}
		if !bars {
			first, last := deadlines[0], deadlines[len(deadlines)-1]
			panel.XFrom, panel.XTo = first-(last-first)/12, last+(last-first)/12
		}
		return panel
	})
	f.Title, f.YTitle, f.Bars, f.LogY = metric.Name, metric.Title(), bars, metric.Clocked
	if f.Caption = metric.Meaning + ". " + f.Caption; !bars {
		// On a steep line a shift sideways would read as a difference, so only the flat ones are staggered.
		f.XTitle, f.FitY, f.Stagger = r.DeadlineTitle(), true, metric.ID == successRate || metric.Clocked
	}
	if f.Stagger {
		f.Caption += " The lines are set slightly apart along the deadline axis."
	}
	return f
}

func histograms(r *study.Results, metric study.Metric, width float64) Figure {
	f := studyFigure(r, width, func(workload, platform int) Panel {
		binWidth, bins := r.Bins(workload, platform, metric)
		panel := Panel{Points: make([][]Point, len(r.Algorithms)), XTo: float64(bins)}
		for edge := range bins + 1 {
			panel.XTicks = append(panel.XTicks, Tick{float64(edge), tickLabel(float64(edge) * binWidth)})
		}
		for a, algorithm := range r.Algorithms {
			for bin, e := range r.Histogram(workload, platform, a, metric) {
				if e.Mean > 0 {
					text := fmt.Sprintf("%s, %s to %s s: %s%%", algorithm, panel.XTicks[bin].Label, panel.XTicks[bin+1].Label, e)
					panel.Points[a] = append(panel.Points[a], Point{X: float64(bin) + 0.5, Y: e.Mean, Margin: e.Margin, Text: text})
				}
			}
		}
		return panel
	})
	f.Title, f.XTitle, f.YTitle, f.Bars = metric.Name+", as a histogram", metric.Title(), "Completed workflows (%)", true
	return f
}
