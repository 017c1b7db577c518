package edit

import (
	"reflect"
	"strings"

	"fogpath/core/generate"
	"fogpath/core/scenario"
)

// recipePrefix starts the names of the fields that a generated workflow has besides.
const recipePrefix = "generate."

// recipeFields are the form of what generates a workflow, if anything does.
func recipeFields(recipe *scenario.Generate) []Field {
	if recipe == nil {
		return nil
	}
	family := Field{Name: "family", Label: "Family", Control: Word}
	for _, each := range generate.Families() {
		family.Choices = append(family.Choices, each.ID)
	}
	fields := []Field{family, number("size", "Tasks", "", "at random"), number("seed", "Seed", "", "0")}
	if recipe.Count != nil {
		fields = append(fields, number("count", "Workflows", "", "1"), number("rate", "Arrivals", "per s", "all at once"), Field{Name: "origins", Label: "Origins", Control: Text})
	}
	fields = withHelp(append(fields, number("deadlineFactor", "Deadline factor", "", "none")), reflect.TypeOf(*recipe))
	for i := range fields {
		fields[i].Name = recipePrefix + fields[i].Name
	}
	return fields
}

func (e *editor) setRecipe(row int, name, text string) error {
	w := &e.Workflows[row]
	if w.Generate == nil {
		return refuse("workflow %q is not generated", w.ID)
	}
	if len(e.Schedule) > 0 {
		e.followWorkflow(row, "")
		e.note("The workflow was generated anew, so none of its tasks is placed by hand.")
	}
	w.Generate = new(*w.Generate)
	return e.write(reflect.ValueOf(w.Generate).Elem(), strings.TrimPrefix(name, recipePrefix), text)
}
