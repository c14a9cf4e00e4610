# A gun. While the window is open, each save replays the same moment with the new code.
# The reference is docs/scripts.md. Angles are in radians, clockwise from north.

window = param("window", 10, low=1, high=100, help="Ticks to average.")
tally = struct(shots=0, hits=0)  # globals last for one battle

def aim(view, shot):
    """Returns the heading to fire along."""
    target = shot.target
    turn, velocity = target.mean(window)
    point = shot.meet(target.heading, velocity, turn)

    draw.line(target.pos, point)
    draw.box(point)
    show("mean velocity", velocity)
    return shot.origin.bearing_to(point)

def learn(wave):
    """Hears how a shot went."""
    tally.shots += 1
    if wave.outcome == "hit":
        tally.hits += 1
    print("shot %d: %s (%d of %d)" % (wave.id + 1, wave.outcome, tally.hits, tally.shots))
