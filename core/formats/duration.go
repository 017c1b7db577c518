package formats

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// timeUnit is a unit that a task list may give its durations in.
type timeUnit struct {
	// seconds over per is its length; dividing keeps 300 ms at exactly 0.3.
	seconds, per float64
	meaning      string
	names        []string
}

var timeUnits = []timeUnit{
	{1, 1, "", []string{"s", "sec", "secs", "second", "seconds"}},
	{1, 1000, "a millisecond is 0.001 s", []string{"ms", "msec", "millisecond", "milliseconds"}},
	{60, 1, "a minute is 60 s", []string{"m", "min", "mins", "minute", "minutes"}},
	{3600, 1, "an hour is 3600 s", []string{"h", "hr", "hrs", "hour", "hours"}},
	{86400, 1, "a day is 24 hours, or 86400 s", []string{"d", "day", "days"}},
	{604800, 1, "a week is 7 days, or 604800 s", []string{"w", "wk", "wks", "week", "weeks"}},
}

// unitNamed is nil for an unknown name.
func unitNamed(name string) *timeUnit {
	for i := range timeUnits {
		if slices.Contains(timeUnits[i].names, name) {
			return &timeUnits[i]
		}
	}
	return nil
}

// splitUnit parts "5 days" into 5 and days.
func splitUnit(cell string) (amount, unit string) {
	amount = strings.TrimRightFunc(strings.TrimRight(cell, "?."), unicode.IsLetter)
	return strings.TrimFunc(amount, isBlank), strings.ToLower(strings.TrimRight(cell[len(amount):], "?."))
}

var clockTime = regexp.MustCompile(`^(\d+):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?$`)

// durations reads a column of durations as seconds.
type durations struct {
	numbers
	// unit is the one that the heading names, or nil.
	unit *timeUnit
	// used are the units met, and bare says that some number had none.
	used []*timeUnit
	bare bool
}

func (d *durations) seconds(cell string) (float64, error) {
	if strings.Contains(cell, ":") {
		return clockSeconds(cell)
	}
	amount, unitName := splitUnit(cell)
	unit := d.unit
	if unitName != "" {
		if unit = unitNamed(unitName); unit == nil || amount == "" {
			return 0, notANumber("duration", cell)
		}
	}
	value, err := d.read("duration", amount)
	switch {
	case err != nil:
		return 0, err
	case value < 0:
		return 0, fmt.Errorf("the duration %s is negative", quoted(cell))
	case unit == nil:
		d.bare = true
		return value, nil
	case !slices.Contains(d.used, unit):
		d.used = append(d.used, unit)
	}
	return value * unit.seconds / unit.per, nil
}

func clockSeconds(cell string) (float64, error) {
	parts := clockTime.FindStringSubmatch(cell)
	switch {
	case parts == nil:
		return 0, notANumber("duration", cell)
	case parts[3] == "":
		return 0, fmt.Errorf("the duration %s is ambiguous; write it as hours:minutes:seconds", quoted(cell))
	}
	total := 0.0
	for _, part := range parts[1:] {
		value, _ := number(strings.Replace(part, ",", ".", 1))
		total = float64(total*60) + value
	}
	return total, nil
}

// account says how the durations were read.
func (d *durations) account() (notes []string) {
	if d.bare {
		notes = append(notes, "Durations without a unit are taken as seconds.")
	}
	for _, unit := range d.used {
		if unit.meaning != "" {
			notes = append(notes, "Durations are converted to seconds: "+unit.meaning+".")
		}
	}
	return notes
}
