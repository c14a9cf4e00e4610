# A gun that learns: it fires at the guess factor that would have hit most often, in the target's segment.

bins = param("bins", 31, low=3, high=201, help="Slices of the escape angle.")
escape = param("escape", "classic", choices=["classic", "orbit", "atan", "walls", "precise"])
visits = {}  # for each segment, how often each bin would have hit

def profile(shot):
    segment = (floor(shot.distance / 200), floor(shot.lateral_speed / 3), shot.wall_distance() < 0.7)
    if segment not in visits:
        visits[segment] = [0] * bins
    return visits[segment]

def bin_of(factor):
    return clamp(round((factor + 1) / 2 * (bins - 1)), 0, bins - 1)

def learn(wave):
    counts, cone = profile(wave), wave.cone(escape)
    low, high = wave.interval
    for i in range(bin_of(cone.factor(low)), bin_of(cone.factor(high)) + 1):
        counts[i] += 1

def aim(view, shot):
    counts = profile(shot)
    most = max(counts)
    factor = 2 * counts.index(most) / (bins - 1) - 1 if most else 0
    show("guess factor", factor)
    return shot.heading_at(shot.cone(escape).lead(factor))
