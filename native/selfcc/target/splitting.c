#include "splitting.h"

#include "../ir/builder.h"

enum { MOST_PIECES = 32 };

// The part of a range that lies in one block.
typedef struct {
    const Layout* layout;
    const LiveRange* range;
    const Block* block;
    int start;
    int end;
} Stretch;

Layout layout_of(const Function* function, const Liveness* liveness) {
    Layout layout = {function, liveness, SCRATCH_ARRAY(const Block*, liveness->position_count / 2)};
    FOR_EACH_BLOCK(block, function) {
        for (int at = start_of_block(liveness, block); at < end_of_block(liveness, block);
             at += 2) {
            layout.block_at[at / 2] = block;
        }
    }
    return layout;
}

// False after the last.
static bool next_stretch(Stretch* stretch) {
    if (stretch->end == stretch->range->end) {
        stretch->range = stretch->range->next;
    }
    if (!stretch->range) {
        return false;
    }
    stretch->start = (int)larger(stretch->end, stretch->range->start);
    stretch->block = stretch->layout->block_at[stretch->start / 2];
    stretch->end =
        (int)smaller(stretch->range->end, end_of_block(stretch->layout->liveness, stretch->block));
    return true;
}

static bool starts_its_block(const Stretch* stretch) {
    return stretch->start == start_of_block(stretch->layout->liveness, stretch->block);
}

// While they are being cut, a home lists all the pieces of its web.
static Web* piece_in(const Web* whole, const Block* block) {
    const Home* home = home_in(&whole->home, block);
    return home == &whole->home ? NULL : (Web*)home;
}

static void count_use(PieceList* pieces, Web* whole, const Block* block) {
    if (!whole || whole->home.reg != NO_REGISTER || is_wide_float(whole->home.type)) {
        return;
    }
    if (!piece_in(whole, block) && whole->piece_count++ < MOST_PIECES) {
        Piece* piece = SCRATCH(Piece);
        piece->whole = whole;
        piece->web.home = whole->home;
        piece->web.home.loop = block->loop;
        piece->web.preferred = whole->preferred;
        piece->web.relatives = whole->relatives;
        if (whole->home.next_piece) {
            relate_webs(&piece->web, (Web*)whole->home.next_piece);
        }
        whole->home.next_piece = &piece->web.home;
        PUSH_SCRATCH(*pieces, piece);
    }
    Web* piece = piece_in(whole, block);
    if (piece) {
        piece->use_weight += block->frequency;
    }
}

static void add_stretch(Web* piece, const Stretch* stretch) {
    LiveRange* range = SCRATCH(LiveRange);
    *range = (LiveRange){stretch->start, stretch->end, NULL};
    *(piece->ranges ? &piece->last_range->next : &piece->ranges) = range;
    piece->last_range = range;
}

static void charge_for_moves(const Web* whole, const Block* to) {
    for (int index = 0; index < to->predecessors.count; index++) {
        const Block* from = to->predecessors.items[index];
        Web* ends[] = {piece_in(whole, from), piece_in(whole, to)};
        for (int end = 0; from->loop != to->loop && end < COUNT_OF(ends); end++) {
            if (ends[end]) {
                ends[end]->use_weight -= smaller(from->frequency, to->frequency);
            }
        }
    }
}

static void share_out_ranges(const Layout* layout, const Web* whole) {
    for (Stretch stretch = {layout, whole->ranges}; next_stretch(&stretch);) {
        Web* piece = piece_in(whole, stretch.block);
        if (piece) {
            add_stretch(piece, &stretch);
        }
        if (starts_its_block(&stretch)) {
            charge_for_moves(whole, stretch.block);
        }
    }
}

PieceList split_webs(const Layout* layout, Web* const* webs) {
    PieceList pieces = {0};
    FOR_EACH_BLOCK(block, layout->function) {
        for (const Value* value = first_after_phis(block); value; value = value->next) {
            count_use(&pieces, webs[value->id], block);
            for (int index = 0; index < value->operand_count; index++) {
                const Value* operand = value->operands[index];
                count_use(&pieces, is_blockless(operand) ? NULL : webs[operand->id], block);
            }
        }
    }
    PieceList gaining = {0};
    for (int index = 0; index < pieces.count; index++) {
        Piece* piece = pieces.items[index];
        if (piece->whole->home.next_piece) {
            share_out_ranges(layout, piece->whole);
            piece->whole->home.next_piece = NULL;
        }
        if (piece->web.use_weight > 0) {
            PUSH_SCRATCH(gaining, piece);
        }
    }
    return gaining;
}

static bool is_entered_from_another_loop(const Block* block) {
    for (int index = 0; index < block->predecessors.count; index++) {
        if (block->predecessors.items[index]->loop != block->loop) {
            return true;
        }
    }
    return false;
}

Homes* settle_pieces(const Layout* layout, PieceList pieces) {
    Homes* crossing = SCRATCH_ARRAY(Homes, layout->function->block_count);
    for (int index = 0; index < pieces.count; index++) {
        Home* home = &pieces.items[index]->web.home;
        Web* whole = pieces.items[index]->whole;
        if (home->reg == NO_REGISTER) {
            continue;
        }
        bool is_first = !whole->home.next_piece;
        home->next_piece = whole->home.next_piece;
        whole->home.next_piece = home;
        for (Stretch stretch = {layout, whole->ranges}; is_first && next_stretch(&stretch);) {
            if (starts_its_block(&stretch) && is_entered_from_another_loop(stretch.block)) {
                PUSH_SCRATCH(crossing[stretch.block->id], &whole->home);
            }
        }
    }
    return crossing;
}
