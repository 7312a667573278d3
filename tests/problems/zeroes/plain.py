def setZeroes(matrix):
    rows = {r for r, row in enumerate(matrix) if 0 in row}
    cols = {c for row in matrix for c, cell in enumerate(row) if cell == 0}
    for r, row in enumerate(matrix):
        row[:] = [0 if r in rows or c in cols else cell for c, cell in enumerate(row)]
