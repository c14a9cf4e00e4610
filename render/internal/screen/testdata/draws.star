def aim(view, shot):
    draw.line(shot.origin, shot.target.pos)
    show("a value with a rather long name", shot.distance)
    print("aiming shot", shot.id, "with a line that is longer than the log is wide" * 4)
    return shot.bearing
