def wayOut(maze):
    cells = {(r, c): cell for r, row in enumerate(maze) for c, cell in enumerate(row)}
    ways = {place: "" for place in cells if cells[place] == "S"}
    queue = list(ways)
    for r, c in queue:
        if cells[r, c] == "E":
            return ways[r, c]
        for letter, place in zip("UDLR", ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))):
            if cells.get(place, "#") != "X" and place in cells and place not in ways:
                ways[place] = ways[r, c] + letter
                queue.append(place)
