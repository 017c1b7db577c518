package lesson

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fogpath/core/scenario"
)

// Start is a student's own copy of an exercise, at its first question.
func Start(exercise *scenario.Scenario, student string, memo *Memo) (*scenario.Scenario, error) {
	s, err := sealed(exercise)
	if err != nil {
		return nil, err
	}
	attempt := &scenario.Attempt{Student: strings.TrimSpace(student), Exercise: scenario.Fingerprint(s.Exercise.Seal)}
	if s.Exercise.Vary > 0 {
		if attempt.Student == "" {
			return nil, errors.New("this exercise makes its figures from your name or number, so give one first")
		}
		if s, err = variant(s, attempt.Student, memo); err != nil {
			return nil, err
		}
	}
	d, err := Open(s, memo)
	if err != nil {
		return nil, err
	}
	attempt.Owned = map[string]int{}
	for _, q := range d.questions {
		if shop, sells := q.(*hardware); sells {
			for _, m := range shop.onSale {
				attempt.Owned[shop.machine(m).ID] = shop.machine(m).Count
			}
		}
	}
	s.Attempt, s.Algorithm = attempt, s.Exercise.Questions[0].Runs()
	return s, nil
}

// sealed is a copy in which every question names its algorithm and the locks are shut.
func sealed(exercise *scenario.Scenario) (*scenario.Scenario, error) {
	s := *exercise
	s.Exercise = new(*s.Exercise)
	s.Exercise.Questions = slices.Clone(s.Exercise.Questions)
	for i := range s.Exercise.Questions {
		s.Exercise.Questions[i].Algorithm = algorithmOf(&s, &s.Exercise.Questions[i])
	}
	var err error
	s.Exercise.Seal, err = s.Fingerprints()
	return &s, err
}

// ID is what the attempts at an exercise know it by.
func ID(exercise *scenario.Scenario) (string, error) {
	s, err := sealed(exercise)
	if err != nil {
		return "", err
	}
	return scenario.Fingerprint(s.Exercise.Seal), nil
}

// Action is one thing that a student does. Each Do reads only some of the fields.
type Action struct {
	// Do is one of name, turn, mark, type, choose, buy, hint, check and reveal.
	Do       string `json:"do"`
	Question int    `json:"question"`
	Task     string `json:"task"`
	Column   string `json:"column"`
	// Text is a name, a cell's text, an instance or a machine.
	Text string `json:"text"`
	// Count is the instances to add to a purchase, or if negative to return.
	Count int `json:"count"`
}

// Act returns the scenario after an action.
func (d *Desk) Act(action Action) (*scenario.Scenario, error) {
	if d.scenario.Attempt == nil {
		return nil, errors.New("start the exercise first")
	}
	s, i := *d.scenario, d.current()
	s.Attempt = new(*s.Attempt)
	s.Attempt.Answers = make([]scenario.Answer, len(d.questions))
	for q := range d.questions {
		s.Attempt.Answers[q] = d.answer(q)
	}
	answer := &s.Attempt.Answers[i]
	switch {
	case action.Do == "name" && s.Exercise.Vary > 0:
		return nil, errors.New("your figures were made from your name, so it cannot change; open the exercise's link to start again")
	case action.Do == "name":
		s.Attempt.Student = strings.TrimSpace(action.Text)
	case action.Do == "turn":
		return &s, d.turn(&s, action.Question)
	case action.Do == "buy":
		d.buy(&s, action.Text, action.Count)
	case action.Do == "reveal":
		return &s, d.reveal(&s, answer)
	case d.state(i) == Unanswered:
		return &s, d.change(answer, action)
	}
	return &s, nil
}

func (d *Desk) change(answer *scenario.Answer, action Action) error {
	switch action.Do {
	case "hint":
		answer.Hints++
		return nil
	case "check":
		answer.Checked, answer.Tries = true, answer.Tries+1
		return nil
	case "mark":
		others := slices.DeleteFunc(slices.Clone(answer.Tasks), func(id string) bool { return id == action.Task })
		switch {
		case len(others) < len(answer.Tasks):
			answer.Tasks = others
		case d.page().Several:
			answer.Tasks = append(others, action.Task)
		default:
			answer.Tasks = []string{action.Task}
		}
	case "type":
		setCell(answer, action.Task, action.Column, action.Text)
	case "choose":
		answer.Instance = action.Text
	default:
		return fmt.Errorf("there is no action named %q", action.Do)
	}
	answer.Checked = false
	return nil
}

func setCell(answer *scenario.Answer, task, column, text string) {
	row, cells := map[string]string{}, map[string]map[string]string{}
	maps.Copy(row, answer.Cells[task])
	maps.Copy(cells, answer.Cells)
	row[column], cells[task], answer.Cells = text, row, cells
}

// turn shows another question, with the algorithm, schedule and hardware that go with it.
func (d *Desk) turn(s *scenario.Scenario, to int) error {
	if to < 0 || to > d.lastReachable() {
		return fmt.Errorf("answer question %d first: a later one could give it away", d.lastReachable()+1)
	}
	s.Attempt.Question, s.Algorithm = to, d.asked(to).Runs()
	if len(s.Attempt.Owned) > 0 {
		s.Platform = d.base.Platform
	}
	d.display(s, to, s.Attempt.Answers[to])
	return nil
}

// display puts an answer that is a schedule or a purchase into the scenario.
func (d *Desk) display(s *scenario.Scenario, i int, answer scenario.Answer) {
	if shop, sells := d.questions[i].(*hardware); sells {
		s.Platform = shop.platform(answer.Bought)
	} else if len(answer.Schedule) > 0 {
		s.Schedule, s.Algorithm = answer.Schedule, d.asked(i).Runs()
	}
}

func (d *Desk) buy(s *scenario.Scenario, machine string, count int) {
	if shop, sells := d.questions[d.current()].(*hardware); sells {
		bought := shop.boughtIn(s)
		bought[machine] += count
		s.Platform = shop.platform(bought)
	}
}

// reveal ends the question. The answer given so far stays, and keeps its points.
func (d *Desk) reveal(s *scenario.Scenario, answer *scenario.Answer) error {
	if answer.Tries == 0 {
		return errors.New("check an answer of your own first")
	}
	solution, err := d.questions[d.current()].solve()
	if err != nil {
		return err
	}
	answer.Revealed = d.state(d.current()) != Right
	d.display(s, d.current(), solution)
	return nil
}

// Leave takes the exercise off a scenario, which is then free to be changed.
func Leave(s *scenario.Scenario) {
	if s.IsManual() && len(s.Schedule) == 0 && s.Exercise != nil && len(s.Exercise.Questions) > 0 {
		s.Algorithm = s.Exercise.Questions[0].Algorithm
	}
	s.Exercise, s.Attempt = nil, nil
}
