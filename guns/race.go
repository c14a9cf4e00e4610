package guns

import (
	"math"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// race is a model of the rest of a round, in which both bots lose energy at steady rates until one has none.
type race struct {
	own, enemy accuracy
	enemyPower float64 // lately
	enemyQuiet int     // ticks of this round since its latest shot
}

// waitedOut reports whether the enemy holds its fire while ours loses more energy than it takes.
func (r *race) waitedOut(v *bot.View) bool {
	const quietTicks = 150
	if r.enemyQuiet < quietTicks {
		return false
	}
	ours := r.own.fire(v, steady(engine.MaxPower))
	return ours.cost > ours.damage
}

// accuracy compares a gun's hits with those that it would get by firing at random within the escape angle.
type accuracy struct{ shots, hits, atRandom float64 }

// hitRate returns the gun's hit rate where firing at random would have the one given. The ratio of the two odds
// carries over from one power and distance to another, so a gun that never misses is not expected to start.
func (a accuracy) hitRate(random float64) float64 {
	hit := float64(random * a.hits * max(a.shots-a.atRandom, 1))
	miss := float64((1 - random) * a.atRandom * max(a.shots-a.hits, 1))
	return hit / (hit + miss)
}

func randomHitRate(power, distance float64) float64 {
	const halfWidth = 1.25 * engine.HalfBot // of a box, on average over all headings and speeds
	return min(halfWidth/(float64(distance*wave.Classic.Open(engine.BulletSpeed(power)))+1), 1)
}

// pace is a way to fire. Each figure but the power is a ratio to that of a gun which fires whenever it can.
type pace struct {
	power                 float64
	shots                 float64
	hitRate, enemyHitRate float64
}

func steady(power float64) pace { return pace{power, 1, 1, 1} }

// sparing fires only the shots that give good cover, because a gun that hits less than one time in seven loses
// more energy than it takes. Its ratios were measured against ace and surfer at power 0.1.
var sparing = pace{power: engine.MinPower, shots: 0.3, hitRate: 0.65, enemyHitRate: 1.27}

// paces ends with sparing.
var paces = [...]pace{
	steady(3), steady(2.49), steady(1.99), steady(1.75), steady(1.49), steady(1.25),
	steady(0.99), steady(0.7), steady(0.5), steady(0.35), steady(0.2), steady(0.1), sparing,
}

// bestPace returns the one that does most for the share of the battle's score.
func (r *race) bestPace(v *bot.View) (best pace) {
	choices := paces[:]
	if v.Dodger == nil { // it has no use for cover
		choices = paces[:len(paces)-1]
	}
	// The larger the share that a whole round gives, the more a point denied is worth beside a point gained.
	share := 0.0
	for _, p := range choices {
		ours, theirs := r.scores(v, p, engine.StartEnergy, engine.StartEnergy)
		share = max(share, ours/(ours+theirs))
	}
	most := math.Inf(-1)
	for _, p := range choices {
		ours, theirs := r.scores(v, p, v.Self.Now().Energy, v.Enemy.Now().Energy)
		if gain := ours - float64(share*(ours+theirs)); gain > most {
			best, most = p, gain
		}
	}
	return best
}

// fire is what a gun does in a tick, on average.
type fire struct {
	damage   float64
	spent    float64
	cost     float64 // what is spent, less what hits give back
	variance float64 // of the lead in energy
}

func (a accuracy) fire(v *bot.View, p pace) fire {
	shots := p.shots / float64(v.Arena.CoolingTicks(engine.GunHeat(p.power)))
	rate, swing := min(p.hitRate*a.hitRate(randomHitRate(p.power, v.Distance())), 0.95), engine.HitSwing(p.power)
	return fire{
		damage:   float64(shots * rate * engine.BulletDamage(p.power)),
		spent:    float64(shots * p.power),
		cost:     float64(shots * p.power * (1 - float64(3*rate))),
		variance: float64(shots * rate * (1 - rate) * swing * swing),
	}
}

// scores returns what each bot can expect from the rest of a round at a pace, from these energies.
func (r *race) scores(v *bot.View, p pace, own, enemy float64) (ourScore, theirScore float64) {
	const (
		winScore, killBonus = 60, 0.2
		rateError           = 0.05 // of the estimates of the hit rates
		adapting            = 0.9  // the share of the luck that changing the pace later does not make up for
		longest             = 10_000
	)
	enemyPace := pace{power: r.enemyPower, shots: 1, hitRate: p.enemyHitRate}
	if r.waitedOut(v) {
		enemyPace.shots = 0
	}
	ours, theirs := r.own.fire(v, p), r.enemy.fire(v, enemyPace)
	activity := (ours.spent + ours.damage + theirs.spent + theirs.damage) * float64(v.Arena.InactivityTicks) / engine.ActivityEnergy
	idle := float64(engine.DrainRate * max(1-activity, 0))
	ownLoss, enemyLoss := ours.cost+theirs.damage+idle, theirs.cost+ours.damage+idle

	ticks := 1 / max(ownLoss/(own+0.01), enemyLoss/(enemy+0.01), 1.0/longest)
	lead := own - enemy + float64(ticks*(enemyLoss-ownLoss))
	doubt := float64(rateError * ticks * (ours.damage + theirs.damage))
	spread := adapting * math.Sqrt(float64(ticks*(ours.variance+theirs.variance))+float64(doubt*doubt)+0.1)
	win := 1 / (1 + geom.Exp(-1.7*lead/spread)) // near the normal distribution

	score := func(win float64, f fire) float64 {
		return float64(winScore*win) + float64(ticks*f.damage*(1+float64(killBonus*win)))
	}
	return score(win, ours), score(1-win, theirs)
}
