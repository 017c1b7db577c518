package formats

import (
	"fmt"

	"fogpath/core/scenario"
)

// mostEntries bounds a file's objects, elements, statements or lines, empty
// ones included. A real file of the most tasks and edges has far fewer.
const mostEntries = 3 * scenario.MaxEdges

var (
	errTooLarge     = fmt.Errorf("the input is over the limit of %d MB", scenario.MaxBytes/1_000_000)
	errTooDeep      = fmt.Errorf("the nesting is over the limit of %d levels", scenario.MaxNesting)
	errTooManyTasks = fmt.Errorf("there are more tasks than the limit of %d", scenario.MaxTasks)
	errTooManyEdges = fmt.Errorf("there are more edges than the limit of %d", scenario.MaxEdges)
)

func tooManyEntries(what string) error {
	return fmt.Errorf("there are more %s than the limit of %d", what, mostEntries)
}
