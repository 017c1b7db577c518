// Package schema derives the scenario's JSON Schema from its Go types. It is
// apart from them so that the browser's engine need not carry the generator.
package schema

import (
	"reflect"

	"github.com/goccy/go-json"
	"github.com/invopop/jsonschema"

	"fogpath/core/scenario"
)

// JSON returns the schema. Each field's description is its help tag.
func JSON() []byte {
	reflector := jsonschema.Reflector{Anonymous: true, ExpandedStruct: true, Mapper: countSchema, LookupComment: help}
	root := reflector.Reflect(&scenario.Scenario{})
	root.Title = "Fogpath scenario"
	presets := &jsonschema.Schema{Type: "string"}
	for _, preset := range scenario.Presets() {
		presets.Enum = append(presets.Enum, preset.ID)
	}
	platform := root.Properties.Value("platform")
	platform.OneOf, platform.Ref = []*jsonschema.Schema{{Ref: platform.Ref}, presets}, ""
	text, err := json.MarshalIndent(root, "", "  ")
	if err != nil {
		panic(err)
	}
	return append(text, '\n')
}

func countSchema(t reflect.Type) *jsonschema.Schema {
	if t != reflect.TypeFor[scenario.Count]() {
		return nil
	}
	return &jsonschema.Schema{OneOf: []*jsonschema.Schema{{Type: "integer", Minimum: "1"}, {Const: "unlimited"}}}
}

func help(t reflect.Type, fieldName string) string {
	if fieldName == "" {
		return ""
	}
	field, _ := t.FieldByName(fieldName)
	return field.Tag.Get("help")
}
