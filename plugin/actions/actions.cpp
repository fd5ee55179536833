#include "plugin/actions/actions.h"

namespace gccai::plugin {

bool isOptimised(const cgraph_node* node) {
    return node->inlined_to == nullptr && !node->alias && !node->thunk &&
           opt_for_fn(node->decl, optimize) != 0 && opt_for_fn(node->decl, optimize_debug) == 0;
}

void Actions::beforePass(std::string_view pass) {
    // By now every function is in SSA form and has its features, and none is optimised.
    if (pass == "ipa-opt_local_passes") {
        cgraph_node* node = nullptr;
        FOR_EACH_FUNCTION_WITH_GIMPLE_BODY(node) {
            if (isOptimised(node)) {
                options_.apply(node, functions_.find(node),
                               FunctionOptions::Moment::BeforeInlining);
                loops_.apply(node, functions_.find(node));
                inlining_.decideOn(node);
            }
        }
    }
    inlining_.enforce(pass);
}

void Actions::afterInlining() {
    // A compile for LTO has made no code yet. The link comes here again.
    const bool makesCode = flag_generate_lto == 0 || flag_fat_lto_objects != 0 || in_lto_p;
    if (!options_.actsAt(FunctionOptions::Moment::AfterInlining) || !makesCode ||
        flag_wpa != nullptr) {
        return;
    }
    cgraph_node* node = nullptr;
    FOR_EACH_DEFINED_FUNCTION(node) {
        if (isOptimised(node)) {
            options_.apply(node, functions_.find(node), FunctionOptions::Moment::AfterInlining);
        }
    }
}

void Actions::askModels(function* fun) {
    if (cgraph_node* node = cgraph_node::get(fun->decl); isOptimised(node)) {
        models_.apply(node, functions_.find(node));
    }
}

} // namespace gccai::plugin
