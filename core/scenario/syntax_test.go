package scenario_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fogpath/core/internal/arbitrary"
	"fogpath/core/scenario"
)

// checkSyntaxComesFirst holds although Parse looks at the shape before the syntax.
func checkSyntaxComesFirst(t interface{ Errorf(string, ...any) }, text []byte) {
	_, err := scenario.Parse(text)
	if broken := scenario.CheckSyntax(text); broken != nil && !reflect.DeepEqual(err, broken) {
		t.Errorf("%s: got %v, want %v", text, err, broken)
	} else if broken == nil && !json.Valid(text) {
		t.Errorf("%s is taken for JSON", text)
	}
}

func TestASlipOfSyntaxIsToldAsSuch(t *testing.T) {
	const whole = `{"name":"é\u0061\n","seed":-10,"workflows":[{"id":"w","deadline":null,"tasks":[{"id":"a","work":0.5e1,"times":{"m":1},"only":["m"]}]}],` +
		`"platform":{"machines":[{"id":"m","count":2}]},"algorithm":{"id":"heft","options":{"x":true,"y":1.5}}}`
	slips := []string{"", `"`, `\`, ",", ":", "{", "}", "[", "]", "0", "-", "+", ".", "e", "n", " ", "\n", "\x00", "\xff"}
	for at := range whole {
		for _, slip := range slips {
			checkSyntaxComesFirst(t, []byte(whole[:at]+slip+whole[at:]))
			checkSyntaxComesFirst(t, []byte(whole[:at]+slip+whole[at+1:]))
		}
		checkSyntaxComesFirst(t, []byte(whole[:at]))
	}
	arbitrary.Check(t, func(t *rapid.T) {
		text := []byte(whole)
		for range 3 {
			at := rapid.IntRange(0, len(text)-1).Draw(t, "at")
			text = slices.Replace(text, at, at+1, []byte(rapid.SampledFrom(slips).Draw(t, "slip"))...)
		}
		checkSyntaxComesFirst(t, text)
	})
}
