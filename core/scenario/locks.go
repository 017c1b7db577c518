package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
)

// The parts of a scenario that an exercise can lock.
const (
	LockWorkflows = "workflows"
	LockDeadlines = "deadlines"
	LockPlatform  = "platform"
	LockAlgorithm = "algorithm"
	// lockQuestions is all the rest, which is always locked.
	lockQuestions = "questions"
)

// Lockable lists what an exercise can lock.
var Lockable = []string{LockWorkflows, LockDeadlines, LockPlatform, LockAlgorithm}

// sealed are the parts that have a fingerprint, with their path and plain name.
// The algorithm has none, as it follows the question on show.
var sealed = []struct{ part, path, name string }{
	{LockWorkflows, "workflows", "the tasks and edges"},
	{LockDeadlines, "workflows", "the deadline"},
	{LockPlatform, "platform", "the hardware"},
	{lockQuestions, "exercise", "its questions and settings"},
}

// Locks reports whether the exercise locks a part.
func (e *Exercise) Locks(part string) bool {
	return e.Locked == nil || part == lockQuestions || slices.Contains(*e.Locked, part)
}

// Fingerprint tells values apart. It guards against slips, not against forgery.
func Fingerprint(value any) string {
	hash := fnv.New64a()
	writeCompact(value, func(piece []byte) { _, _ = hash.Write(piece) })
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Fingerprints are those of the parts that the scenario's exercise locks. They
// do not depend on presets being written out, on where tasks are drawn, or on
// instances bought for a hardware question. The error is Faults.
func (s *Scenario) Fingerprints() (map[string]string, error) {
	prints, err := s.allFingerprints()
	maps.DeleteFunc(prints, func(part, _ string) bool { return !s.Exercise.Locks(part) })
	return prints, err
}

func (s *Scenario) allFingerprints() (map[string]string, error) {
	rest, err := s.WithoutPurchases()
	if err != nil {
		return nil, err
	}
	parts := map[string]any{LockPlatform: rest.Platform}
	var deadlines []*float64
	for i := range rest.Workflows {
		w := &rest.Workflows[i]
		deadlines, w.Deadline, w.Tasks = append(deadlines, w.Deadline), nil, slices.Clone(w.Tasks)
		for t := range w.Tasks {
			w.Tasks[t].At = nil
		}
	}
	parts[LockWorkflows], parts[LockDeadlines] = rest.Workflows, deadlines
	rest.Exercise = new(*s.Exercise)
	rest.Schema, rest.Name, rest.Notes, rest.Exercise.Seal = "", "", "", nil
	rest.Workflows, rest.Platform, rest.Algorithm, rest.Schedule, rest.Attempt = nil, nil, nil, nil, nil
	parts[lockQuestions] = rest

	prints := map[string]string{}
	for part, value := range parts {
		prints[part] = Fingerprint(value)
	}
	return prints, nil
}

// WithoutPurchases is Complete, with the machines on sale back at the counts they began with.
func (s *Scenario) WithoutPurchases() (*Scenario, error) {
	complete, err := s.Complete()
	if err != nil {
		return nil, err
	}
	complete.Platform = new(*complete.Platform)
	complete.Platform.Machines = slices.Clone(complete.Platform.Machines)
	for i := range complete.Platform.Machines {
		m := &complete.Platform.Machines[i]
		if owned, onSale := valueOr(s.Attempt, Attempt{}).Owned[m.ID]; onSale {
			m.Count = new(Count(owned))
		}
		if valueOr(m.Count, 1) == 1 {
			m.Count = nil
		}
	}
	return complete, nil
}

// Changed names the locked parts that no longer have the fingerprints in a seal.
func (s *Scenario) Changed(seal map[string]string) (paths, names []string) {
	prints, err := s.allFingerprints()
	for _, each := range sealed {
		if want, isSealed := seal[each.part]; isSealed && err == nil && prints[each.part] != want {
			paths, names = append(paths, each.path), append(names, each.name)
		}
	}
	return paths, names
}

// CheckLocks refuses a change to what the exercise locks, in words for someone
// who did not make it in the JSON. Compile finds the same, as Faults.
func (s *Scenario) CheckLocks() error {
	if faults := s.lockFaults(); faults != nil {
		return errors.New(faults[0].Message)
	}
	return nil
}

func (s *Scenario) lockFaults() (faults Faults) {
	e := s.Exercise
	if e == nil || e.Seal == nil {
		return nil
	}
	paths, names := s.Changed(e.Seal)
	for i, name := range names {
		faults.Add(paths[i], "this exercise locks %s; to experiment, leave it in the Learn tab", name)
	}
	if a := s.Attempt; a != nil && e.Locks(LockAlgorithm) && a.Question >= 0 && a.Question < len(e.Questions) {
		if wanted := e.Questions[a.Question].Runs(); wanted != nil && Fingerprint(wanted) != Fingerprint(s.Algorithm) {
			faults.Add("algorithm", "this exercise locks the algorithm; to experiment, leave it in the Learn tab")
		}
	}
	return faults
}

// Runs is the algorithm on show during the question, or nil if the question names none.
func (q *Question) Runs() *Algorithm {
	var own *Algorithm
	if q.Kind == AskSchedule {
		own = &Algorithm{ID: Manual}
	}
	return cmp.Or(own, q.Algorithm)
}
