package edit

import "fogpath/core/scenario"

// isLocked reports whether an exercise keeps a field from being changed, or
// without a field, a table's rows from being added and deleted.
func isLocked(s *scenario.Scenario, table Table, field string) bool {
	if s.Exercise == nil || s.Exercise.Seal == nil {
		return false
	}
	switch table {
	case Scenario:
		return field == "seed"
	case Workflows, Tasks, Times, Costs, Edges:
		if field == "deadline" || field == recipePrefix+"deadlineFactor" {
			return s.Exercise.Locks(scenario.LockDeadlines)
		}
		return s.Exercise.Locks(scenario.LockWorkflows)
	}
	onSale := field == "count" && s.Attempt != nil && len(s.Attempt.Owned) > 0
	return s.Exercise.Locks(scenario.LockPlatform) && !onSale
}
