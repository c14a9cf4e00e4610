package guns

import (
	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
)

// Auto chooses the power that is expected to give the best share of the score.
var Auto = bot.Kind[bot.PowerPolicy]{
	Name: "auto", Help: "Weighs the damage that it can do against its chance to outlast the enemy, from both hit rates so far.",
	Bind: func(bot.Params) func() bot.PowerPolicy {
		return func() bot.PowerPolicy {
			prior := race{own: accuracy{16, 2.8, 2}, enemy: accuracy{16, 1.4, 2}, enemyPower: 2}
			return &autoPower{race: prior, enemyShot: -1, chosen: paces[0]}
		}
	},
}

type autoPower struct {
	race
	enemyShot int // the ID of the latest that is counted
	tick      int // up to which the enemy's hits are counted

	chosen   pace // for the shot being aimed
	shotID   int  // of that shot; −1 before the round's first
	chosenAt int  // the tick

	shot bot.Shot // scratch
}

func (p *autoPower) StartRound(*bot.View) { p.tick, p.enemyQuiet, p.shotID = 0, 0, -1 }

func (p *autoPower) Learn(w *bot.Wave) {
	p.own.shots++
	p.own.atRandom += float64(randomHitRate(w.Power, w.Distance) * p.chosen.hitRate)
	if w.Outcome == wave.Hit {
		p.own.hits++
	}
}

// watchEnemy counts the enemy's shots and hits since the last call. Only a hit gives it energy.
func (p *autoPower) watchEnemy(v *bot.View) {
	for _, s := range v.Incoming {
		if s.ID > p.enemyShot {
			shots := float64(s.ID - p.enemyShot)
			p.enemy.shots += shots
			p.enemy.atRandom += float64(shots * randomHitRate(s.Power, s.Distance) * p.chosen.enemyHitRate)
			p.enemyPower += float64(0.5 * (s.Power - p.enemyPower))
			p.enemyShot = s.ID
			p.enemyQuiet = 0
		}
	}
	for ; p.tick < v.Tick; p.tick++ {
		p.enemyQuiet++
		ago := v.Tick - p.tick
		if v.Enemy.Ago(ago-1).Energy > v.Enemy.Ago(ago).Energy {
			p.enemy.hits++
		}
	}
}

// Power keeps to one choice for a shot, so that the turret can settle. While it waits for cover, it thinks again now and then.
func (p *autoPower) Power(v *bot.View) float64 {
	const pointBlank, reserve, lastStand, patience = 120, 0.05, 5, 10
	p.watchEnemy(v)
	if p.shotID != v.ShotID || p.chosen == sparing && v.Tick >= p.chosenAt+patience {
		p.chosen = p.bestPace(v)
		p.chosenAt = v.Tick
	}
	if v.Tick > 0 { // the battle also asks as a round starts, long before the first shot
		p.shotID = v.ShotID
	}
	power := p.chosen.power
	if v.Distance() < pointBlank {
		power = engine.MaxPower
	} else if p.waits(v) {
		return 0
	}
	own, enemy := v.Self.Now().Energy, v.Enemy.Now().Energy
	spare := own - reserve
	if own > enemy && enemy > 0 && (own < lastStand || p.waitedOut(v)) { // if neither fires again, the one with more energy wins
		spare -= enemy + engine.DrainRate
	}
	if spare < engine.MinPower {
		return 0
	}
	return max(min(power, spare, powerToKill(enemy)), engine.MinPower)
}

// waits reports whether to hold fire until a shot gives good cover. Only a bot under fire can have any.
func (p *autoPower) waits(v *bot.View) bool {
	if p.chosen != sparing || len(v.Incoming) == 0 {
		return false
	}
	p.shot = wave.NewShot(v.ShotID, v.Arena, v.Next, sparing.power, v.Enemy)
	return !offersCover(v, &p.shot)
}

// powerToKill inverts [engine.BulletDamage].
func powerToKill(energy float64) float64 { return min(energy/4, (energy+2)/6) }
