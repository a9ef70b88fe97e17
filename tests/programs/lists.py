"""A contestant who reads by lines, and keeps a list of balls. Its argument names a mistake to make."""

import sys

mistake = "".join(sys.argv[1:])
MOVES = {"N": (1, 0, 2), "E": (0, -1, 1), "S": (-1, 0, 8), "W": (0, 1, 4)}


def places(count):
    return [tuple(map(int, input().split())) for _ in range(count)]


squares, holes = set(), set()
for _ in range(int(input())):
    size, n, m, k, q = map(int, input().split())
    walls = [[int(digit, 16) for digit in "".join(input().split())] for _ in range(size)]
    if mistake != "state-kept-between-cases":
        squares, holes = set(), set()
    balls = places(n)
    squares.update(places(m))
    holes.update(places(k))
    score = 0
    for letter in "".join(input().split()):
        down, across, wall = MOVES[letter]
        if mistake != "wrong-ball-order":
            balls.sort(key=lambda ball: -(ball[0] * down + ball[1] * across))
        taken, resting, filled = set(balls), [], set()
        for r, c in balls:
            taken.discard((r, c))
            while not walls[r - 1][c - 1] & wall:
                if (r + down, c + across) in taken and mistake != "balls-pass-through":
                    resting.append((r, c))
                    taken.add((r, c))
                    break
                r, c = r + down, c + across
                if (r, c) in squares:
                    score += 1
                    if mistake != "square-counted-again":
                        squares.remove((r, c))
                if (r, c) in holes and mistake != "holes-ignored":
                    filled.add((r, c))
                    if mistake != "holes-fill-after-the-tilt":
                        holes.remove((r, c))
                    break
            else:
                resting.append((r, c))
                taken.add((r, c))
        balls = resting
        holes -= filled
    print(score)
