#include "plugin/capture/tree_listing.h"

#include "plugin/capture/nested_text.h"
#include "plugin/record.h"

namespace gccai::plugin {
namespace {

tree noteSsaVersion(tree* operand, int* /*walkInside*/, void* walk) {
    if (TREE_CODE(*operand) == SSA_NAME) {
        auto* versions = static_cast<std::vector<int>*>(static_cast<walk_stmt_info*>(walk)->info);
        versions->push_back(SSA_NAME_VERSION(*operand));
    }
    return NULL_TREE;
}

RowKind kindOfStatement(const gimple* statement) {
    switch (gimple_code(statement)) {
    case GIMPLE_CALL:
        return RowKind::Call;
    case GIMPLE_COND:
    case GIMPLE_SWITCH:
        return RowKind::Branch;
    case GIMPLE_LABEL:
        return RowKind::Label;
    default:
        return RowKind::Statement;
    }
}

class GimpleLister {
public:
    explicit GimpleLister(function* fun) : fun_(fun), positions_(last_basic_block_for_fn(fun)) {}

    Listing list() {
        basic_block block = nullptr;
        int position = 0;
        FOR_ALL_BB_FN(block, fun_) {
            positions_[block->index] = position++;
        }
        listing_.addSuccessors(ENTRY_BLOCK_PTR_FOR_FN(fun_));
        FOR_EACH_BB_FN(block, fun_) {
            listing_.beginBlock(block);
            listing_.addSuccessors(block);
            for (auto phi = gsi_start_phis(block); !gsi_end_p(phi); gsi_next(&phi)) {
                addPhi(phi.phi());
            }
            for (auto next = gsi_start_nondebug_bb(block); !gsi_end_p(next);
                 gsi_next_nondebug(&next)) {
                addStatement(gsi_stmt(next));
            }
            addEdges(block);
        }
        return std::move(listing_);
    }

private:
    /// GCC keeps a block's edges in no fixed order, and a change of that order changes no code.
    std::vector<edge> inTextOrder(vec<edge, va_gc>* edges, basic_block edge_def::*end) const {
        std::vector<edge> sorted(begin(edges), ::end(edges));
        std::ranges::sort(sorted, {}, [&](edge one) { return positions_[(one->*end)->index]; });
        return sorted;
    }

    void addPhi(gphi* phi) {
        ListingRow row{.kind = RowKind::Phi, .text = "# "};
        const auto addOperand = [&](tree operand) {
            row.text += operand != NULL_TREE ? printer_.expression(operand) : "?";
            if (operand != NULL_TREE && TREE_CODE(operand) == SSA_NAME) {
                row.ssaVersions.push_back(SSA_NAME_VERSION(operand));
            }
        };
        addOperand(gimple_phi_result(phi));
        const char* separator = " = PHI <";
        for (edge entry : inTextOrder(gimple_bb(phi)->preds, &edge_def::src)) {
            row.text += std::exchange(separator, ", ");
            addOperand(gimple_phi_arg_def(phi, entry->dest_idx));
            row.text += '(' + std::to_string(entry->src->index) + ')';
            noteMergedLine(phi, entry, row);
        }
        row.text += '>';
        if (virtual_operand_p(gimple_phi_result(phi))) {
            listing_.blocks.back().rows.front().memory = row.text;
        } else {
            row.text.insert(0, "  ");
            listing_.add(std::move(row));
        }
    }

    /// `x = 7` or `return y` may be left as nothing but an operand.
    void noteMergedLine(gphi* phi, edge entry, ListingRow& row) const {
        tree operand = gimple_phi_arg_def(phi, entry->dest_idx);
        const bool isName = operand != NULL_TREE && TREE_CODE(operand) == SSA_NAME;
        const gimple* definition = isName ? SSA_NAME_DEF_STMT(operand) : nullptr;
        const int line = lineWithin(fun_, gimple_phi_arg_location_from_edge(phi, entry));
        if (line != 0 &&
            (definition == nullptr || line != lineWithin(fun_, gimple_location(definition)))) {
            row.mergedLines.push_back(line);
        }
    }

    void addStatement(gimple* statement) {
        ListingRow row{.kind = kindOfStatement(statement),
                       .text = "  ",
                       .place = SourcePlace::of(fun_, gimple_location(statement))};
        row.text += printer_.statement(statement);
        std::ranges::replace(row.text, '\n', ' ');
        if (tree used = gimple_vuse(statement)) {
            tree defined = gimple_vdef(statement);
            row.memory = "# ";
            row.memory += defined != NULL_TREE ? printer_.expression(defined) : "";
            row.memory += defined != NULL_TREE ? " = VDEF <" : "VUSE <";
            row.memory.append(printer_.expression(used)) += '>';
        }
        walk_stmt_info walk{};
        walk.info = &row.ssaVersions;
        walk_gimple_op(statement, noteSsaVersion, &walk);
        listing_.add(std::move(row));
    }

    /// A jump is an edge, not a statement. GCC's dumps spell it out too.
    void addEdges(basic_block block) {
        const auto add = [this](edge jump, const std::string& before) {
            listing_.add({.kind = RowKind::Flow,
                          .text = before + blockLabel(jump->dest) + ';',
                          .place = SourcePlace::of(fun_, jump->goto_locus)});
        };
        const std::vector<edge> edges = inTextOrder(block->succs, &edge_def::dest);
        for (const auto& [flag, before] :
             {std::pair(EDGE_TRUE_VALUE, "    goto "), std::pair(EDGE_FALSE_VALUE, "  else goto "),
              std::pair(EDGE_EH, "  // on an exception, goto "),
              std::pair(EDGE_FALLTHRU, "  goto ")}) {
            for (edge jump : edges) {
                const bool goesOn = flag == EDGE_FALLTHRU && jump->dest == block->next_bb;
                if ((jump->flags & flag) != 0 && !goesOn) {
                    add(jump, before);
                }
            }
        }
    }

    function* fun_;
    std::vector<int> positions_; ///< Of each block in the text.
    GimplePrinter printer_;
    Listing listing_{.form = capture::Form::Gimple, .hasGraph = true};
};

} // namespace

Listing listGeneric(function* fun) {
    pretty_printer printer;
    dump_generic_node(&printer, DECL_SAVED_TREE(fun->decl), 0, TDF_LINENO, true);
    Listing listing{.form = capture::Form::Generic};
    addNestedText(listing, pp_formatted_text(&printer), DECL_SOURCE_FILE(fun->decl));
    return listing;
}

Listing listGimple(function* fun) {
    if ((fun->curr_properties & PROP_cfg) != 0) {
        return GimpleLister(fun).list();
    }
    pretty_printer printer;
    for (gimple* next = gimple_body(fun->decl); next != nullptr; next = next->next) {
        const int indent = gimple_code(next) == GIMPLE_BIND ? 0 : 2;
        pp_string(&printer, std::string(indent, ' ').c_str());
        pp_gimple_stmt_1(&printer, next, indent, TDF_LINENO);
        pp_newline(&printer);
    }
    Listing listing{.form = capture::Form::Gimple};
    addNestedText(listing, pp_formatted_text(&printer), DECL_SOURCE_FILE(fun->decl));
    return listing;
}

} // namespace gccai::plugin
