#include "plugin/capture/rtl_listing.h"

#include "plugin/capture/rtl_text.h"

namespace gccai::plugin {
namespace {

/// Follows the chain of instructions, which outlives the graph.
class RtlLister {
public:
    explicit RtlLister(function* fun) : fun_(fun) {
        listing_.hasGraph = (fun->curr_properties & PROP_cfg) != 0;
    }

    Listing list() {
        if (listing_.hasGraph) {
            listing_.addSuccessors(ENTRY_BLOCK_PTR_FOR_FN(fun_));
        }
        for (const rtx_insn* next = get_insns(); next != nullptr; next = NEXT_INSN(next)) {
            if (NOTE_INSN_BASIC_BLOCK_P(next)) {
                beginBlock(next);
            } else if (NONDEBUG_INSN_P(next)) {
                addInstruction(next);
            }
        }
        endBlock();
        return std::move(listing_);
    }

private:
    void beginBlock(const rtx_insn* note) {
        endBlock();
        block_ = NOTE_BASIC_BLOCK(note);
        listing_.beginBlock(block_);
        const rtx_insn* before = PREV_INSN(note);
        while (before != nullptr && NOTE_P(before) && !NOTE_INSN_BASIC_BLOCK_P(before)) {
            before = PREV_INSN(before);
        }
        if (before != nullptr && LABEL_P(before)) {
            listing_.add({.kind = RowKind::Label,
                          .text = "  (code_label " + std::to_string(INSN_UID(before)) + ')'});
        }
    }

    void endBlock() {
        if (block_ == nullptr || !listing_.hasGraph) {
            return;
        }
        listing_.addSuccessors(block_);
        // While blocks may move, a jump that is always taken is only an edge.
        for (edge onward : block_->succs) {
            if ((onward->flags & EDGE_FALLTHRU) != 0 && onward->dest != block_->next_bb) {
                listing_.add(
                    {.kind = RowKind::Flow, .text = "  goto " + blockLabel(onward->dest) + ';'});
            }
        }
    }

    void addInstruction(const rtx_insn* instruction) {
        addPattern(instruction, kindOfInstruction(instruction),
                   SourcePlace::of(fun_, INSN_LOCATION(instruction)));
        if (rtx_jump_table_data* table = nullptr; tablejump_p(instruction, nullptr, &table)) {
            addPattern(table, RowKind::Other, {});
        }
    }

    void addPattern(const rtx_insn* instruction, RowKind kind, SourcePlace place) {
        ListingRow row{.kind = kind, .text = "  ", .place = place};
        appendRtl(row.text, PATTERN(instruction));
        listing_.add(std::move(row));
    }

    function* fun_;
    basic_block block_ = nullptr;
    Listing listing_{.form = capture::Form::Rtl};
};

} // namespace

Listing listRtl(function* fun) {
    return RtlLister(fun).list();
}

RowKind kindOfInstruction(const rtx_insn* instruction) {
    if (CALL_P(instruction)) {
        return RowKind::Call;
    }
    if (JUMP_P(instruction) &&
        (any_condjump_p(instruction) != 0 || tablejump_p(instruction, nullptr, nullptr))) {
        return RowKind::Branch;
    }
    const rtx_code code = GET_CODE(PATTERN(instruction));
    return code == USE || code == CLOBBER ? RowKind::Other : RowKind::Statement;
}

} // namespace gccai::plugin
