# A mover. While the window is open, each save replays the same moment with the new code.
# The reference is docs/scripts.md. Angles are in radians, clockwise from north.

reverse = param("reverse", 0.05, low=0, high=1, help="The chance of reversing on each tick.")
distance = param("distance", 400.0, low=100, high=1000, help="The distance to keep from the enemy.")
orbit = struct(direction=1)  # globals last for one battle

def move(view):
    """Returns the orders for the next tick."""
    if random.random() < reverse:
        orbit.direction = -orbit.direction

    lean = 0.2 * sign(distance - view.distance)
    course = view.bearing - orbit.direction * (pi / 2 + lean)
    course = view.arena.smooth(view.me.pos, course, orbit.direction)

    draw.line(view.me.pos, view.me.pos.project(course, 160))
    show("direction", orbit.direction)
    return steer.along(view.me, course)
