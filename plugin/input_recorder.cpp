#include "plugin/input_recorder.h"

#include "plugin/late_features.h"
#include "plugin/record.h"
#include "plugin/schema/telemetry.h"

namespace gccai::plugin {
namespace {

std::size_t joined(std::size_t mark, std::size_t part) {
    constexpr std::size_t prime = 1'099'511'628'211;
    return (mark ^ part) * prime;
}

/// Of what the statement does, not of its address, which GCC reuses.
std::size_t markOf(gimple* statement) {
    std::size_t mark = joined(gimple_code(statement), gimple_num_ops(statement));
    if (const auto* call = dyn_cast<gcall*>(statement)) {
        mark = joined(mark, gimple_call_tail_p(call) ? 1 : 0);
    }
    ssa_op_iter operands;
    tree name = NULL_TREE;
    FOR_EACH_SSA_TREE_OPERAND(name, statement, operands, SSA_OP_USE | SSA_OP_DEF) {
        mark = joined(mark, SSA_NAME_VERSION(name));
    }
    return mark;
}

std::size_t markOfPhi(gphi* phi) {
    std::size_t mark = SSA_NAME_VERSION(gimple_phi_result(phi));
    for (unsigned index = 0; index < gimple_phi_num_args(phi); ++index) {
        mark = joined(mark, TREE_CODE(gimple_phi_arg_def(phi, index)));
    }
    return mark;
}

void addMarks(basic_block block, std::vector<std::size_t>& marks) {
    // Blocks are renumbered often, so only a move to another loop depth counts as a change.
    const std::size_t depth = block->loop_father != nullptr ? loop_depth(block->loop_father) : 0;
    if ((block->flags & BB_RTL) != 0) {
        rtx_insn* instruction = nullptr;
        FOR_BB_INSNS(block, instruction) {
            if (NONDEBUG_INSN_P(instruction)) {
                marks.push_back(joined(INSN_UID(instruction), depth));
            }
        }
        return;
    }
    for (auto position = gsi_start_nonvirtual_phis(block); !gsi_end_p(position);
         gsi_next_nonvirtual_phi(&position)) {
        marks.push_back(markOfPhi(position.phi()));
    }
    // Its place in its block tells of a statement that has sunk into another.
    bool isFirst = true;
    for (auto position = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(position);
         gsi_next_nondebug(&position)) {
        marks.push_back(joined(markOf(gsi_stmt(position)),
                               2 * depth + (std::exchange(isFirst, false) ? 1 : 0)));
    }
}

/// A mark for each statement or instruction, sorted.
std::vector<std::size_t> statementsOf(function* fun) {
    std::vector<std::size_t> marks;
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, fun) {
        addMarks(block, marks);
    }
    std::ranges::sort(marks);
    return marks;
}

int countMissing(const std::vector<std::size_t>& marks, const std::vector<std::size_t>& from) {
    std::vector<std::size_t> missing;
    std::ranges::set_difference(marks, from, std::back_inserter(missing));
    return static_cast<int>(missing.size());
}

std::optional<std::size_t> placeAmongWatched(const opt_pass* pass) {
    if (pass->static_pass_number <= 0 || pass->name[0] == '*') {
        return std::nullopt;
    }
    const char* family = g->get_dumps()->get_dump_file_info(pass->static_pass_number)->glob;
    const auto* found = std::ranges::find(watchedPasses, std::string_view(family));
    return found == watchedPasses.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - watchedPasses.begin());
}

} // namespace

InputRecorder::InputRecorder(const char* pluginName, TelemetryFile output)
    : output_(std::move(output)) {
    const auto onPass = [](void* pass, void* self) {
        static_cast<InputRecorder*>(self)->beforePass(static_cast<const opt_pass*>(pass));
    };
    const auto onEnd = [](void* /*unused*/, void* self) {
        static_cast<InputRecorder*>(self)->end();
    };
    register_callback(pluginName, PLUGIN_PASS_EXECUTION, onPass, this);
    register_callback(pluginName, PLUGIN_ALL_PASSES_END, onEnd, this);
}

void InputRecorder::begin(function* fun) {
    declaration_ = fun->decl;
    inputs_ = countLateFeatures(fun);
    running_.reset();
}

/// GCC tells nothing of a pass's end, so the start of the next one stands for it.
void InputRecorder::beforePass(const opt_pass* pass) {
    if (cfun == nullptr || cfun->decl != declaration_) {
        return;
    }
    const std::optional<std::size_t> ended = std::exchange(running_, placeAmongWatched(pass));
    if (!ended && !running_) {
        return;
    }
    std::vector<std::size_t> statements = statementsOf(cfun);
    if (ended) {
        inputs_[lateFeatureCount + 2 * *ended] += countMissing(statements, statementsBefore_);
        inputs_[lateFeatureCount + 2 * *ended + 1] += countMissing(statementsBefore_, statements);
    }
    statementsBefore_ = std::move(statements);
}

void InputRecorder::end() {
    if (declaration_ == NULL_TREE) {
        return;
    }
    JsonWriter json;
    beginRecordAbout(json, telemetry::inputsEvent, std::exchange(declaration_, NULL_TREE));
    json.key("inputs").beginObject();
    for (std::size_t input = 0; input < inputCount; ++input) {
        if (inputs_[input] != 0) {
            json.key(inputName(input)).number(inputs_[input]);
        }
    }
    json.endObject();
    endRecord(json);
    output_.append(json.text());
}

} // namespace gccai::plugin
