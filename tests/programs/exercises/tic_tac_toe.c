#include <stdio.h>

#define EMPTY '.'

typedef enum { PLAYING, WON, DRAW } GameState;

char board[3][3];

void clearBoard(void) {
    for (int row = 0; row < 3; row++)
        for (int col = 0; col < 3; col++)
            board[row][col] = EMPTY;
}

void drawBoard(void) {
    for (int row = 0; row < 3; row++) {
        printf(" %c | %c | %c\n", board[row][0], board[row][1], board[row][2]);
        if (row < 2)
            printf("---+---+---\n");
    }
}

int hasLine(char p) {
    for (int i = 0; i < 3; i++) {
        if (board[i][0] == p && board[i][1] == p && board[i][2] == p)
            return 1;
        if (board[0][i] == p && board[1][i] == p && board[2][i] == p)
            return 1;
    }
    return board[1][1] == p && ((board[0][0] == p && board[2][2] == p) ||
                                (board[0][2] == p && board[2][0] == p));
}

int placeMark(int square, char player) {
    if (square < 1 || square > 9) {
        printf("There is no square %d\n", square);
        return 0;
    }
    int row = (square - 1) / 3;
    int col = (square - 1) % 3;
    if (board[row][col] != EMPTY) {
        printf("Square %d is taken by %c\n", square, board[row][col]);
        return 0;
    }
    board[row][col] = player;
    return 1;
}

int main(void) {
    const char *games[4] = {"14253", "5512387", "1203548", "123546879"};
    int xWins = 0;
    int oWins = 0;
    int draws = 0;

    for (int game = 0; game < 4; game++) {
        GameState state = PLAYING;
        char player = 'X';
        int filled = 0;
        int next = 0;

        printf("=== Game %d ===\n", game + 1);
        clearBoard();
        while (state == PLAYING && games[game][next] != '\0') {
            int square = games[game][next] - '0';
            next++;
            if (!placeMark(square, player))
                continue;
            filled++;
            if (hasLine(player)) {
                state = WON;
            } else if (filled == 9) {
                state = DRAW;
            } else {
                player = (player == 'X') ? 'O' : 'X';
            }
        }
        drawBoard();

        if (state == WON) {
            printf("%c wins after %d moves!\n", player, filled);
            if (player == 'X')
                xWins++;
            else
                oWins++;
        } else {
            printf("It's a draw.\n");
            draws++;
        }
    }
    printf("X: %d  O: %d  Draws: %d\n", xWins, oWins, draws);
    return 0;
}
