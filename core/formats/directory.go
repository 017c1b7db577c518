package formats

import (
	"fmt"

	"fogpath/core/scenario"
)

// directory finds the things of one kind by id.
type directory struct {
	what string
	ids  []string
	at   map[string]int
}

func (d *directory) add(id string) {
	if d.at == nil {
		d.at = map[string]int{}
	}
	d.at[id], d.ids = len(d.ids), append(d.ids, id)
}

func (d *directory) find(id string) (int, error) {
	if at, known := d.at[id]; known {
		return at, nil
	}
	if id == "" {
		return 0, fmt.Errorf("no %s is named", d.what)
	}
	return 0, fmt.Errorf("unknown %s %s%s", d.what, quoted(id), scenario.Suggest(id, d.ids))
}
