package formats

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// listReader reads a spreadsheet's task list: id, duration, predecessors.
type listReader struct {
	*draft
	columns   taskColumns
	durations durations
	entries   []listEntry
	// byName finds a task by the name beside its id; None marks a name that several share.
	byName map[string]int
	// words counts those in the lists of predecessors and successors.
	words int
}

// mostWords leaves room for every edge to name a task by several words.
const mostWords = 4 * scenario.MaxEdges

// listEntry is a row, kept until all the ids that it may name are known.
type listEntry struct {
	line                                     int
	id, name, kind, predecessors, successors string
	duration                                 string
	// alone is a row of one cell, which may be a task, a section's title or a footnote.
	alone bool
}

func readTaskList(name string, t table, columns taskColumns) (*Imported, error) {
	r := listReader{draft: newDraft("a task list"), columns: columns, byName: map[string]int{}}
	r.missingWork = defaultWork
	r.durations = durations{unit: columns.unit, numbers: numbers{table: t, numeric: func(cells row) []string {
		amount, _ := splitUnit(cells.cell(columns.duration))
		return []string{amount}
	}}}
	for cells, err := range t.rows() {
		if err == nil && cells.line > columns.header.line {
			err = atLine(cells.line, r.collect(cells))
		}
		if err != nil {
			return nil, err
		}
	}
	r.dropRemarks()
	r.expect(len(r.entries), r.words)
	for _, entry := range r.entries {
		if err := r.declare(entry); err != nil {
			return nil, atLine(entry.line, err)
		}
	}
	for _, entry := range r.entries {
		if err := r.link(entry); err != nil {
			return nil, atLine(entry.line, err)
		}
	}
	r.accountForColumns()
	return r.finish(name)
}

func (r *listReader) collect(cells row) error {
	c := r.columns
	if cells.cell(c.id) == c.header.cell(c.id) && slices.Equal(cells.cells, c.header.cells) {
		return nil
	}
	if len(r.entries) > scenario.MaxTasks+headRows {
		return errTooManyTasks
	}
	entry := listEntry{
		line: cells.line, id: cells.cell(c.id), name: cells.cell(c.name), kind: cells.cell(c.kind), duration: cells.cell(c.duration),
		predecessors: cells.cell(c.predecessors), successors: cells.cell(c.successors),
	}
	if unit := unitNamed(strings.ToLower(strings.Trim(entry.duration, "()[]"))); unit != nil && len(r.entries) == 0 {
		r.durations.unit = unit
		return nil
	}
	entry.alone = cells.firstFilled() == len(cells.cells)-1 && entry.duration == "" && entry.predecessors == "" && entry.successors == ""
	if width := max(len(c.header.cells), c.predecessors+1); len(cells.cells) > width && !entry.alone {
		switch {
		case c.predecessors == width-1:
			// A list typed without quotes runs on into the next cells.
			entry.predecessors = strings.Join(cells.cells[c.predecessors:], ",")
		case r.durations.separator != '\t':
			return fmt.Errorf("the row has more cells than the header; put quotes around a cell that holds %q", r.durations.separator)
		}
	}
	r.entries = append(r.entries, entry)
	return cmp.Or(r.countWords(entry.predecessors), r.countWords(entry.successors))
}

// countWords refuses overlong lists before any of their names is looked up.
func (r *listReader) countWords(list string) error {
	for range strings.FieldsFuncSeq(list, func(c rune) bool { return endsItem(c) || endsWord(c) }) {
		if r.words++; r.words > mostWords {
			return errTooManyEdges
		}
	}
	return nil
}

func endsItem(c rune) bool { return strings.ContainsRune(",;|\n，；、،", c) }

func endsWord(c rune) bool { return isBlank(c) || c == '+' || c == '&' }

// dropRemarks leaves out the rows that are not tasks: a total, and, in a list
// with durations, a lone cell. Either is a task if another row names it.
func (r *listReader) dropRemarks() {
	isRemark := func(e listEntry) bool {
		isTotal := e.predecessors == "" && e.successors == "" && e.line > r.entries[0].line && isTotalLabel(cmp.Or(e.id, e.name))
		return isTotal || (e.alone && (e.id == "" || r.columns.duration >= 0))
	}
	remarks := map[string]bool{}
	for _, e := range r.entries {
		if isRemark(e) {
			remarks[e.id] = true
		}
	}
	if len(remarks) == 0 {
		return
	}
	for _, e := range r.entries {
		for _, list := range []string{e.predecessors, e.successors} {
			for _, id := range slices.Concat([]string{list}, listItems(list), strings.Fields(list)) {
				if id != "" {
					delete(remarks, id)
				}
			}
		}
	}
	var kept []listEntry
	var lines []string
	for _, e := range r.entries {
		if isRemark(e) && remarks[e.id] {
			lines = append(lines, fmt.Sprintf("line %d (%s)", e.line, quoted(cmp.Or(e.id, e.name, e.kind))))
		} else {
			kept = append(kept, e)
		}
	}
	if r.entries = kept; lines != nil {
		r.note("Left out as a title, remark or total: %s.", listed(lines))
	}
}

func isTotalLabel(cell string) bool {
	cell = strings.TrimSuffix(cell, ":")
	return strings.EqualFold(cell, "total") || strings.EqualFold(cell, "totals") || strings.EqualFold(cell, "grand total")
}

func (r *listReader) declare(entry listEntry) error {
	t, err := r.addTask(entry.id)
	if err != nil {
		return err
	}
	r.tasks[t].Kind = cmp.Or(entry.kind, entry.name)
	if _, shared := r.byName[entry.name]; shared {
		r.byName[entry.name] = model.None
	} else {
		r.byName[entry.name] = t
	}
	if isNothing(entry.duration) {
		return nil
	}
	seconds, err := r.durations.seconds(entry.duration)
	r.setWork(t, seconds)
	return err
}

func (r *listReader) link(entry listEntry) error {
	for _, parent := range r.named(entry.predecessors) {
		if err := r.connectIDs(parent, entry.id, 0); err != nil {
			return r.withHint(err, parent)
		}
	}
	for _, child := range r.named(entry.successors) {
		if err := r.connectIDs(entry.id, child, 0); err != nil {
			return r.withHint(err, child)
		}
	}
	return nil
}

// withHint explains the dependency types of project planners, which look like ids.
func (r *listReader) withHint(err error, item string) error {
	rest := strings.TrimLeft(item, "0123456789")
	if rest != item && len(rest) >= 2 && slices.Contains([]string{"FS", "SS", "FF", "SF"}, rest[:2]) && !errors.Is(err, errTooManyEdges) {
		return fmt.Errorf("the link %s cannot be modelled: only finish-to-start links without a lag can", quoted(item))
	}
	return err
}

// named splits a cell into ids. An id may itself hold commas or spaces, so the
// longest reading that names a task comes first.
func (r *listReader) named(cell string) (ids []string) {
	if id, known := r.resolve(cell); known {
		return []string{id}
	}
	if isNothing(cell) || cell == "0" {
		return nil
	}
	for _, item := range listItems(cell) {
		if id, known := r.resolve(item); known {
			ids = append(ids, id)
			continue
		}
		words := strings.FieldsFunc(item, endsWord)
		for i := range words {
			var known bool
			if words[i], known = r.resolve(words[i]); !known {
				words = []string{item}
				break
			}
		}
		ids = append(ids, words...)
	}
	return ids
}

func listItems(cell string) (items []string) {
	for item := range strings.FieldsFuncSeq(cell, endsItem) {
		if item = strings.TrimFunc(item, isBlank); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// resolve finds a task by its id or its name, also as a planner writes it (2FS)
// or a data frame does (['a'], 2.0).
func (r *listReader) resolve(item string) (id string, known bool) {
	if item == "" {
		return "", false
	}
	for _, form := range [...]string{item, strings.TrimSuffix(item, "FS"), strings.Trim(item, `[]'"`), strings.TrimSuffix(item, ".0")} {
		if _, known := r.taskAt[form]; known {
			return form, true
		}
		if t, known := r.byName[form]; known && form != "" && t != model.None {
			return r.tasks[t].ID, true
		}
	}
	return item, false
}

func (r *listReader) accountForColumns() {
	c := r.columns
	if c.header.line == 0 {
		r.note("There is no header, so the columns are taken as id, duration and predecessors.")
	}
	r.notes = append(r.notes, r.durations.account()...)
	if c.predecessors < 0 && c.successors < 0 {
		r.note("No column is headed \"predecessors\", so the tasks are independent.")
	} else {
		r.note("A task list has no sizes, so no edge carries data.")
	}
	if unread := c.unread(); unread != nil {
		r.note("Columns not read: %s.", listed(unread))
	}
}
