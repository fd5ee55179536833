MAZE = """\
###############
#S  #     #   #
# # # ### # # #
# #   #   # # #
# ##### ### # #
#     #     #E#
###############""".split("\n")

cells = {(x, y): c for y, row in enumerate(MAZE) for x, c in enumerate(row) if c != "#"}
[start] = [p for p in cells if cells[p] == "S"]
came_from = {start: None}
queue = [start]
for here in queue:
    if cells[here] == "E":
        break
    x, y = here
    for there in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if there in cells and there not in came_from:
            came_from[there] = here
            queue.append(there)
else:
    print("no way out")

picture = list(map(list, MAZE))
steps = 0
while (here := came_from[here]) != start:
    picture[here[1]][here[0]] = "·"
    steps += 1
print(steps, "steps,", len(queue), "cells seen")
for row in picture:
    print("".join(row))
