package player

import "fogpath/render/scene"

// Listener hears what the user asks of the page.
type Listener interface {
	// Pick hears of each task that the user picks, or model.None.
	Pick(task int)
	// Decide hears the step keys while a decision is explained.
	Decide(direction int)
	Edit(Stroke)
	// Rename asks for a new name, in an input over the box.
	Rename(task int, box scene.Rect)
	Place(task int, drop scene.Drop)
	Mark(task int)
	// Say passes on words for a screen reader.
	Say(text string)
}

type deaf struct{}

func (deaf) Pick(int)               {}
func (deaf) Decide(int)             {}
func (deaf) Edit(Stroke)            {}
func (deaf) Rename(int, scene.Rect) {}
func (deaf) Place(int, scene.Drop)  {}
func (deaf) Mark(int)               {}
func (deaf) Say(string)             {}
