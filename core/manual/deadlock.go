package manual

import (
	"fmt"
	"strings"

	"fogpath/core/model"
)

// deadlock names the waits of a cycle. A stretch of one lane counts as one wait.
func (b *Board) deadlock(cycle []int, seats []seat) error {
	const mostNamed = 6
	queued := func(i int) bool {
		from, to := seats[cycle[i%len(cycle)]], seats[cycle[(i+1)%len(cycle)]]
		return from.lane != nil && from.lane == to.lane && to.index == from.index+1 && b.machine(from.lane.Machine).Billing != model.Service
	}
	name := func(i int) string { return b.TaskName(b.ref(cycle[i%len(cycle)])) }
	start := 0
	for !queued(start) || queued(start+len(cycle)-1) {
		start++
	}
	var waits []string
	for i, end := start, start+len(cycle); i < end && len(waits) <= mostNamed; {
		from := i
		for i++; i < end && queued(i) == queued(from); {
			i++
		}
		switch {
		case len(waits) == mostNamed:
			waits = append(waits, "so on")
		case queued(from):
			waits = append(waits, fmt.Sprintf("%s would run before %s on %s", name(from), name(i), b.LaneName(seats[cycle[from%len(cycle)]].lane)))
		case i == from+1:
			waits = append(waits, fmt.Sprintf("%s needs the result of %s", name(i), name(from)))
		default:
			waits = append(waits, fmt.Sprintf("%s depends on %s through %s", name(i), name(from), name(i-1)))
		}
	}
	last := len(waits) - 1
	return fmt.Errorf("%s, but %s, so they would wait for each other for ever", strings.Join(waits[:last], ", "), waits[last])
}
