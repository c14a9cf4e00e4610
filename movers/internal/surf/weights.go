package surf

// weights follows the clues' weights for one enemy, by an extended Kalman filter on the likelihood of what
// each wave showed. A miss counts too: hits alone would only tell where the surfer likes to be.
type weights struct {
	values     []float64
	priors     []prior
	covariance [][]float64
	slope      []float64 // scratch
	step       []float64
}

// prior is a clue's weight against an unknown enemy, and its standard deviation among enemies.
type prior struct{ mean, spread float64 }

// drift is the share of the variance that it has lost which a weight gets back with each wave, since a gun changes as it learns.
const drift = 0.002

func newWeights(priors []prior) weights {
	n := len(priors)
	w := weights{priors: priors, slope: make([]float64, n), step: make([]float64, n)}
	for i, p := range priors {
		w.values, w.covariance = append(w.values, p.mean), append(w.covariance, make([]float64, n))
		w.covariance[i][i] = p.spread * p.spread
	}
	return w
}

// learn takes a forecast, and the chance that its bullet was in each bin, now that the wave is over.
func (w *weights) learn(f *forecast, where *curve) {
	surprise := *where
	surprise.add(&f.chance, -1)
	for i := range w.slope {
		w.slope[i] = f.clues[i].dot(&surprise)
	}
	damping := 1.0
	for i, row := range w.covariance {
		w.step[i] = 0
		for j, c := range row {
			w.step[i] += float64(c * w.slope[j])
		}
		damping += float64(w.step[i] * w.slope[i])
	}
	for i, row := range w.covariance {
		w.values[i] += w.step[i] / damping
		for j := range row {
			row[j] -= w.step[i] * w.step[j] / damping
		}
		first := float64(w.priors[i].spread * w.priors[i].spread)
		row[i] += float64(drift * max(first-row[i], 0))
	}
}
