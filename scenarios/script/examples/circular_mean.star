# The built-in circular_mean, as a script: the mean rate of turn and the mean velocity go on.

window = param("window", 10, low=1, high=10000, help="Ticks to average.")

def aim(view, shot):
    target, arena, origin = shot.target, view.arena, shot.origin

    # Average the changes of heading, not the headings. No mean reaches past the start of the round.
    ticks = clamp(target.tick, 1, window)
    turn, velocity = 0.0, 0.0
    for n in range(ticks):
        scan = target.ago(n)
        turn += scan.turn
        velocity += scan.velocity
    turn, velocity = turn / ticks, velocity / ticks

    # Step the target on until the bullet has flown as far, or a wall stops it.
    pos, heading, flown = target.pos, target.heading, 0.0
    range_to, inside, speed = origin.distance_to, arena.inside, shot.speed  # looked up once, for speed
    while flown < range_to(pos):
        heading += turn
        pos = pos.project(heading, velocity)
        flown += speed
        if not inside(pos):
            pos = arena.clamp(pos)
            break

    draw.box(pos, layer="prediction")
    return origin.bearing_to(pos)
