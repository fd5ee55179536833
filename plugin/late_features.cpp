#include "plugin/late_features.h"

#include "plugin/feature_counter.h"

namespace gccai::plugin {
namespace {

constexpr unsigned bitsOfInt = 32;

basic_block homeOf(tree name) {
    return gimple_bb(SSA_NAME_DEF_STMT(name));
}

bool isPhiResult(tree operand) {
    return TREE_CODE(operand) == SSA_NAME && is_a<gphi*>(SSA_NAME_DEF_STMT(operand));
}

bool isGlobal(tree operand) {
    tree base = get_base_address(operand);
    return base != NULL_TREE && VAR_P(base) && is_global_var(base);
}

/// Whether nothing but a return follows the statement.
bool leadsToReturn(gimple_stmt_iterator position) {
    basic_block block = gsi_bb(position);
    gsi_next_nondebug(&position);
    if (gsi_end_p(position) && single_succ_p(block) && single_succ(block)->index != EXIT_BLOCK) {
        position = gsi_start_nondebug_after_labels_bb(single_succ(block));
    }
    return !gsi_end_p(position) && is_a<greturn*>(gsi_stmt(position));
}

class LateCounter {
public:
    explicit LateCounter(ModelInputs& counts) : counts_(counts) {}

    void addBlock(basic_block block) {
        block_ = block;
        isInLoop_ = block->loop_father != nullptr && loop_outer(block->loop_father) != nullptr;
        for (auto position = gsi_start_phis(block); !gsi_end_p(position); gsi_next(&position)) {
            addPhi(position.phi());
        }
        int statements = 0;
        for (auto position = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(position);
             gsi_next_nondebug(&position)) {
            if (!gimple_clobber_p(gsi_stmt(position))) {
                addStatement(position);
                ++statements;
            }
        }
        countIf(lateFeature("joins"), EDGE_COUNT(block->preds) > 1);
        countIf(lateFeature("short_arms"),
                single_pred_p(block) && single_succ_p(block) && statements <= 2);
        for (const edge successor : block->succs) {
            countIf(lateFeature("exception_edges"), (successor->flags & EDGE_EH) != 0);
        }
    }

private:
    void addPhi(gphi* phi) {
        if (virtual_operand_p(gimple_phi_result(phi))) {
            return;
        }
        countIf(lateFeature("induction_variables"),
                isInLoop_ && block_->loop_father->header == block_);
        for (unsigned index = 0; index < gimple_phi_num_args(phi); ++index) {
            ++counts_[lateFeature("phi_arguments")];
            countIf(lateFeature("constant_phi_arguments"),
                    is_gimple_min_invariant(gimple_phi_arg_def(phi, index)));
        }
    }

    void addStatement(gimple_stmt_iterator position) {
        gimple* statement = gsi_stmt(position);
        countIf(lateFeature("statements_in_loops"), isInLoop_);
        addUses(statement);
        if (const auto* call = dyn_cast<gcall*>(statement)) {
            counts_[lateFeature("call_arguments")] += static_cast<int>(gimple_call_num_args(call));
            countIf(lateFeature("noreturn_calls"), gimple_call_noreturn_p(call));
            countIf(lateFeature("calls_before_return"), leadsToReturn(position));
            countIf(lateFeature("calls_in_loops"), isInLoop_);
        } else if (const auto* branch = dyn_cast<gcond*>(statement)) {
            countIf(lateFeature("branches_on_phis"), isPhiResult(gimple_cond_lhs(branch)));
            countIf(lateFeature("branches_on_constants"),
                    is_gimple_min_invariant(gimple_cond_rhs(branch)));
        } else if (const auto* choice = dyn_cast<gswitch*>(statement)) {
            counts_[lateFeature("switch_cases")] +=
                static_cast<int>(gimple_switch_num_labels(choice));
        } else if (is_gimple_assign(statement)) {
            addAssignment(statement);
        }
    }

    void addUses(gimple* statement) {
        ssa_op_iter operands;
        tree name = NULL_TREE;
        FOR_EACH_SSA_TREE_OPERAND(name, statement, operands, SSA_OP_USE) {
            basic_block home = homeOf(name); // Null for a parameter.
            countIf(lateFeature("far_uses"), home != block_);
            countIf(lateFeature("invariants_in_loops"),
                    isInLoop_ &&
                        (home == nullptr || !flow_bb_inside_loop_p(block_->loop_father, home)));
        }
    }

    void addAssignment(gimple* statement) {
        tree target = gimple_assign_lhs(statement);
        tree source = gimple_assign_rhs1(statement);
        tree type = TREE_TYPE(target);
        if (gimple_vuse(statement) != NULL_TREE) {
            countIf(lateFeature("accesses_in_loops"), isInLoop_);
            countIf(lateFeature("constant_stores"), is_gimple_min_invariant(source));
            countIf(lateFeature("aggregate_copies"), AGGREGATE_TYPE_P(type));
            countIf(lateFeature("global_accesses"), isGlobal(target) || isGlobal(source));
        }
        countIf(lateFeature("narrow_values"),
                INTEGRAL_TYPE_P(type) && TYPE_PRECISION(type) < bitsOfInt);
        const tree_code code = gimple_assign_rhs_code(statement);
        const auto isAmong = [code](std::initializer_list<tree_code> codes) {
            return std::ranges::find(codes, code) != codes.end();
        };
        countIf(lateFeature("conversions"), CONVERT_EXPR_CODE_P(code));
        countIf(lateFeature("sums"), isAmong({PLUS_EXPR, MINUS_EXPR, POINTER_PLUS_EXPR}));
        countIf(lateFeature("products"), isAmong({MULT_EXPR, TRUNC_DIV_EXPR, TRUNC_MOD_EXPR}));
        countIf(lateFeature("bit_operations"),
                isAmong({BIT_AND_EXPR, BIT_IOR_EXPR, BIT_XOR_EXPR, LSHIFT_EXPR, RSHIFT_EXPR}));
    }

    void countIf(std::size_t input, bool holds) { counts_[input] += holds ? 1 : 0; }

    ModelInputs& counts_;
    basic_block block_ = nullptr;
    bool isInLoop_ = false;
};

} // namespace

ModelInputs countLateFeatures(function* fun) {
    ModelInputs counts{};
    std::ranges::copy(countFeatures(fun, gatherFlowFacts(fun)), counts.begin());
    counts[lateFeature("parameters")] = list_length(DECL_ARGUMENTS(fun->decl));
    LateCounter counter(counts);
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, fun) {
        counter.addBlock(block);
    }
    return counts;
}

} // namespace gccai::plugin
