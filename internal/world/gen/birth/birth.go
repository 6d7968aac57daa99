// Package birth has the rolls that tell one animal from another, for those
// that come with the terrain and those that spawn later.
package birth

// Dice is a source of chance.
type Dice interface {
	Intn(n int) int
	Double() float64
}

// Fleece is a sheep's colour, as the damage of its wool.
func Fleece(d Dice) int {
	const white, pink, grey, lightGrey, brown, black = 0, 6, 7, 8, 12, 15
	percent := d.Intn(100)
	switch {
	case percent < 15:
		return [...]int{black, grey, lightGrey}[percent/5]
	case percent < 18:
		return brown
	case d.Intn(500) == 0:
		return pink
	}
	return white
}

// HorseHealth is the maximum of a horse or a donkey.
func HorseHealth(d Dice) float64 { return float64(15 + d.Intn(8) + d.Intn(9)) }

// HorseGait is a horse's speed and the strength of its jump.
func HorseGait(d Dice) (speed, jump float64) {
	sumOfThree := func(most float64) float64 { return float64((d.Double() + d.Double() + d.Double()) * most) }
	return (0.45 + sumOfThree(0.3)) / 4, 0.4 + sumOfThree(0.2)
}
