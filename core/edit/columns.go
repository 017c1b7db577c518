package edit

import (
	"reflect"
	"slices"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Control is how a field is filled in.
type Control string

// The controls. Word is one of a few Choices; One and Several are names from the Among lists.
const (
	Text    Control = "text"
	Lines   Control = "lines"
	Number  Control = "number"
	Word    Control = "word"
	One     Control = "one"
	Several Control = "several"
)

// Field describes a column of a table, or a line of the form for one row.
type Field struct {
	Name    string  `json:"name"`
	Label   string  `json:"label"`
	Unit    string  `json:"unit,omitempty"`
	Control Control `json:"control"`
	// Empty is what an empty field stands for. A name that has one is optional.
	Empty   string   `json:"empty,omitempty"`
	Help    string   `json:"help"`
	Choices []string `json:"choices,omitempty"`
	Among   []Table  `json:"among,omitempty"`
	// Locked says that an exercise keeps it as it is.
	Locked bool `json:"locked,omitempty"`
}

func number(name, label, unit, empty string) Field {
	return Field{Name: name, Label: label, Unit: unit, Control: Number, Empty: empty}
}

func reference(name, label, empty string, among ...Table) Field {
	return Field{Name: name, Label: label, Control: One, Empty: empty, Among: among}
}

// layout is a table's columns, and the fields that only the chosen row shows.
type layout struct{ columns, details []Field }

var (
	nameField = Field{Name: "id", Label: "Name", Control: Text}
	workField = number("work", "Work", "s", "none")
	linkSpeed = []Field{number("bandwidth", "Bandwidth", "MB/s", "default"), number("latency", "Latency", "s", "default")}
)

var layouts = map[Table]layout{
	Scenario: {details: []Field{
		{Name: "name", Label: "Title", Control: Text}, number("seed", "Seed", "", "0"), {Name: "notes", Label: "Notes", Control: Lines},
	}},
	Workflows: {
		[]Field{nameField, number("arrival", "Arrival", "s", "0"), number("deadline", "Deadline", "s", "none")},
		[]Field{number("budget", "Budget", "", "no limit"), reference("origin", "Origin", "none", Sites)},
	},
	Tasks: {
		[]Field{nameField, workField, {Name: after, Label: "Waits for", Control: Several, Empty: "nothing", Among: []Table{Tasks}, Help: "The tasks that must finish first."}},
		[]Field{
			{Name: "only", Label: "Runs only on", Control: Several, Empty: "anywhere", Among: []Table{Tiers, Sites, Machines}},
			{Name: "kind", Label: "Kind", Control: Text}, number("input", "Input", "MB", "0"), number("memory", "Memory", "MB", "0"), number("disk", "Disk", "MB", "0"),
		},
	},
	Times: {[]Field{nameField}, []Field{workField}},
	Costs: {columns: []Field{nameField}},
	Edges: {columns: []Field{reference("from", "From", "", Tasks), reference("to", "To", "", Tasks), number("data", "Data", "MB", "0")}},
	Platform: {details: []Field{
		number("bandwidth", "Bandwidth", "MB/s", "1"), number("latency", "Latency", "s", "0"),
	}},
	Sites: {
		[]Field{nameField, {Name: "tier", Label: "Tier", Control: Word, Choices: model.TierNames}},
		append([]Field{number("x", "Position x", "", "0"), number("y", "Position y", "", "0")}, linkSpeed...),
	},
	Machines: {
		[]Field{nameField, reference("site", "Site", "", Sites), number("speed", "Speed", "", "1"), number("count", "Count", "", "1"), number("price", "Price", "", "0")},
		[]Field{
			{Name: "billing", Label: "Billing", Control: Word, Choices: model.BillingNames, Empty: model.Lease.String()},
			number("interval", "Interval", "s", "3600"), number("boot", "Boot", "s", "0"),
			number("memory", "Memory", "MB", "no limit"), number("disk", "Disk", "MB", "no limit"),
			number("busyWatts", "Busy power", "W", "0"), number("idleWatts", "Idle power", "W", "0"),
			number("failRate", "Failure rate", "per s", "0"), number("tolerance", "Fault tolerance", "", "1"), number("availability", "Availability", "", "1"),
		},
	},
	Links: {
		append([]Field{reference("from", "From", "", Tiers, Sites), reference("to", "To", "", Tiers, Sites)}, linkSpeed...),
		[]Field{number("price", "Price", "per GB", "0")},
	},
	Events: {columns: []Field{
		number("at", "Time", "s", "0"), {Name: "type", Label: "Event", Control: Word, Choices: []string{"join", "leave", "fail"}},
		{Name: target, Label: "Target", Control: One, Among: []Table{Machines, Sites}, Help: "A machine, or every machine at a site."},
		number("instance", "Instance", "", "all"),
	}},
}

// layout has the help of the document's own types, and for a matrix a column for each machine.
func (e *editor) layout(table Table) layout {
	rowType := e.rows(table).Type().Elem()
	if rowType.Kind() == reflect.Pointer {
		rowType = rowType.Elem()
	}
	l := layout{withHelp(layouts[table].columns, rowType), withHelp(layouts[table].details, rowType)}
	if table.isMatrix() {
		for _, m := range e.machines() {
			if table == Times || m.Billing == model.Service.String() {
				l.columns = append(l.columns, matrixColumn(table, m.ID))
			}
		}
	}
	return l
}

func matrixColumn(table Table, machine string) Field {
	column := number(string(table)+"."+machine, machine, "", "")
	if column.Help = "The task's price on this machine."; table == Times {
		column.Help = "The task's seconds on this machine, in place of its work over the speed."
	}
	return column
}

func withHelp(fields []Field, rowType reflect.Type) []Field {
	helped := append([]Field{}, fields...)
	for field := range rowType.Fields() {
		if i := slices.IndexFunc(helped, func(f Field) bool { return f.Name == jsonName(field) }); i >= 0 && helped[i].Help == "" {
			helped[i].Help = strings.ReplaceAll(field.Tag.Get("help"), "Absent:", "Empty:")
		}
	}
	return helped
}

// machines is for reading: it leaves a preset as it is.
func (e *editor) machines() []scenario.Machine {
	hardware, err := hardwareOf(e.Scenario)
	if err != nil {
		return nil
	}
	return hardware.Machines
}
