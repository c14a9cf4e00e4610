# A mover's predictions come true, and it learns an enemy's heading only from a bullet that it meets.
memory = struct(expected=None, shots={}, witnessed=0)

def start_round(view):
    memory.expected = None
    if view.round == 3 and memory.witnessed:
        for shot, then in memory.shots.values():
            same(shot.target.pos, then)
        fail("done")

def move(view):
    me = view.me
    if memory.expected:
        same((me.pos, me.heading, me.velocity), (memory.expected.pos, memory.expected.heading, memory.expected.velocity))
    for shot in view.incoming:
        same((hasattr(shot, "heading"), shot.target.pos), (False, me.ago(view.tick - shot.tick + 2).pos))
        memory.shots[shot.id] = (shot, shot.target.pos)
    for bullet in view.outgoing:
        same((bullet.origin, bullet.pos_at(bullet.tick - 1)), (me.ago(view.tick - bullet.tick + 1).pos, bullet.origin))
        same(abs(bullet.pos_at(bullet.tick + 1).distance_to(bullet.origin) - 2 * bullet.speed) < 1e-9, True)
    orders = drive(ahead=100, turn=random.uniform(-0.2, 0.3), max_speed=6)
    memory.expected = view.arena.move(me, orders) if view.distance > 70 and me.energy > 20 else None
    return orders

def witness(shot, heading):
    same(abs(shot.lead(heading)) < pi / 2 or shot.distance < 100, True)
    memory.witnessed += 1
