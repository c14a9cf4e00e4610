# The built-in linear_mean, as a script: the line from an earlier position to the latest goes on.

window = param("window", 10, low=1, high=10000, help="Ticks to average.")

def aim(view, shot):
    target, arena, origin = shot.target, view.arena, shot.origin

    # Early in a round, ago() gives the round's first scan.
    then = target.ago(window)
    step = (target.pos - then.pos) / max(target.tick - then.tick, 1)

    # Step the target on until the bullet has flown as far, or a wall stops it.
    pos, flown = target.pos, 0.0
    while flown < origin.distance_to(pos):
        pos += step
        flown += shot.speed
        if not arena.inside(pos):
            pos = arena.clamp(pos)
            break

    draw.line(then.pos, target.pos, layer="past")
    draw.box(pos, layer="prediction")
    return origin.bearing_to(pos)
