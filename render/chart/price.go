package chart

import (
	"cmp"
	"fmt"
	"slices"

	"fogpath/core/model"
	"fogpath/core/study"
)

// PriceLine is what one algorithm pays at the deadlines tried so far.
type PriceLine struct {
	ID, Name string
	Style    int
	Prices   []study.Price
}

// OnShow is the algorithm and the deadline of the schedule in the player.
type OnShow struct {
	Algorithm string
	Deadline  *float64
}

// PriceOfTime is cost against deadline, above the lower bound. A point's ID is
// its algorithm's, a space, and its deadline.
func PriceOfTime(floors []study.Floor, lines []PriceLine, shown OnShow) Figure {
	f := Figure{Title: "Cost against deadline", XTitle: "Deadline (s)", YTitle: "Cost", FitY: true, Buttons: true}
	panel := Panel{XFrom: floors[0].Deadline, XTo: floors[len(floors)-1].Deadline, Rules: []Rule{}}
	if shown.Deadline != nil {
		panel.Rules = []Rule{{*shown.Deadline, "Deadline now: " + model.Seconds(*shown.Deadline)}}
	}
	for _, line := range lines {
		var points []Point
		for _, price := range slices.SortedFunc(slices.Values(line.Prices), func(a, b study.Price) int { return cmp.Compare(a.Deadline, b.Deadline) }) {
			if price.Lacks == "" {
				point := pricePoint(line, price)
				point.Chosen = line.ID == shown.Algorithm && shown.Deadline != nil && *shown.Deadline == price.Deadline
				points = append(points, point)
			}
		}
		f.Series, panel.Points = append(f.Series, Series{Name: line.Name, Style: line.Style}), append(panel.Points, points)
	}
	var bound []Point
	for _, floor := range floors {
		if floor.Impossible {
			f.Caption = "No schedule can meet a deadline of " + model.Seconds(floor.Deadline) + " or less."
		} else {
			bound = append(bound, Point{X: floor.Deadline, Y: floor.Cost})
		}
	}
	f.Series, panel.Points = append(f.Series, Series{Name: "Lower bound", Bound: true}), append(panel.Points, bound)
	f.Panels = []Panel{panel}
	return f
}

func pricePoint(line PriceLine, price study.Price) Point {
	text := fmt.Sprintf("%s, deadline %s: cost %s", line.Name, model.Seconds(price.Deadline), model.Number(price.Cost))
	if price.Missed {
		text += ", missed"
	}
	return Point{X: price.Deadline, Y: price.Cost, Missed: price.Missed, Text: text, ID: fmt.Sprintf("%s %v", line.ID, price.Deadline)}
}
