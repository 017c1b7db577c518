// Package edit changes a scenario as the forms and the canvas ask, and keeps
// every reference in it right. An edit is made whole, or refused.
package edit

import (
	"fmt"
	"slices"

	"fogpath/core/formats"
	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Verb is what an Op does.
type Verb string

const (
	// Add appends a row with sensible values, and then sets Values. A task
	// added with From waits for that task.
	Add Verb = "add"
	// Set gives fields of a row their Values. Setting "id" renames.
	Set Verb = "set"
	// Delete removes a row, with all that refers to it.
	Delete Verb = "delete"
	// Connect makes task To wait for task From.
	Connect Verb = "connect"
	// Disconnect removes the edge from task From to task To.
	Disconnect Verb = "disconnect"
	// Tick puts the name Text in a Field that lists names.
	Tick Verb = "tick"
	// Untick takes it out.
	Untick Verb = "untick"
	// Paste fills in the spreadsheet cells in Text, starting at a Field of a row.
	Paste Verb = "paste"
)

// Op is one edit.
type Op struct {
	Do    Verb  `json:"do"`
	Table Table `json:"table"`
	// Workflow holds the tasks or edges. It counts generated workflows one by
	// one, as the compiled problem does.
	Workflow int `json:"workflow"`
	Row      int `json:"row"`
	// Values are as a user types them, by JSON field name; an empty one clears
	// its field. An entry of a map is named like "times.vm".
	Values map[string]string `json:"values"`
	From   *int              `json:"from"`
	To     *int              `json:"to"`
	Field  string            `json:"field"`
	Text   string            `json:"text"`
}

// Edited is the outcome of an edit.
type Edited struct {
	Scenario *scenario.Scenario
	// Problem is nil if faults that the scenario already had remain.
	Problem *model.Problem
	// Row is the one that was added or changed.
	Row int
	// Notes say what else had to change.
	Notes []string
}

// Refused says why an edit was not made.
type Refused struct {
	Message string `json:"message"`
	// Cycle lists the tasks of the cycle that an edge would close, in order.
	Cycle []int `json:"cycle,omitempty"`
}

func (r *Refused) Error() string { return r.Message }

func refuse(format string, args ...any) error {
	return &Refused{Message: fmt.Sprintf(format, args...)}
}

// editor works on a copy. Its lists are its own; what their items point to is
// shared with the original, and so is replaced rather than changed.
type editor struct {
	*scenario.Scenario
	// workflow is the one whose tasks or edges are being edited.
	workflow *scenario.Workflow
	number   func(string) (float64, error)
	notes    []string
}

// Apply returns the scenario after an edit, and leaves s as it was. An edit that
// would add a fault is refused; a scenario that has faults can still be mended.
// Every error is *Refused.
func Apply(s *scenario.Scenario, op Op) (*Edited, error) {
	e := &editor{Scenario: copyOf(s), number: formats.TypedNumber}
	if op.Do == Connect || op.Do == Disconnect {
		op.Table = Edges
	}
	if err := e.open(op.Table, op.Workflow); err != nil {
		return nil, err
	}
	row, err := e.apply(op)
	if err != nil {
		return nil, err
	}
	problem, err := e.Compile()
	if op.Table != Links && lacksLinks(err) {
		e.coverPairs(typicalLink)
		e.note("Links were added between sites that data can now cross.")
		problem, err = e.Compile()
	}
	if err != nil {
		_, before := s.Compile()
		if fault, added := addedFault(faultsOf(before), faultsOf(err)); added && op.Do == Paste {
			// Among many cells, the message alone would not say which.
			return nil, refuse("%v", fault)
		} else if added {
			return nil, &Refused{Message: fault.Message}
		}
	}
	return &Edited{Scenario: e.Scenario, Problem: problem, Row: row, Notes: e.notes}, nil
}

func (e *editor) apply(op Op) (row int, err error) {
	switch op.Do {
	case Add:
		return e.add(op)
	case Set:
		return op.Row, e.setAll(op.Table, op.Row, op.Values)
	case Delete:
		return op.Row, e.delete(op.Table, op.Row)
	case Connect:
		return e.connect(op.From, op.To)
	case Disconnect:
		return e.disconnect(op.From, op.To)
	case Tick, Untick:
		return op.Row, e.tick(op)
	case Paste:
		return op.Row, e.paste(op)
	}
	return 0, refuse("there is no edit named %q", op.Do)
}

func (e *editor) add(op Op) (int, error) {
	if err := e.appendRow(op.Table, op.Values); err != nil {
		return 0, err
	}
	row := e.rows(op.Table).Len() - 1
	if op.Table.holdsTasks() && op.From != nil {
		if _, err := e.connect(op.From, &row); err != nil {
			return 0, err
		}
	}
	return row, e.setAll(op.Table, row, op.Values)
}

// appendRow adds a row that suits the values it is about to be given.
func (e *editor) appendRow(table Table, values map[string]string) error {
	switch table {
	case Workflows:
		e.addWorkflow()
	case Tasks, Times, Costs:
		e.addTask()
	case Edges:
		return e.addEdge(values)
	case Sites:
		e.addSite(values["tier"])
	case Machines:
		e.addMachine(values["site"])
	case Links:
		return e.addLink(values)
	case Events:
		return e.addEvent()
	default:
		return refuse("nothing can be added to the %s", table)
	}
	return nil
}

func (e *editor) delete(table Table, row int) error {
	if _, err := e.item(table, row); err != nil {
		return err
	}
	switch table {
	case Workflows:
		e.deleteWorkflow(row)
	case Tasks, Times, Costs:
		e.deleteTask(row)
	case Edges:
		e.workflow.Edges = slices.Delete(e.workflow.Edges, row, row+1)
	case Sites:
		return e.deleteSite(row)
	case Machines:
		return e.deleteMachines(func(i int, _ *scenario.Machine) bool { return i == row })
	case Links:
		e.Platform.Links = slices.Delete(e.Platform.Links, row, row+1)
	case Events:
		e.Platform.Events = slices.Delete(e.Platform.Events, row, row+1)
	default:
		return refuse("the %s cannot be deleted", table)
	}
	return nil
}

func (e *editor) note(sentence string) {
	if !slices.Contains(e.notes, sentence) {
		e.notes = append(e.notes, sentence)
	}
}

func faultsOf(err error) scenario.Faults { return scenario.Located(err, nil) }

// addedFault goes by the number of faults, since a rename rewords those that remain.
func addedFault(before, after scenario.Faults) (scenario.Fault, bool) {
	isNew := func(fault scenario.Fault) bool { return !slices.Contains(before, fault) }
	return after[max(0, slices.IndexFunc(after, isNew))], len(after) > len(before)
}
