// A web that finds no register for all its life may still find one for the part that matters. So it
// is cut into pieces: one for each loop that uses it, and one for the code outside all loops. The
// edges between them get moves.

#ifndef SELFCC_SPLITTING_H
#define SELFCC_SPLITTING_H

#include "webs.h"

typedef struct Piece {
    Web web; // Its weight is less that of the moves that it needs.
    Web* whole;
} Piece;

typedef LIST(Piece*) PieceList;

typedef struct {
    const Function* function;
    const Liveness* liveness;
    const Block** block_at; // By half a position.
} Layout;

Layout layout_of(const Function* function, const Liveness* liveness);

// Cuts the webs that have no register. Returns the pieces that would gain by one.
PieceList split_webs(const Layout* layout, Web* const* webs);

// Once the pieces have chosen: makes those with a register homes of their webs, and lists by block
// id the webs that may have to move on the way to it.
Homes* settle_pieces(const Layout* layout, PieceList pieces);

#endif
