LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
known = {}


def winner(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != " ":
            return board[a]


def best(board, player):
    if winner(board):
        return -1, None
    if " " not in board:
        return 0, None
    if board not in known:
        other = "XO"[player == "X"]
        known[board] = max((-best(board[:i] + player + board[i + 1:], other)[0], i)
                           for i in range(9) if board[i] == " ")
    return known[board]


for board in ("XO       ", "X   O    "):
    player = "X"
    while (move := best(board, player)[1]) is not None:
        board = board[:move] + player + board[move + 1:]
        player = "O" if player == "X" else "X"
    print("\n-+-+-\n".join("|".join(board[i:i + 3]) for i in (0, 3, 6)))
    print("winner:", winner(board), "positions:", len(known))
