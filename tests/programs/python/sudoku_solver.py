PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
DIGITS = frozenset(range(1, 10))


def options(board, place):
    row, column = divmod(place, 9)
    corner = row // 3 * 27 + column // 3 * 3
    used = set(board[row * 9:row * 9 + 9]) | set(board[column::9])
    used.update(board[corner + 9 * r + c] for r in range(3) for c in range(3))
    return DIGITS - used


def solve(board):
    empty = [i for i, digit in enumerate(board) if not digit]
    if not empty:
        return True
    place = min(empty, key=lambda i: len(options(board, i)))
    for digit in sorted(options(board, place)):
        board[place] = digit
        if solve(board):
            return True
    board[place] = 0
    return False


board = [0 if c == "." else int(c) for c in PUZZLE]
print(solve(board))
for r in range(9):
    print("{} {} {} | {} {} {} | {} {} {}".format(*board[r * 9:][:9]))
