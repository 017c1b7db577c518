package layout

import "math"

// Widest is the greatest width that cells of a height can have, at centres
// chosen by hand, before two overlap. It takes O(n²).
func Widest(centres []Point, height float64) float64 {
	widest := math.Inf(1)
	for i, a := range centres {
		for _, b := range centres[:i] {
			if math.Abs(a.Y-b.Y) < height {
				widest = min(widest, math.Abs(a.X-b.X))
			}
		}
	}
	return widest
}

// vacancySteps is how finely each side of the bounds is searched.
const vacancySteps = 48

// Vacancy is the point within bounds that is nearest to the wanted one and a
// pitch away, across or down, from all that are taken. If there is none, it is
// the one with the most room.
func Vacancy(taken []Point, wanted, pitch Point, bounds Block) Point {
	room := func(p Point) float64 {
		least := 1.0
		for _, other := range taken {
			least = min(least, max(math.Abs(p.X-other.X)/pitch.X, math.Abs(p.Y-other.Y)/pitch.Y))
		}
		return least
	}
	wanted = bounds.Clamp(wanted)
	best, most, nearest := wanted, room(wanted), 0.0
	if most == 1 {
		return wanted
	}
	// The grid passes through the wanted point, so a nudge keeps its row or column.
	step := Point{(bounds.Max.X - bounds.Min.X) / vacancySteps, (bounds.Max.Y - bounds.Min.Y) / vacancySteps}
	for column := vacancySteps; column >= -vacancySteps; column-- {
		for row := vacancySteps; row >= -vacancySteps; row-- {
			dx, dy := float64(float64(column)*step.X), float64(float64(row)*step.Y)
			p, distance := Point{wanted.X + dx, wanted.Y + dy}, float64(dx*dx)+float64(dy*dy)
			if bounds.Clamp(p) != p || (most == 1 && distance >= nearest) {
				continue
			}
			if r := room(p); r > most || (r == most && distance < nearest) {
				best, most, nearest = p, r, distance
			}
		}
	}
	return best
}

// Clamp is the nearest point inside.
func (b Block) Clamp(p Point) Point {
	return Point{max(b.Min.X, min(p.X, b.Max.X)), max(b.Min.Y, min(p.Y, b.Max.Y))}
}
