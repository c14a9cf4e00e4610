# A tree finds the nearest points exactly, and votes peak where most intervals overlap.
def start_round(view):
    tree = kd_tree()
    same((len(tree), bool(tree), tree.nearest([1], 3)), (0, False, []))
    points = [(random.random(), random.random()) for _ in range(300)]
    for point in points:
        tree.add(point, point)
    same(sorted(tree), sorted(points))
    found = tree.nearest((0.3, 0.6), 7)
    same([point for point, _ in found], sorted(points, key=vec(0.3, 0.6).distance_to)[:7])
    same(round(found[6][1], 5), round(vec(0.3, 0.6).distance_to(found[6][0]), 5))
    if view.round == 3:
        fail("done")

def aim(view, shot):
    votes = shot.votes()
    same(votes.peak(), 0)
    votes.add(-0.4, -0.3, weight=1.5)
    votes.add(0.1, 0.25)
    votes.add(0.15, 0.3)
    same(abs(votes.peak(blur=2) - 0.2) < 0.03, True)

    tree, cone, votes = kd_tree(), shot.cone(), shot.votes()
    tree.add([0], (0.45, 0.55))
    tree.add([5], (-0.55, -0.45))
    tree.add([5], (-0.55, -0.45))
    votes.add_near(tree, [1], 3, cone)
    same(abs(cone.factor(votes.peak()) - 0.5) < 0.03, True)
    return shot.bearing

def power(base, exponent):  # a gun's own function, which is no policy
    return pow(base, exponent)
