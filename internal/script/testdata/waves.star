# What a gun keeps stays as it was, also after the battle has reused its own copies.
aims, kept, virtual = {}, [], []

def facts(wave):
    return repr([wave, wave.target, wave.target.ago(5), wave.target.mean(9), wave.interval, wave.hits(wave.bearing), wave.cone("walls")])

def aim(view, shot):
    same((shot.tick, shot.target.tick, shot.target.pos), (view.tick + 2, view.tick, view.enemy.pos))
    near(shot.distance, shot.origin.distance_to(shot.target.pos))
    near(shot.lead(shot.heading_at(0.3)), 0.3)
    near(shot.cone().factor(shot.cone().lead(-0.5)), -0.5)
    same((shot.direction, shot.target.ago(99999).tick), (shot.target.direction(shot.origin), 0))
    aims[shot.id] = (view, view.enemy.pos, shot.heading_at(0.1))
    return aims[shot.id][2]

def learn(wave):
    near(wrap(wave.heading - aims[wave.id][2]), 0)
    low, high = wave.interval
    if wave.outcome == "hit":
        same((wave.hits(wave.heading), low <= 0.1 and 0.1 <= high), (True, True))
    kept.append((wave, facts(wave)))

def study(wave):
    same((wave.id, wave.heading, wave.outcome), (-1, None, None))
    virtual.append((wave, facts(wave)))

def start_round(view):
    if view.round == 3:
        same("hit" in [wave.outcome for wave, _ in kept] and len(virtual) > 5 * len(kept), True)
        for wave, then in kept + virtual:
            same(facts(wave), then)
        for view, then, _ in aims.values():
            same(view.enemy.pos, then)
        fail("done")
