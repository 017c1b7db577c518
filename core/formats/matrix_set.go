package formats

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// matrixSet is the three files of the heft and peft packages, each in its role.
type matrixSet struct{ connectivity, times, bandwidth *matrix }

func (m *matrix) isNamed(words ...string) bool {
	name := strings.ToLower(stem(m.file))
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

// readMatrices makes one workflow, with its hardware, from all the matrices given.
func readMatrices(all []*matrix) (part, error) {
	d := newDraft("three CSV matrices")
	// A power matrix has the shape of the times, so only its name gives it away.
	if i := slices.IndexFunc(all, func(m *matrix) bool { return strings.HasSuffix(strings.ToLower(stem(m.file)), "power") }); i >= 0 {
		d.note("%s is left out: it holds power, not times.", all[i].file)
		all = slices.Delete(all, i, i+1)
	}
	set, err := assignRoles(all)
	if err != nil {
		return part{}, err
	}
	d.note("%s gives the edges, %s the run times and %s the bandwidths. Times are taken as seconds, and data as MB.",
		label(set.connectivity.file), label(set.times.file), label(set.bandwidth.file))
	if err := set.readHardware(d); err != nil {
		return part{}, inFile(set.times.file, err)
	}
	if err := set.readGraph(d); err != nil {
		return part{}, inFile(set.connectivity.file, err)
	}
	if err := set.readTimes(d); err != nil {
		return part{}, inFile(set.times.file, err)
	}
	name := strings.Replace(set.connectivity.file, "_task_connectivity", "", 1)
	imported, err := d.finish(name)
	return part{stem(name), imported}, inFile(set.connectivity.file, err)
}

// assignRoles goes by shape. Where there are as many tasks as processors it
// goes on to the numbers, the labels and at last the files' names.
func assignRoles(all []*matrix) (matrixSet, error) {
	const needed = "the task connectivity (tasks by tasks), the run times (tasks by processors) and the bandwidths (processors by processors)"
	var shapes []string
	for _, m := range all {
		shapes = append(shapes, m.shape())
	}
	if len(all) != 3 {
		return matrixSet{}, fmt.Errorf("CSV matrices come three together: %s; here there are %d: %s. A task list would need a header such as id, duration, predecessors",
			needed, len(all), listed(shapes))
	}
	var sets []matrixSet
	for _, order := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		if set := (matrixSet{all[order[0]], all[order[1]], all[order[2]]}); set.fits() {
			sets = append(sets, set)
		}
	}
	if sets == nil {
		return matrixSet{}, fmt.Errorf("the matrices do not fit together as %s: %s", needed, listed(shapes))
	}
	for _, likely := range []func(matrixSet) bool{
		func(s matrixSet) bool { return s.connectivity.isOneWay() },
		func(s matrixSet) bool { return slices.Equal(s.bandwidth.rows, s.bandwidth.columns) },
		func(s matrixSet) bool { return s.bandwidth.hasEmptyDiagonal() },
		func(s matrixSet) bool { return s.connectivity.isNamed("connect", "edge", "dag") },
		func(s matrixSet) bool { return s.bandwidth.isNamed("bw", "bandwidth") },
	} {
		if len(sets) > 1 && slices.ContainsFunc(sets, likely) {
			sets = slices.DeleteFunc(sets, func(s matrixSet) bool { return !likely(s) })
		}
	}
	if len(sets) > 1 {
		return matrixSet{}, errors.New(`it is not clear which matrix is which; put "connectivity" and "bandwidth" in those files' names`)
	}
	return sets[0], nil
}

func (s matrixSet) fits() bool {
	return s.connectivity.isSquare() && s.bandwidth.isSquare() && s.connectivity.startup == nil && s.times.startup == nil &&
		len(s.times.rows) == len(s.connectivity.rows) && len(s.times.columns) == len(s.bandwidth.rows)
}

// isOneWay reports whether no two of a square matrix's rows send to each other.
func (m *matrix) isOneWay() bool {
	for row := range m.rows {
		for column := range row + 1 {
			if m.at(row, column) > 0 && m.at(column, row) > 0 {
				return false
			}
		}
	}
	return true
}

func (m *matrix) hasEmptyDiagonal() bool {
	return !slices.ContainsFunc(model.Indexes(len(m.rows)), func(i int) bool { return m.at(i, i) > 0 })
}

func (s matrixSet) readGraph(d *draft) error {
	for _, id := range s.connectivity.rows {
		if _, err := d.addTask(id); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(s.connectivity.values, math.IsNaN) {
		d.note("A connectivity cell without a finite number is taken as no edge.")
	}
	columns := align(s.connectivity.rows, s.connectivity.columns)
	for from := range d.tasks {
		for to, column := range columns {
			if data := s.connectivity.at(from, column); data > 0 {
				if err := d.connect(from, to, data); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s matrixSet) readTimes(d *draft) error {
	for t, row := range align(s.connectivity.rows, s.times.rows) {
		times := make(map[string]float64, len(s.times.columns))
		for m, machine := range d.platform.Machines {
			if time := s.times.at(row, m); !math.IsNaN(time) {
				times[machine.ID] = time
			}
		}
		if len(times) == 0 {
			return fmt.Errorf("task %s has no run time on any processor", quoted(s.times.rows[row]))
		}
		d.tasks[t].Times = times
	}
	if slices.ContainsFunc(s.times.values, math.IsNaN) {
		d.note("Where a run time is empty, that processor cannot run the task.")
	}
	return nil
}

func (s matrixSet) readHardware(d *draft) error {
	hardware, err := newNetwork(s.times.columns)
	if err != nil {
		return err
	}
	rows, columns := align(s.times.columns, s.bandwidth.rows), align(s.times.columns, s.bandwidth.columns)
	hasFree, hasMirrored := false, false
	d.platform = hardware.platform(func(from, to int) route {
		r := route{bandwidth: scenario.MaxAmount}
		bandwidth := s.bandwidth.at(rows[from], columns[to])
		if math.IsNaN(bandwidth) {
			bandwidth, hasMirrored = s.bandwidth.at(rows[to], columns[from]), true
		}
		if bandwidth > 0 {
			r.bandwidth = asRate(bandwidth)
		} else {
			hasFree = true
		}
		if s.bandwidth.startup != nil && s.bandwidth.startup[columns[from]] > 0 {
			r.latency = s.bandwidth.startup[columns[from]]
		}
		return r
	})
	if hasMirrored {
		d.note("An empty bandwidth is taken to be that of the other direction.")
	}
	if hasFree {
		d.note("A bandwidth of 0 between two processors is taken as a free transfer, as the heft package does.")
	}
	if s.bandwidth.startup != nil {
		d.note("The Startup row is each sending processor's latency.")
	}
	return nil
}
