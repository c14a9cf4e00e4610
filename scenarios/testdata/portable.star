# A gun and a mover whose every order rests on arithmetic that could round otherwise on another processor.

def wobble(x):
    return atan2(sin(x) * cos(3 * x) + 0.1, exp(tan(x / 1000)) * log(2 + x) + pow(1.1, asin(sin(x))))

def aim(view, shot):
    target = shot.target
    turn, velocity = target.mean(7)
    return shot.origin.bearing_to(shot.meet(target.heading, velocity, turn)) + wobble(view.tick) * random.gauss(0, 0.1)

def move(view):
    course = view.bearing - pi / 2 + wobble(view.distance) * random.uniform(-1, 2)
    return steer.along(view.me, view.arena.smooth(view.me.pos, course, 1))
