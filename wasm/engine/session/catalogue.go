package session

import (
	"fmt"

	"fogpath/core/algo"
	"fogpath/core/generate"
	"fogpath/core/scenario"
)

func init() {
	register("catalogue", catalogue)
	register("example", example)
}

type catalogueReply struct {
	Algorithms []algo.Algorithm   `json:"algorithms"`
	Examples   []scenario.Example `json:"examples"`
	Families   []generate.Family  `json:"families"`
	MaxTasks   int                `json:"maxTasks"`
}

func catalogue(*call, struct{}) (catalogueReply, error) {
	return catalogueReply{algo.Catalogue(), scenario.Examples(), generate.Families(), scenario.MaxTasks}, nil
}

// example opens an example; without an id, the first.
func example(_ *call, params struct{ ID string }) (opened, error) {
	for _, e := range scenario.Examples() {
		if e.ID == params.ID || params.ID == "" {
			return opened{Text: string(e.Text)}, nil
		}
	}
	return opened{}, fmt.Errorf("there is no example %q", params.ID)
}
