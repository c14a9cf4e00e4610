# A nearest-neighbour gun: it fires where the hit intervals of the most similar past waves overlap most.

neighbours = param("neighbours", 500, low=1, high=10000, help="The most waves that vote on a shot.")
waves = kd_tree(20000)

def features(shot, cone):
    """Places a shot among others. The larger a feature's weight, the more it counts."""
    target, widest = shot.target, rules.escape_angle(shot.speed)
    return (
        2.5 * log(shot.distance / shot.speed + 5),
        3.0 * shot.lateral_speed / rules.max_speed,
        -1.5 * target.velocity * cos(target.heading - shot.bearing) / rules.max_speed,
        0.8 * clamp(shot.acceleration, -2, 1),
        7.8 * target.turn * shot.direction,
        target.mean(20)[1] * sign(target.velocity) / rules.max_speed,
        6.0 * cone.forward / widest,
        1.6 * cone.reverse / widest,
    )

def learn(wave):
    cone = wave.cone("walls")
    low, high = wave.interval
    waves.add(features(wave, cone), (cone.factor(low), cone.factor(high)))

def study(wave):
    if wave.tick % 3 == 0:  # waves a tick apart are much alike
        learn(wave)

def aim(view, shot):
    cone, votes = shot.cone("walls"), shot.votes()
    count = min(neighbours, floor(7 * sqrt(len(waves))))
    if not view.ready:  # this aim only turns the turret
        count = min(count, 60)
    votes.add_near(waves, features(shot, cone), count, cone)
    return shot.heading_at(votes.peak())
