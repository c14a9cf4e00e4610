package experiment

import (
	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// ProfileBins is the number of bins from guess factor −1 to 1.
const ProfileBins = 31

// Profile counts real waves by guess factor, under the classic escape angle. The end bins take what lies beyond.
type Profile struct {
	Target [ProfileBins]int `json:"target"` // the middle of the hit interval
	Aim    [ProfileBins]int `json:"aim"`
}

func (p *Profile) addShot(f *battle.Wave) {
	if !f.Reached() {
		return
	}
	cone := f.Cone(wave.Classic)
	bin := func(lead float64) int {
		return int(geom.Clamp((cone.Factor(lead)+1)/2*ProfileBins, 0, ProfileBins-1))
	}
	p.Target[bin(f.Interval().Middle())]++
	p.Aim[bin(f.Lead(f.Heading))]++
}

func (p *Profile) add(other *Profile) {
	for i := range ProfileBins {
		p.Target[i] += other.Target[i]
		p.Aim[i] += other.Aim[i]
	}
}
