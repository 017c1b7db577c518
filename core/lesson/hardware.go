package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"fogpath/core/engine"
	"fogpath/core/model"
	"fogpath/core/plan"
	"fogpath/core/scenario"
	"fogpath/core/verify"
)

// hardware asks which instances to add, within a budget, so that the algorithm
// drops no workflow and finishes none late.
type hardware struct {
	desk  *Desk
	asked *scenario.Question
	// onSale indexes the machines that have a price, in the platform's order.
	onSale []int
}

// Limits on the machines on sale, and on the purchases that solve lists and tries.
const mostOnSale, mostListed, mostTried = 50, 5000, 200

func newHardware(d *Desk, asked *scenario.Question) (*hardware, error) {
	if !d.scenario.Exercise.Locks(scenario.LockPlatform) {
		return nil, errors.New("a hardware question needs the platform locked, or its budget would mean nothing")
	}
	if len(asked.Prices) > mostOnSale {
		return nil, fmt.Errorf("there are more machines on sale than the limit of %d", mostOnSale)
	}
	q, ids := &hardware{desk: d, asked: asked}, []string{}
	for m, machine := range d.problem.Platform.Machines {
		if _, priced := asked.Prices[machine.ID]; priced && machine.Count == model.Unlimited {
			return nil, fmt.Errorf("%q is unlimited already, so there is no more of it to buy", machine.ID)
		} else if priced {
			q.onSale = append(q.onSale, m)
		}
		ids = append(ids, machine.ID)
	}
	for _, id := range slices.Sorted(maps.Keys(asked.Prices)) {
		if !slices.Contains(ids, id) {
			return nil, fmt.Errorf("unknown machine %q%s", id, scenario.Suggest(id, ids))
		}
	}
	_, err := d.run(asked.Algorithm, false)
	return q, err
}

func (q *hardware) machine(m int) *model.Machine { return &q.desk.problem.Platform.Machines[m] }

// boughtIn counts the instances that a scenario has beyond the base's.
func (q *hardware) boughtIn(s *scenario.Scenario) map[string]int {
	bought := map[string]int{}
	platform, err := s.Platform.WrittenOut()
	if err != nil {
		return bought
	}
	for _, m := range q.onSale {
		for _, has := range platform.Machines {
			if owned := q.machine(m); has.ID == owned.ID && has.Count != nil && int(*has.Count) > owned.Count {
				bought[has.ID] = int(*has.Count) - owned.Count
			}
		}
	}
	return bought
}

// platform is the base's, with the purchases.
func (q *hardware) platform(bought map[string]int) *scenario.Platform {
	platform := *q.desk.base.Platform
	platform.Machines = slices.Clone(platform.Machines)
	for _, m := range q.onSale {
		platform.Machines[m].Count = new(scenario.Count(q.machine(m).Count + max(0, bought[q.machine(m).ID])))
	}
	return &platform
}

func (q *hardware) spent(bought map[string]int) (sum float64) {
	for _, m := range q.onSale {
		id := q.machine(m).ID
		sum += float64(q.asked.Prices[id] * float64(max(0, bought[id])))
	}
	return sum
}

func (q *hardware) show(page *Page, answer scenario.Answer) {
	page.Ask = fmt.Sprintf("Spend at most %s on more instances, so that no workflow is dropped or late.", model.Number(*q.asked.Budget))
	bought := q.boughtIn(q.desk.scenario)
	page.Shop = &Shop{Budget: *q.asked.Budget, Spent: q.spent(bought)}
	for _, m := range q.onSale {
		machine := q.machine(m)
		site := q.desk.problem.Platform.Sites[machine.Site]
		detail := fmt.Sprintf("at %s, speed %s", site.ID, model.Number(machine.Speed))
		if machine.Memory < model.Inf {
			detail += ", " + model.Number(machine.Memory) + " MB"
		}
		page.Shop.Offers = append(page.Shop.Offers, Offer{machine.ID, detail, q.asked.Prices[machine.ID], machine.Count, bought[machine.ID]})
	}
	if answer.Revealed {
		page.Solution = "One purchase that does it is now in the list and in the picture."
	}
}

func (q *hardware) mark(answer scenario.Answer) verdict {
	spent := q.spent(answer.Bought)
	if model.Less(*q.asked.Budget, spent) {
		return wrong(0, "That comes to %s, which is %s over the budget.", model.Number(spent), model.Number(spent-*q.asked.Budget))
	}
	s := *q.desk.base
	s.Platform = q.platform(answer.Bought)
	equipped, err := newRunner(&s, q.desk.memo)
	var run *engine.Run
	if err == nil {
		run, err = equipped.run(q.asked.Algorithm, false)
	}
	if err != nil {
		return wrong(0, "That hardware cannot be used: %s.", scenario.Located(err, nil)[0].Message)
	}
	var failed []int
	for w, measured := range run.Report.Workflows {
		if measured.Status != verify.OnTime {
			failed = append(failed, w)
		}
	}
	if failed == nil {
		return right("%s, and you spent %s.", run.Headline(), model.Number(spent))
	}
	v := wrong(0, "%s.", run.Headline())
	v.feedback = append(v.feedback, "Look at "+plan.List(len(failed), func(i int) string { return run.Problem.Workflows[failed[i]].ID })+".")
	if why := run.Schedule.Workflows[failed[0]].Dropped; why != "" {
		v.feedback = append(v.feedback, fmt.Sprintf("%s is dropped, as %s.", run.Problem.Workflows[failed[0]].ID, why))
	}
	return v
}

// solve tries purchases from the cheapest up; where there are very many, only the dearest.
func (q *hardware) solve() (scenario.Answer, error) {
	purchases := []map[string]int{{}}
	for _, m := range q.onSale {
		for i := 0; i < len(purchases) && len(purchases) < mostListed; i++ {
			more := maps.Clone(purchases[i])
			if more[q.machine(m).ID]++; !model.Less(*q.asked.Budget, q.spent(more)) {
				purchases = append(purchases, more)
			}
		}
	}
	slices.SortStableFunc(purchases, func(a, b map[string]int) int { return cmp.Compare(q.spent(a), q.spent(b)) })
	for _, bought := range purchases[max(0, len(purchases)-mostTried):] {
		if answer := (scenario.Answer{Bought: bought}); q.mark(answer).share == 1 {
			return answer, nil
		}
	}
	return scenario.Answer{}, errors.New("no purchase that Fogpath tried within the budget gets every workflow in on time")
}
