"""A bot for King of the Apocalypse. Units fetch a flame from their base, and take the shortest way to the enemy's."""
import json
import sys


def steps_to(goal, marks, steps, blocks):
    """How far each square is from the goal, by a breadth-first search."""
    found, queue = {goal: 0}, [goal]
    for cell in queue:
        for step in steps:
            beside = cell + step
            is_on_board = 0 <= beside < len(marks) and abs(beside % steps[2] - cell % steps[2]) <= 1
            if is_on_board and marks[beside] not in "#tAE" and beside not in blocks and beside not in found:
                found[beside] = found[cell] + 1
                queue.append(beside)
    return found


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        rows, seat = message["config"]["map"]["rows"], message["seat"]
        marks = "".join(rows)
        steps = [-len(rows[0]), 1, len(rows[0]), -1]  # North, east, south and west.
    if message["type"] != "view":
        continue
    position = message["view"]["position"]
    home, enemy = (steps_to(marks.index(mark), marks, steps, position["blocks"]) for mark in ("AE"[seat], "EA"[seat]))

    def worth(move):
        """A step towards the goal is worth more with a flame, and the nearer to the goal that it ends."""
        if move["kind"] != "move":
            return 0 if move["kind"] == "end" else -1
        unit = position["units"][move["unit"]]
        away = enemy if unit["flame"] else home
        before, after = (away.get(cell, 999) for cell in (unit["cell"], unit["cell"] + steps[move["direction"]]))
        return (2000 if unit["flame"] else 1000) - after if after < before else -1

    print(json.dumps([max(message["offers"], key=worth)]), flush=True)
