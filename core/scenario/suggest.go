package scenario

import (
	"fmt"
	"strings"
)

// Suggest ends a message about an unknown name: with the nearest known one if
// it looks like a slip, or else with the choices if they are few.
func Suggest(name string, known []string) string {
	const longestCompared, mostListed = 64, 20
	typed := []rune(strings.ToLower(name))
	nearest, least := "", max(2, len(typed)/3+1)+1
	for _, candidate := range known {
		if len(typed) > longestCompared || len(candidate) > 2*longestCompared {
			continue
		}
		if distance := editDistance(typed, []rune(strings.ToLower(candidate))); distance < min(least, len(typed)) {
			nearest, least = candidate, distance
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("; did you mean %q?", nearest)
	case len(known) > 0 && len(known) <= mostListed:
		return "; choose from " + strings.Join(known, ", ")
	}
	return ""
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
