package formats

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// stgReader reads the Standard Task Graph format: a count, then a row of "id,
// time, number of predecessors" for each task. The predecessors follow on the
// row or, with communication costs, on a line each.
type stgReader struct {
	*draft
	declared []declaredEdge
	// awaited is how many "predecessor cost" lines the last task still needs.
	awaited int
}

// stgLines yields the fields of each line, without comments and empty lines.
func stgLines(text []byte) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		number := 0
		for line := range bytes.Lines(text) {
			number++
			line, _, _ = bytes.Cut(line, []byte("#"))
			var fields []string
			for field := range strings.FieldsFuncSeq(string(line), isBlank) {
				// No row can have more predecessors than there may be tasks.
				if fields = append(fields, field); len(fields) > 2*scenario.MaxTasks {
					break
				}
			}
			if fields != nil && !yield(number, fields) {
				return
			}
		}
	}
}

// isSTG looks for a count followed by the row of task 0 or 1, or for two such
// rows where the count has been cut off.
func isSTG(text []byte) bool {
	var lines [][]string
	for _, fields := range stgLines(opening(text)) {
		if lines = append(lines, fields); len(lines) == 2 {
			break
		}
	}
	if len(lines) < 2 || len(lines[1]) < 3 || !isWhole(lines[0][0]) || !isWhole(lines[1][0]) || !isWhole(lines[1][2]) {
		return false
	}
	if len(lines[0]) <= 2 {
		first, _ := strconv.Atoi(lines[1][0])
		return first <= 1
	}
	return lines[0][2] == strconv.Itoa(len(lines[0])-3) && lines[1][2] == strconv.Itoa(len(lines[1])-3)
}

func isWhole(text string) bool {
	_, err := strconv.ParseUint(text, 10, 31)
	return err == nil
}

// wholeNumbers reads ids and counts.
func wholeNumbers(fields ...string) ([]int, error) {
	values := make([]int, len(fields))
	for i, field := range fields {
		if !isWhole(field) {
			return nil, fmt.Errorf("STG has a whole number here, not %s", quoted(field))
		}
		values[i], _ = strconv.Atoi(field)
	}
	return values, nil
}

func readSTG(name string, text []byte) (*Imported, error) {
	r := stgReader{draft: newDraft("STG")}
	r.edgesAreTimes = true
	r.expect(lineAt(text, len(text)), 0)
	var header []int
	for line, fields := range stgLines(text) {
		var err error
		switch {
		case header == nil && len(r.tasks) == 0 && len(fields) <= 2:
			if header, err = wholeNumbers(fields...); err == nil && header[0] > scenario.MaxTasks {
				err = errTooManyTasks
			}
		case r.awaited > 0:
			err = r.predecessorLine(line, fields)
		default:
			err = r.taskLine(line, fields)
		}
		if err == nil && len(r.declared) > scenario.MaxEdges {
			err = errTooManyEdges
		}
		if err != nil {
			return nil, atLine(line, err)
		}
	}
	if r.awaited > 0 {
		return nil, errors.New("the file ends before its last task's predecessors do")
	}
	if err := r.checkHeader(header); err != nil {
		return nil, err
	}
	if err := r.connectAll(r.declared); err != nil {
		return nil, err
	}
	r.noteDummies()
	return r.finish(name)
}

func (r *stgReader) taskLine(line int, fields []string) error {
	if len(fields) < 3 {
		return errors.New("an STG row needs an id, a time and the number of predecessors")
	}
	time, ok := number(fields[1])
	if !ok {
		return notANumber("time", fields[1])
	}
	fields[1] = fields[0]
	values, err := wholeNumbers(fields[1:]...)
	if err != nil {
		return err
	}
	id, count, predecessors := strconv.Itoa(values[0]), values[1], values[2:]
	if len(predecessors) == 0 {
		r.awaited = count
	} else if len(predecessors) != count {
		return fmt.Errorf("task %s announces %s but lists %d; an STG row is id, time, count and predecessors, with no extra column",
			id, model.Counted(count, "predecessor"), len(predecessors))
	}
	task, err := r.addTask(id)
	if err != nil {
		return err
	}
	r.setWork(task, time)
	for _, predecessor := range predecessors {
		r.declared = append(r.declared, declaredEdge{from: strconv.Itoa(predecessor), to: id, line: line})
	}
	return nil
}

func (r *stgReader) predecessorLine(line int, fields []string) error {
	id := r.tasks[len(r.tasks)-1].ID
	if len(fields) != 2 {
		return fmt.Errorf("task %s still lacks %s; expected a line of predecessor and cost", id, model.Counted(r.awaited, "predecessor"))
	}
	predecessor, err := wholeNumbers(fields[0])
	if err != nil {
		return err
	}
	cost, ok := number(fields[1])
	if !ok {
		return notANumber("cost", fields[1])
	}
	r.awaited--
	r.declared = append(r.declared, declaredEdge{strconv.Itoa(predecessor[0]), id, cost, line})
	return nil
}

// checkHeader allows for the count including both dummies, one, or neither.
func (r *stgReader) checkHeader(header []int) error {
	if header == nil {
		r.note("The line with the number of tasks is missing, so the file may be incomplete.")
		return r.restoreEntry()
	}
	if rows := len(r.tasks); rows < header[0] || rows > header[0]+2 {
		return fmt.Errorf("the file announces %s but has %s", model.Counted(header[0], "task"), model.Counted(rows, "row"))
	}
	if len(header) == 2 {
		r.setProcessors(header[1], "file")
	}
	return nil
}

// restoreEntry adds the dummy 0 where it was cut off with the header.
func (r *stgReader) restoreEntry() error {
	_, declared := r.taskAt["0"]
	if declared || !slices.ContainsFunc(r.declared, func(edge declaredEdge) bool { return edge.from == "0" }) {
		return nil
	}
	task, err := r.addTask("0")
	if err == nil {
		r.setWork(task, 0)
		r.note("Task 0 has no row; it is taken as the dummy entry.")
	}
	return err
}

func (r *stgReader) noteDummies() {
	var dummies []string
	for _, task := range r.tasks {
		if *task.Work == 0 {
			dummies = append(dummies, task.ID)
		}
	}
	r.note("Times are taken as seconds.")
	if dummies != nil {
		r.note("Dummy tasks, which take no time, are kept and counted: %s.", listed(dummies))
	}
}
