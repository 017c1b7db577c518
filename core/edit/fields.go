package edit

import (
	"encoding/csv"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fogpath/core/scenario"
)

// after is a field that tasks have only in the forms: the tasks that one waits for.
const after = "after"

func (e *editor) setAll(table Table, row int, values map[string]string) error {
	if _, err := e.item(table, row); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := e.set(table, row, name, values[name]); err != nil {
			return err
		}
	}
	if _, rewired := values[after]; (rewired && table == Tasks) || table == Edges {
		return e.checkAcyclic()
	}
	return nil
}

// set writes one field, and whatever must change with it.
func (e *editor) set(table Table, row int, name, text string) error {
	item, err := e.item(table, row)
	if err != nil {
		return err
	}
	if name != "notes" {
		text = strings.TrimSpace(text)
	}
	switch {
	case name == "id" && fieldOf(item, name).IsValid():
		return e.rename(table, row, text)
	case name == after && table == Tasks:
		return e.setParents(map[int]string{row: text})
	case strings.HasPrefix(name, recipePrefix) && table == Workflows:
		return e.setRecipe(row, name, text)
	case name == "billing" && table == Machines:
		return e.setBilling(row, text)
	case name == target && table == Events:
		e.setTarget(row, text)
		return nil
	case name == "tier" && table == Sites:
		e.setTier(row, text)
		return nil
	}
	return e.write(item, name, text)
}

func jsonName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

// fieldOf finds a field by its name in JSON. It is not valid if there is none.
func fieldOf(item reflect.Value, name string) reflect.Value {
	for field, value := range item.Fields() {
		if jsonName(field) == name && name != "-" {
			return value
		}
	}
	return reflect.Value{}
}

func (e *editor) write(item reflect.Value, path, text string) (err error) {
	name, key, isEntry := strings.Cut(path, ".")
	field := fieldOf(item, name)
	if !field.IsValid() || isEntry != (field.Kind() == reflect.Map) {
		return refuse("there is no field named %q", path)
	}
	switch target := field.Addr().Interface().(type) {
	case *string:
		*target = text
	case *[]string:
		*target, err = splitNames(text)
	case *map[string]float64:
		*target, err = e.withEntry(*target, key, text)
	case **scenario.Count:
		if *target = new(scenario.Unlimited); !strings.EqualFold(text, "unlimited") && text != "∞" {
			err = e.writeNumber(field, text)
		}
	case *float64, **float64, *int, **int, *int64:
		err = e.writeNumber(field, text)
	default:
		err = refuse("%q cannot be set from a form", path)
	}
	return err
}

func (e *editor) writeNumber(field reflect.Value, text string) error {
	field.SetZero()
	if text == "" {
		return nil
	}
	value, err := e.number(text)
	if err != nil {
		return refuse("%v", err)
	}
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	switch {
	case math.Abs(value) > scenario.MaxAmount:
		return refuse("must be at most %v, but is %s", scenario.MaxAmount, text)
	case field.CanFloat():
		field.SetFloat(value)
	case value != math.Trunc(value):
		return refuse("must be a whole number, but is %s", text)
	default:
		field.SetInt(int64(value))
	}
	return nil
}

func (e *editor) withEntry(entries map[string]float64, key, text string) (map[string]float64, error) {
	var value *float64
	if err := e.writeNumber(reflect.ValueOf(&value).Elem(), text); err != nil || value == nil {
		return rekeyed(entries, key, ""), err
	}
	set := map[string]float64{}
	maps.Copy(set, entries)
	set[key] = *value
	return set, nil
}

// read is a field as write takes it. Absent, and 0 where that is the same, are empty.
func read(item reflect.Value, path string) string {
	name, key, _ := strings.Cut(path, ".")
	field := fieldOf(item, name)
	if !field.IsValid() || field.IsZero() {
		return ""
	}
	switch value := reflect.Indirect(field).Interface().(type) {
	case string:
		return value
	case []string:
		return joinNames(value)
	case float64:
		return numberText(value)
	case map[string]float64:
		if entry, present := value[key]; present {
			return numberText(entry)
		}
		return ""
	case scenario.Generate:
		return read(field.Elem(), key)
	case scenario.Count:
		if value == scenario.Unlimited {
			return "unlimited"
		}
	}
	return fmt.Sprint(reflect.Indirect(field))
}

func numberText(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// splitNames reads names between commas or semicolons. One that holds either is in quotes.
func splitNames(text string) ([]string, error) {
	if text == "" {
		return nil, nil
	}
	reader := csv.NewReader(strings.NewReader(text))
	if strings.Contains(text, ";") && !strings.ContainsAny(text, ",\"") {
		reader.Comma = ';'
	}
	reader.TrimLeadingSpace, reader.LazyQuotes = true, true
	cells, err := reader.Read()
	if err != nil {
		return nil, refuse("list the names with commas between them")
	}
	var names []string
	for _, cell := range cells {
		if name := strings.TrimSpace(cell); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

func joinNames(names []string) string {
	cells := slices.Clone(names)
	for i, name := range names {
		if strings.ContainsAny(name, ",;\"\n") {
			cells[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
		}
	}
	return strings.Join(cells, ", ")
}
