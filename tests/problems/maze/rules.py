STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def open_cells(maze):
    return {(r, c): cell for r, row in enumerate(maze) for c, cell in enumerate(row) if cell != "#"}


def isLegal(maze):
    cells = open_cells(maze)
    queue = [place for place in cells if cells[place] == "S"]
    for r, c in queue:
        for place in [(r + down, c + right) for down, right in STEPS.values() if (r + down, c + right) in cells]:
            if cells.pop(place) == "E":
                return True
            queue.append(place)
    return False


def isRight(maze, way):
    cells = open_cells(maze)
    r, c = next(place for place in cells if cells[place] == "S")
    for letter in way:
        r, c = r + STEPS[letter][0], c + STEPS[letter][1]
        if (r, c) not in cells:
            return False
    return cells[r, c] == "E"
