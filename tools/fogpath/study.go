package main

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"

	"github.com/goccy/go-json"
	"github.com/spf13/cobra"

	"fogpath/core/scenario"
	"fogpath/core/study"
)

type studyFlags struct {
	studyOutput
	full, merge, printJSON, link bool
	shard, scenario              string
	base                         *string
	jobs                         int
}

func studyCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "study STUDY | study --merge SHARD...", Short: "Run an experiment on all cores", Args: cobra.MinimumNArgs(1),
		Long: "Run an experiment on all cores.\n\nSTUDY is a JSON file, a study's link, - for standard input, or one of: " + strings.Join(paperIDs(), ", ") + ".",
	}
	var f studyFlags
	flags := command.Flags()
	flags.BoolVar(&f.full, "full", false, "run a built-in study at its paper's size")
	flags.IntVar(&f.jobs, "jobs", runtime.NumCPU(), "how many runs go at once")
	flags.StringVar(&f.table, "csv", "", "write the table of means to this `FILE`")
	flags.StringVar(&f.runs, "runs", "", "write every run as CSV to this `FILE`")
	flags.StringVar(&f.charts, "svg", "", "write the charts into this `FOLDER`")
	flags.StringVar(&f.shard, "shard", "", "run only part `I/N`, counted from 1, and print it as JSON")
	flags.BoolVar(&f.merge, "merge", false, "report on the files that all the shards printed")
	flags.BoolVar(&f.printJSON, "print", false, "print the study's JSON, and run nothing")
	flags.BoolVar(&f.link, "link", false, "print the study's link, and run nothing")
	f.base = addBaseFlag(command)
	flags.StringVar(&f.scenario, "scenario", "", "print one run, `ROW:SEED`, as a scenario")
	command.MarkFlagsMutuallyExclusive("shard", "merge", "print", "link", "scenario")
	command.RunE = f.run
	return command
}

func paperIDs() (ids []string) {
	for _, paper := range study.Papers() {
		ids = append(ids, paper.ID)
	}
	return ids
}

func (f *studyFlags) run(command *cobra.Command, inputs []string) error {
	reports := f.shard == "" && f.scenario == "" && !f.printJSON && !f.link
	switch {
	case len(inputs) > 1 && !f.merge:
		return usageError{errors.New("give one study, or --merge and its shards")}
	case f.jobs < 1:
		return usageError{errors.New("--jobs must be at least 1")}
	case !reports && f.studyOutput != studyOutput{}:
		return usageError{errors.New("--csv, --runs and --svg need the results of the whole study; for shards, give them with --merge")}
	}
	if f.merge {
		results, err := mergeShards(command, inputs)
		if err != nil {
			return err
		}
		return f.report(command, results)
	}
	plan, err := f.load(command, inputs[0])
	if err != nil {
		return err
	}
	if !reports {
		return f.printInstead(command, plan)
	}
	if err := f.checkFolders(); err != nil {
		return err
	}
	records, err := runStudy(plan, study.Whole, f.jobs, newProgress(command.ErrOrStderr(), "Running"))
	if err != nil {
		return err
	}
	results, err := plan.Collect(records)
	if err != nil {
		return err
	}
	return f.report(command, results)
}

func (f *studyFlags) load(command *cobra.Command, input string) (*study.Plan, error) {
	if paper, builtIn := study.FindPaper(input); builtIn {
		return paper.Build(f.full).Plan()
	} else if f.full {
		return nil, usageError{errors.New("--full is for the built-in studies: " + strings.Join(paperIDs(), ", "))}
	}
	text := []byte(input)
	if !study.IsLink(input) {
		file, err := readInput(command, input)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no file or built-in study %q%s", input, scenario.Suggest(input, paperIDs()))
		} else if err != nil {
			return nil, err
		}
		text = file.Data
	}
	if study.IsLink(string(text)) {
		var err error
		if text, err = study.DecodeLink(string(text)); err != nil {
			return nil, err
		}
	}
	return study.Load(text)
}

// printInstead serves the flags that print something other than a report.
func (f *studyFlags) printInstead(command *cobra.Command, plan *study.Plan) error {
	var out page
	switch {
	case f.printJSON:
		out.Write(scenario.Format(plan.Study))
	case f.link:
		out.line("%s", linkTo(*f.base, study.EncodeLink(plan.Study)))
	case f.scenario != "":
		var row, seed int
		if _, err := fmt.Sscanf(f.scenario+"\n", "%d:%d\n", &row, &seed); err != nil {
			return usageError{fmt.Errorf("--scenario takes a row and a seed, as in 12:3; not %q", f.scenario)}
		}
		s, err := plan.Scenario(row-1, seed)
		if err != nil {
			return err
		}
		out.Write(scenario.Format(s))
	default:
		part, err := study.ParsePart(f.shard)
		if err != nil {
			return usageError{err}
		}
		records, err := runStudy(plan, part, f.jobs, newProgress(command.ErrOrStderr(), "Shard "+part.String()))
		if err != nil {
			return err
		}
		return json.NewEncoder(command.OutOrStdout()).Encode(study.Shard{Shard: part.String(), Study: *plan.Study, Records: records})
	}
	return out.printTo(command.OutOrStdout())
}

func mergeShards(command *cobra.Command, inputs []string) (*study.Results, error) {
	var shards []*study.Shard
	for _, input := range inputs {
		file, err := readInput(command, input)
		if err != nil {
			return nil, err
		}
		shard, err := scenario.Decode[study.Shard](file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s is not a whole shard: %w", input, err)
		}
		shards = append(shards, shard)
	}
	return study.Merge(shards)
}
