package session

import (
	"bytes"
	"errors"
	"slices"

	"fogpath/core/lesson"
	"fogpath/core/manual"
	"fogpath/core/scenario"
)

func init() {
	register("classroom-files", recogniseClassroomFiles)
	register("use-placements", usePlacements)
	register("grade", grade)
}

// classroomFiles are files dropped on the present scenario.
type classroomFiles struct {
	Files []attachedFile
}

func (c *call) submissions(files []attachedFile) (all []lesson.Submission) {
	for _, file := range files {
		all = append(all, lesson.Submissions(c.file(file))...)
	}
	return all
}

// recogniseClassroomFiles says "placements", "submissions" or nothing. A lone
// submission is opened as any scenario is, unless its exercise waits to mark it.
func recogniseClassroomFiles(c *call, params classroomFiles) (string, error) {
	if len(params.Files) == 1 && manual.IsPlacements(c.bytes(params.Files[0].Data)) {
		return "placements", nil
	}
	// Large workflow files are not parsed for nothing.
	files := slices.DeleteFunc(params.Files, func(file attachedFile) bool {
		return !bytes.Contains(c.bytes(file.Data), []byte(`"attempt"`)) && !bytes.Contains(c.bytes(file.Data), []byte("v1:"))
	})
	attempts, unreadable := 0, 0
	for _, submission := range c.submissions(files) {
		if s, err := submission.Read(); err != nil {
			unreadable++
		} else if s.Attempt != nil {
			attempts++
		}
		if attempts > 1 || c.caller.Stopped() {
			break
		}
	}
	present, err := scenario.Parse([]byte(c.text))
	switch {
	case err == nil && present.Exercise != nil && present.Attempt == nil && attempts+unreadable > 0:
		return "submissions", nil
	case attempts > 1:
		return "", errors.New("these are students' submissions; to mark them, first open the exercise from the link or file that you shared")
	}
	return "", nil
}

func usePlacements(c *call, params classroomFiles) (opened, error) {
	d, err := c.load()
	if err != nil {
		return opened{}, err
	}
	lanes, err := manual.FromPlacements(d.problem, c.bytes(params.Files[0].Data))
	if err != nil {
		return opened{}, err
	}
	return c.withSchedule(lanes)
}

type gradeReply struct {
	Marks []gradedWork `json:"marks"`
	CSV   Blob         `json:"csv"`
}

// gradedWork has the submission's link fragment, so that the teacher can look at it.
type gradedWork struct {
	lesson.Mark
	Fragment string `json:"fragment,omitempty"`
}

// grade reports the share done as its progress.
func grade(c *call, params classroomFiles) (reply gradeReply, err error) {
	d, err := c.load()
	if err != nil {
		return reply, err
	}
	grader, err := lesson.NewGrader(d.scenario)
	if err != nil {
		return reply, err
	}
	var marks []lesson.Mark
	submissions := c.submissions(params.Files)
	for i, submission := range submissions {
		work := gradedWork{Mark: grader.Mark(submission)}
		if s, err := submission.Read(); err == nil {
			work.Fragment = scenario.EncodeLink(s)
		}
		marks, reply.Marks = append(marks, work.Mark), append(reply.Marks, work)
		if !c.progress(float64(i+1) / float64(len(submissions))) {
			return reply, errors.New("marking was stopped")
		}
	}
	reply.CSV = c.attach(grader.CSV(marks))
	return reply, nil
}
