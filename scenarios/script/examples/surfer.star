# A small wave surfer: it circles whichever way leaves it furthest from where bullets have been seen.

seen = [0.0]  # the guess factors of the latest bullets; it expects head-on fire at first
orbit = struct(direction=1)

def witness(shot, heading):
    seen.append(shot.cone().factor(shot.lead(heading)))
    if len(seen) > 20:
        seen.pop(0)

def circle(arena, me, centre, direction):
    course = centre.bearing_to(me.pos) + direction * (pi / 2 - 0.2)
    return steer.along(me, arena.smooth(me.pos, course, direction))

def danger(view, shot, direction):
    """Plays the engine's own movement forward until the shot arrives."""
    arena, me, tick = view.arena, view.me, view.tick
    while shot.radius(tick + 1) < shot.origin.distance_to(me.pos):
        me = arena.move(me, circle(arena, me, shot.origin, direction))
        tick += 1
    draw.box(me.pos, layer="dodge")
    factor = shot.cone().factor(shot.lead(shot.origin.bearing_to(me.pos)))
    return sum([1 / (0.01 + pow(factor - hit, 2)) for hit in seen])

def move(view):
    ahead = [shot for shot in view.incoming if shot.radius(view.tick + 1) < shot.origin.distance_to(view.me.pos)]
    if not ahead:
        return circle(view.arena, view.me, view.enemy.pos, orbit.direction)
    shot = ahead[0]
    orbit.direction = min([orbit.direction, -orbit.direction], key=lambda way: danger(view, shot, way))
    return circle(view.arena, view.me, shot.origin, orbit.direction)
