package algo_test

import (
	"slices"
	"testing"
)

func BenchmarkExactMakespan(b *testing.B) {
	sized := func(b *testing.B, least, most int) []searchCase {
		cases := slices.Concat(casesWithOptima(b, "dot-auckland/course"), casesWithOptima(b, "dot-auckland/solved"))
		return slices.DeleteFunc(cases, func(c searchCase) bool { return c.problem.TaskCount() < least || c.problem.TaskCount() > most })
	}
	b.Run("upTo11", func(b *testing.B) { measureOptima(b, "exact", nil, sized(b, 1, 11)) })
	b.Run("21", func(b *testing.B) { measureOptima(b, "exact", nil, sized(b, 21, 21)) })
	b.Run("30", func(b *testing.B) { measureOptima(b, "exact", nil, sized(b, 30, 30)) })
}
