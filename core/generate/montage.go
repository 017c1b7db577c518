package generate

import (
	"cmp"
	"math"
	"slices"
)

// The figures of the five scientific families are measured on the Pegasus
// project's synthetic workflows of about 30, 100 and 1,000 tasks (Bharathi and
// others, 2008). The rules that reach every size in between are our own.

// montage projects each image, fits each overlapping pair, corrects each image
// against a model of all the fits, and joins the images in four last steps.
func montage(b *builder, size int) {
	images, fits := montageCounts(size)
	projections := make([]int, images)
	for i := range projections {
		projections[i] = b.task("mProjectPP", b.Between(13.1, 14), 4.222)
	}
	const imageLow, imageHigh = 8.29, 8.36
	var differences []int
	for _, pair := range overlaps(b, images, fits) {
		fit := b.task("mDiffFit", b.Between(10.35, 10.85), 0.000304)
		b.gather([]int{projections[pair[0]], projections[pair[1]]}, fit, imageLow, imageHigh)
		differences = append(differences, fit)
	}

	perFit, perImage, side := float64(fits), float64(images), math.Sqrt(float64(images))
	concat := b.task("mConcatFit", 0.08*perFit, 0.0000273*perFit)
	b.gather(differences, concat, 0.145, 0.425)
	// The model's time grows a little faster than the images: as their 9/8 power.
	modelling := b.Between(0.24, 0.3) * perImage * math.Sqrt(math.Sqrt(side))
	background := b.after(concat, 0.00021*perFit, "mBgModel", modelling, 0.0001675*perImage)

	corrected := make([]int, images)
	for i, projection := range projections {
		corrected[i] = b.after(background, 0.0000532*perImage, "mBackground", b.Between(10.4, 11.1), 0)
		b.edge(projection, corrected[i], b.Between(imageLow, imageHigh))
	}
	table := b.task("mImgTbl", b.Between(0.25, 0.45)*perImage, 0.0001675*perImage)
	b.gather(corrected, table, imageLow, imageHigh)

	mosaic := b.Between(35, 47) * side
	add := b.after(table, b.Between(0.00032, 0.00041)*perImage, "mAdd", 0.6*perImage, 0.000304)
	shrink := b.after(add, mosaic, "mShrink", 1.727*side, 0)
	b.after(shrink, mosaic/50, "mJPEG", 0.2*side, 0)
}

// montageCounts aims at four fits an image. A small mosaic has too few pairs
// for that, so it gets more images, as long as the fits can still join them all.
func montageCounts(size int) (images, fits int) {
	const singleTasks = 6
	images = max(2, (size-singleTasks+3)/6)
	fits = size - singleTasks - 2*images
	for fits > images*(images-1)/2 && fits-2 >= images {
		images, fits = images+1, fits-2
	}
	return images, fits
}

// overlaps pairs each image with the next, and then draws further pairs. A pair
// repeats only when none is left.
func overlaps(b *builder, images, count int) [][2]int {
	pairs, taken := make([][2]int, 0, count), make(map[[2]int]bool, count)
	for len(pairs) < count {
		first, second := len(pairs), len(pairs)+1
		if second >= images {
			first, second = b.IntN(images), b.IntN(images)
		}
		pair := [2]int{min(first, second), max(first, second)}
		if first != second && (!taken[pair] || len(taken) == images*(images-1)/2) {
			pairs, taken[pair] = append(pairs, pair), true
		}
	}
	slices.SortFunc(pairs, func(x, y [2]int) int { return cmp.Or(x[0]-y[0], x[1]-y[1]) })
	return pairs
}
