package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fogpath/core/formats"
	"fogpath/core/lesson"
	"fogpath/core/scenario"
)

func gradeCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "grade EXERCISE SUBMISSION...", Short: "Mark students' submissions, and print a CSV of marks", Args: cobra.MinimumNArgs(2),
		Long: "Mark students' submissions against your own copy of an exercise, and print a CSV of marks.\n\n" +
			"EXERCISE is the link or file that you shared. A SUBMISSION is a saved file, a link, a text\n" +
			"with any number of links in it, a folder of such files, or - for standard input.\n" +
			"One that cannot be marked gets a row without marks, which says why.",
	}
	command.RunE = func(_ *cobra.Command, inputs []string) error {
		grader, err := graderFor(command, inputs[0])
		if err != nil {
			return err
		}
		submissions, err := readSubmissions(command, inputs[1:])
		if err != nil {
			return err
		}
		marks, bar := make([]lesson.Mark, len(submissions)), newProgress(command.ErrOrStderr(), "Marking")
		for i, submission := range submissions {
			marks[i] = grader.Mark(submission)
			bar.show(float64(i+1), float64(len(marks)))
		}
		bar.close()
		for _, mark := range marks {
			if mark.Points == nil {
				fmt.Fprintln(command.ErrOrStderr(), printable(mark.Source+": "+strings.Join(mark.Notes, " ")))
			}
		}
		_, err = command.OutOrStdout().Write(grader.CSV(marks))
		return err
	}
	return command
}

func graderFor(command *cobra.Command, input string) (*lesson.Grader, error) {
	file, err := readInput(command, input)
	if err != nil {
		return nil, err
	}
	imported, err := formats.Import(file)
	if err != nil {
		return nil, err
	}
	own := loaded{scenario: imported.Scenario, text: imported.Text}
	if _, err := own.scenario.Compile(); err != nil {
		return nil, own.located(err)
	}
	grader, err := lesson.NewGrader(own.scenario)
	return grader, own.located(err)
}

func readSubmissions(command *cobra.Command, inputs []string) (submissions []lesson.Submission, err error) {
	for i, input := range inputs {
		paths := []string{input}
		if info, err := os.Stat(input); err == nil && info.IsDir() {
			if paths, err = filesUnder(input); err != nil {
				return nil, err
			}
		}
		for _, path := range paths {
			file, err := readInput(command, path)
			if err != nil {
				return nil, err
			}
			if scenario.IsLink(path) {
				file.Name = fmt.Sprint("link ", i+1)
			} else if path == "-" {
				file.Name = "standard input"
			}
			submissions = append(submissions, lesson.Submissions(file)...)
		}
	}
	return submissions, nil
}

// filesUnder follows links to files. It leaves out hidden files and folders,
// such as those that a file manager or git adds.
func filesUnder(folder string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		path, hidden := filepath.Join(folder, name), strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := os.Stat(path); !hidden && err == nil && info.Mode().IsRegular() {
			paths = append(paths, path)
		}
		return nil
	})
	if err == nil && paths == nil {
		err = fmt.Errorf("there are no files in %s", folder)
	}
	return paths, err
}
