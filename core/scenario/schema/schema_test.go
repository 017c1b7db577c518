package schema

import (
	"slices"
	"testing"

	"github.com/goccy/go-json"

	"fogpath/core/scenario"
)

type node struct {
	Description string
	Required    []string
	Enum        []string
	OneOf       []node
	Properties  map[string]node
	Defs        map[string]node `json:"$defs"`
}

func TestSchemaDescribesEveryField(t *testing.T) {
	var root node
	if err := json.Unmarshal(JSON(), &root); err != nil {
		t.Fatal(err)
	}
	root.Defs["Scenario"] = node{Properties: root.Properties}
	for name, object := range root.Defs {
		for field, property := range object.Properties {
			if property.Description == "" {
				t.Errorf("%s.%s has no description", name, field)
			}
		}
	}
	if !slices.Equal(root.Defs["Edge"].Required, []string{"from", "to"}) || len(root.Defs["Machine"].Properties["count"].OneOf) != 2 {
		t.Errorf("edges are %+v, and machines %+v", root.Defs["Edge"], root.Defs["Machine"])
	}
	if presets := root.Properties["platform"].OneOf[1].Enum; !slices.Contains(presets, scenario.DefaultPreset) {
		t.Errorf("the presets are %v", presets)
	}
}
