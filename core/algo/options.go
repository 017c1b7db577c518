package algo

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fogpath/core/scenario"
)

// Option is a setting of an algorithm: one of some words, or else a number.
type Option struct {
	Name    string   `json:"name"`
	Meaning string   `json:"meaning"`
	Choices []string `json:"choices,omitempty"`
	// Default is a string among the Choices, or a float64 from Min to Max.
	Default any     `json:"default"`
	Min     float64 `json:"min,omitempty"`
	Max     float64 `json:"max,omitempty"`
}

// Settings has a checked value for each of an algorithm's options.
type Settings map[string]any

// Word is the value of an option that has choices.
func (s Settings) Word(name string) string { return s[name].(string) }

// Number is the value of any other option.
func (s Settings) Number(name string) float64 { return s[name].(float64) }

// Defaults is the algorithm's settings when none are given.
func (a Algorithm) Defaults() Settings {
	settings := Settings{}
	for _, option := range a.Options {
		settings[option.Name] = option.Default
	}
	return settings
}

// Settings checks the options given and fills in the rest. An error is scenario.Faults.
func (a Algorithm) Settings(given map[string]any) (Settings, error) {
	var faults scenario.Faults
	settings := a.Defaults()
	for _, name := range slices.Sorted(maps.Keys(given)) {
		path := "algorithm.options." + name
		i := slices.IndexFunc(a.Options, func(option Option) bool { return option.Name == name })
		if i < 0 {
			faults.Add(path, "%s has no option %q%s", a.Name, name, scenario.Suggest(name, slices.Sorted(maps.Keys(settings))))
			continue
		}
		value, err := a.Options[i].Read(given[name])
		if err != nil {
			faults.Add(path, "%v", err)
		}
		settings[name] = value
	}
	return settings, faults.Err()
}

// Read checks a value, typed in JSON or as text on a command line.
func (o Option) Read(value any) (any, error) {
	text := fmt.Sprint(value)
	if o.Choices == nil {
		number, err := strconv.ParseFloat(text, 64)
		if inRange := number >= o.Min && number <= o.Max; err != nil || !inRange {
			return nil, fmt.Errorf("must be a number from %v to %v, not %s", o.Min, o.Max, text)
		}
		return number, nil
	}
	if word, isSwitch := map[string]string{"true": "on", "false": "off"}[text]; isSwitch && slices.Contains(o.Choices, word) {
		return word, nil
	}
	if !slices.Contains(o.Choices, text) {
		return nil, fmt.Errorf("%q is not a choice of %s%s", text, o.Name, scenario.Suggest(text, o.Choices))
	}
	return text, nil
}
