package algo

import "fogpath/core/plan"

const (
	makespan          = "the time to finish"
	costUnderDeadline = "the cost within the deadline"

	heftPaper  = "Topcuoglu, Hariri and Wu, 2002"
	icpcpPaper = "Abrishami, Naghibzadeh and Epema, 2013"
	ddepPaper  = "Shao, Xie, Xin and Yang, 2019"
)

func timeAlgorithms() []Algorithm {
	return []Algorithm{{
		ID: "heft", Name: "HEFT", Group: Time, Minimises: makespan, Paper: heftPaper, Plan: plain(HEFT),
		Idea: "Takes the task with the longest way still to go, and puts it where it finishes first.",
	}, {
		ID: "cpop", Name: "CPOP", Group: Time, Minimises: makespan, Paper: heftPaper, Plan: plain(CPOP),
		Idea: "Keeps the critical path on one machine, and puts other tasks where they finish first.",
	}, {
		ID: "peft", Name: "PEFT", Group: Time, Minimises: makespan, Paper: "Arabnejad and Barbosa, 2014",
		Plan: func(p *plan.Plan, _ Settings) error { return PEFT(p) },
		Idea: "Like HEFT, but looks ahead to what each choice means for the tasks that follow.",
	}, {
		ID: "ddep", Name: "DDEP", Group: Time, Minimises: makespan, Paper: ddepPaper, Reconstructed: true, Plan: plain(DDEP),
		Idea: "Takes ready tasks in waves, longest path so far first, each to where it finishes first.",
	}, {
		ID: "min-min", Name: "Min-Min", Group: Time, Minimises: makespan, Paper: "Ibarra and Kim, 1977", Plan: plain(MinMin),
		Idea: "Of the ready tasks, places the one that can finish soonest.",
	}, {
		ID: "max-min", Name: "Max-Min", Group: Time, Minimises: makespan, Paper: "Ibarra and Kim, 1977", Plan: plain(MaxMin),
		Idea: "Of the ready tasks, places the one whose best finish is latest.",
	}, {
		ID: "round-robin", Name: "Round robin", Group: Time, Minimises: "nothing: a naive baseline", Plan: plain(RoundRobin),
		Idea: "Deals the tasks out to the instances in turn.",
	}, {
		ID: "grp-heft", Name: "GRP-HEFT", Group: Time, Minimises: "the time within the budget",
		Paper: "Faragardi and others, 2020", Reconstructed: true,
		Plan: func(p *plan.Plan, _ Settings) error { return GRPHEFT(p) },
		Idea: "Spends the budget on the machines that give most speed for the money, then runs HEFT on them.",
	}}
}

func costAlgorithms() []Algorithm {
	algorithms := []Algorithm{{
		ID: "ic-pcp", Name: "IC-PCP", Paper: icpcpPaper, Plan: plain(ICPCP),
		Idea: "Puts each partial critical path, whole, on the cheapest instance that keeps the deadline.",
	}, {
		ID: "ic-pcpd2", Name: "IC-PCPD2", Paper: icpcpPaper, Plan: plain(ICPCPD2),
		Idea: "Shares the deadline out along partial critical paths, then gives each task the cheapest instance that keeps its share.",
	}, {
		ID: "sc-pcp", Name: "SC-PCP", Paper: "Abrishami and Naghibzadeh, 2012", Options: []Option{policyOption("optimized")},
		Plan: func(p *plan.Plan, s Settings) error { return SCPCP(p, policies[s.Word("policy")]) },
		Idea: "Buys each task its own service, choosing the cheapest mix for one partial critical path at a time.",
	}, {
		ID: "cd-pcp", Name: "CD-PCP", Paper: "Abrishami, Naghibzadeh and Epema, 2012", Options: []Option{policyOption("fair")},
		Plan: func(p *plan.Plan, s Settings) error { CDPCP(p, policies[s.Word("policy")]); return nil },
		Idea: "Sets sub-deadlines from the cheapest mix for each partial critical path, then plans task by task.",
	}, {
		ID: "dccp", Name: "DCCP", Paper: "Arabnejad, Bubendorfer, Ng and Chard, 2015", Plan: plain(DCCP),
		Idea: "Gives each level a sub-deadline, and keeps runs of critical tasks together on the cheapest instance.",
	}, {
		ID: "deadline-mdp", Name: "Deadline-MDP", Paper: "Yu, Buyya and Tham, 2005",
		Plan: func(p *plan.Plan, _ Settings) error { return DeadlineMDP(p) },
		Idea: "Shares the deadline among branches, and buys the cheapest services for each branch.",
	}, {
		ID: "deadline-ddep", Name: "Deadline-DDEP", Paper: ddepPaper,
		Options: []Option{{
			Name: "mode", Choices: []string{"default", "literal"}, Default: "default",
			Meaning: "default follows the paper's aim of low cost; literal follows its wording, which favours dearer machines",
		}},
		Plan: func(p *plan.Plan, s Settings) error { DeadlineDDEP(p, s.Word("mode") == "literal"); return nil },
		Idea: "Gives each wave of ready tasks a sub-deadline, and balances spare time against cost for each task.",
	}}
	for i := range algorithms {
		a := &algorithms[i]
		a.Group, a.Minimises, a.NeedsDeadline, a.Reconstructed = Cost, costUnderDeadline, true, true
	}
	return algorithms
}

func policyOption(standard string) Option {
	return Option{
		Name: "policy", Choices: []string{"optimized", "decrease-cost", "fair"}, Default: standard,
		Meaning: "how a path's spare time is spent: on the cheapest mix, on the best saving first, or evenly",
	}
}
