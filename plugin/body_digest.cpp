#include "plugin/body_digest.h"

namespace gccai::plugin {
namespace {

/// FNV-1a. Policies store the result, so what goes into it must never change.
class BodyDigest {
public:
    void addBlock(basic_block block) {
        for (auto position = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(position);
             gsi_next_nondebug(&position)) {
            addStatement(gsi_stmt(position));
        }
        for (const edge successor : block->succs) {
            add(successor->dest->index);
        }
    }

    [[nodiscard]] std::uint32_t value() const { return value_; }

private:
    void addStatement(gimple* statement) {
        add(gimple_code_name[gimple_code(statement)]);
        if (is_gimple_assign(statement) || is_a<gcond*>(statement)) {
            add(get_tree_code_name(gimple_expr_code(statement)));
        }
        // A failed assertion is told its line, which any edit above it moves.
        if (is_gimple_call(statement) && gimple_call_noreturn_p(statement)) {
            return;
        }
        const auto visit = [](tree* operand, int* /*descends*/, void* digest) {
            static_cast<BodyDigest*>(digest)->addOperand(*operand);
            return NULL_TREE;
        };
        for (unsigned index = 0; index < gimple_num_ops(statement); ++index) {
            walk_tree_1(gimple_op_ptr(statement, index), visit, this, nullptr, nullptr);
        }
    }

    /// Not the text of strings, which may hold `__FILE__` or `__DATE__`.
    void addOperand(tree operand) {
        add(get_tree_code_name(TREE_CODE(operand)));
        if (TREE_CODE(operand) == INTEGER_CST) {
            add(TREE_INT_CST_LOW(operand));
        } else if (TREE_CODE(operand) == REAL_CST) {
            add(real_hash(TREE_REAL_CST_PTR(operand)));
        } else if (TREE_CODE(operand) == SSA_NAME) {
            add(SSA_NAME_VERSION(operand));
            add(GET_MODE_NAME(TYPE_MODE(TREE_TYPE(operand))));
        } else if (DECL_P(operand) && !DECL_ARTIFICIAL(operand) && DECL_NAME(operand) != nullptr &&
                   !IDENTIFIER_ANON_P(DECL_NAME(operand)) &&
                   decl_function_context(operand) == NULL_TREE) {
            add(IDENTIFIER_POINTER(DECL_NAME(operand)));
        }
    }

    void add(std::uint64_t number) { add(std::to_string(number)); }

    void add(std::string_view text) {
        constexpr std::uint32_t prime = 16777619;
        for (const unsigned char byte : text) {
            value_ = (value_ ^ byte) * prime;
        }
        value_ *= prime; // A zero byte ends each part.
    }

    std::uint32_t value_ = 2166136261;
};

} // namespace

std::uint32_t digestOfBody(function* fun) {
    BodyDigest digest;
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, fun) {
        digest.addBlock(block);
    }
    return digest.value();
}

} // namespace gccai::plugin
