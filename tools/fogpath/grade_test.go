package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fogpath/core/lesson"
	"fogpath/core/scenario"
)

const pathLessonFile = "../../core/lesson/course/01-critical-path.json"

func submission(t *testing.T, name string, path ...string) *scenario.Scenario {
	t.Helper()
	s, err := lesson.Start(lesson.Course()[0], name, &lesson.Memo{})
	if err != nil {
		t.Fatal(err)
	}
	s.Attempt.Answers = []scenario.Answer{{Tasks: path}}
	return s
}

func TestGradeReadsFoldersLinksAndStandardInput(t *testing.T) {
	folder := t.TempDir()
	ann := filepath.Join(folder, "ann.json")
	for path, data := range map[string][]byte{
		ann:                                   scenario.Format(submission(t, "Ann", "load", "faces", "save")),
		filepath.Join(folder, "broken.txt"):   []byte("{"),
		filepath.Join(folder, ".hidden"):      nil,
		filepath.Join(folder, ".git", "HEAD"): nil,
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	eve := submission(t, "Eve", "load", "preview", "save")
	eve.Workflows[0].Tasks[4].Work = new(70.0)
	status, marks, warnings := call("#"+scenario.EncodeLink(submission(t, "Bo")), "grade", pathLessonFile, folder, scenario.EncodeLink(eve), "-")
	rows := strings.Split(strings.TrimSpace(marks), "\n")
	if status != 0 || len(rows) != 5 || !strings.Contains(warnings, "broken.txt: Not marked") {
		t.Fatalf("status %d:\n%s%s", status, marks, warnings)
	}
	for i, want := range []string{"student,total", "Ann,1,2,1,0,", ",,2,,,", "Eve,0,2,0,0,link 2,Changed the tasks and edges", "Bo,0,2,0,0,standard input,"} {
		if !strings.HasPrefix(rows[i], want) {
			t.Errorf("got %s, want %s", rows[i], want)
		}
	}
	for own, want := range map[string]string{ann: "it is a student's", heftFile: "has no exercise"} {
		if status, _, message := call("", "grade", own, ann); status != badInput || !strings.Contains(message, want) {
			t.Errorf("status %d: %s", status, message)
		}
	}
}

func TestGradeFollowsLinksToAFolderAndToItsFiles(t *testing.T) {
	kept, class, shortcut := filepath.Join(t.TempDir(), "ann.json"), t.TempDir(), filepath.Join(t.TempDir(), "class")
	err := errors.Join(os.WriteFile(kept, scenario.Format(submission(t, "Ann", "load", "faces", "save")), 0o600),
		os.Symlink(kept, filepath.Join(class, "ann.json")), os.Symlink(class, shortcut))
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, output(t, "", "grade", pathLessonFile, shortcut), "\nAnn,1,2,")
}
