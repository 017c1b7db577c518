package edit

import (
	"slices"
	"strconv"
	"strings"

	"fogpath/core/model"
	"fogpath/core/scenario"
)

// Lists of names that are not tables of the document.
const (
	Tiers Table = "tiers"
	// EachWorkflow has generated workflows one by one, as Op.Workflow counts them.
	EachWorkflow Table = "each-workflow"
)

// mostChoices is how many names are offered at a time.
const mostChoices = 50

// Search asks for the names in some lists that hold Filter. With a Field, it is
// for that field of a row, whose present names are then marked.
type Search struct {
	Among    []Table `json:"among"`
	Filter   string  `json:"filter"`
	Workflow int     `json:"workflow"`
	// Entry, if set, stands for Workflow: it is a position in the document's list.
	Entry *int   `json:"entry"`
	Table Table  `json:"table"`
	Row   int    `json:"row"`
	Field string `json:"field"`
}

// Choice is a name, with its list and its place there.
type Choice struct {
	Name   string `json:"name"`
	List   Table  `json:"list"`
	Index  int    `json:"index"`
	Chosen bool   `json:"chosen"`
}

// Choices are the first of the names that match.
type Choices struct {
	Choices []Choice `json:"choices"`
	Matches int      `json:"matches"`
}

// Find answers a Search. When there are too many to offer, an exact match and
// the names already chosen come first.
func Find(s *scenario.Scenario, search Search) (*Choices, error) {
	e, filter := &editor{Scenario: new(*s)}, strings.ToLower(strings.TrimSpace(search.Filter))
	if search.Entry != nil {
		search.Workflow = 0
		for i := range min(*search.Entry, len(s.Workflows)) {
			search.Workflow += workflowsIn(&s.Workflows[i])
		}
	}
	chosen, err := e.chosenNames(search)
	if err != nil {
		return nil, err
	}
	matches := []Choice{}
	for _, list := range search.Among {
		names, err := e.names(list, search.Workflow)
		if err != nil {
			return nil, err
		}
		for i, name := range names {
			isSelf := search.Field == after && i == search.Row
			if !isSelf && strings.Contains(strings.ToLower(name), filter) {
				matches = append(matches, Choice{name, list, i, chosen[name]})
			}
		}
	}
	if len(matches) > mostChoices {
		rank := func(c Choice) int {
			return slices.Index([]bool{strings.EqualFold(c.Name, filter), c.Chosen, true}, true)
		}
		slices.SortStableFunc(matches, func(a, b Choice) int { return rank(a) - rank(b) })
	}
	return &Choices{matches[:min(len(matches), mostChoices)], len(matches)}, nil
}

func (e *editor) chosenNames(search Search) (map[string]bool, error) {
	chosen := map[string]bool{}
	if search.Field == "" {
		return chosen, nil
	}
	if err := e.open(search.Table, search.Workflow); err != nil {
		return nil, err
	}
	names, err := e.namesIn(search.Table, search.Row, search.Field)
	for _, name := range names {
		chosen[name] = true
	}
	return chosen, err
}

// namesIn lists the names that a field holds.
func (e *editor) namesIn(table Table, row int, field string) ([]string, error) {
	item, err := e.item(table, row)
	switch {
	case err != nil:
		return nil, err
	case table == Tasks && field == after:
		return e.parentsByTask()[read(item, "id")], nil
	case table == Tasks:
		return splitNames(read(item, field))
	case field == target:
		return []string{read(item, "machine"), read(item, "site")}, nil
	}
	return []string{read(item, field)}, nil
}

func (e *editor) names(list Table, workflow int) (names []string, err error) {
	switch list {
	case Tiers:
		return model.TierNames, nil
	case EachWorkflow:
		for i := range e.Workflows {
			names = append(names, workflowNames(&e.Workflows[i], e.Workflows[i].ID)...)
		}
		return names, nil
	}
	if err := e.open(list, workflow); err != nil {
		return nil, err
	}
	for row := range e.rows(list).Len() {
		names = append(names, e.title(list, row))
	}
	return names, nil
}

// workflowNames are those of an entry's workflows, if its id were the given one.
func workflowNames(entry *scenario.Workflow, id string) []string {
	if entry.Generate == nil || entry.Generate.Count == nil {
		return []string{id}
	}
	names := make([]string, workflowsIn(entry))
	for n := range names {
		if id != "" {
			names[n] = id + "-" + strconv.Itoa(n+1)
		}
	}
	return names
}

// tick puts a name in a task's list, or takes it out.
func (e *editor) tick(op Op) error {
	names, err := e.namesIn(op.Table, op.Row, op.Field)
	if err != nil {
		return err
	}
	if names = replaced(names, op.Text, ""); op.Do == Tick {
		names = append(names, op.Text)
	}
	return e.setAll(op.Table, op.Row, map[string]string{op.Field: joinNames(names)})
}
