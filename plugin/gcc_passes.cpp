#include "plugin/gcc_passes.h"

#include "plugin/policy/allow_list.h"

namespace gccai::plugin {
namespace {

void addPasses(opt_pass* first, bool& featuresTaken, std::vector<policy::PassInfo>& passes) {
    for (opt_pass* pass = first; pass != nullptr; pass = pass->next) {
        if (pass->static_pass_number > 0 && pass->name[0] != '*') {
            const dump_file_info* dump =
                g->get_dumps()->get_dump_file_info(pass->static_pass_number);
            const policy::Permission permission = policy::permissionFor(dump->glob);
            passes.push_back({.dumpName = dump->swtch,
                              .family = dump->glob,
                              .name = pass->name,
                              .number = pass->static_pass_number,
                              .allowed = permission == policy::Permission::Always ||
                                         (permission == policy::Permission::WhenOptimisingForSize &&
                                          optimize_size != 0),
                              .perFunction = featuresTaken && (pass->type == GIMPLE_PASS ||
                                                               pass->type == RTL_PASS)});
            featuresTaken = featuresTaken || passes.back().name == "ssa";
        }
        addPasses(pass->sub, featuresTaken, passes);
    }
}

} // namespace

std::vector<policy::PassInfo> listGccPasses() {
    const gcc::pass_manager& manager = *g->get_passes();
    std::vector<policy::PassInfo> passes;
    passes.reserve(manager.passes_by_id_size);
    bool featuresTaken = false;
    for (opt_pass* list :
         {manager.all_lowering_passes, manager.all_small_ipa_passes, manager.all_regular_ipa_passes,
          manager.all_late_ipa_passes, manager.all_passes}) {
        addPasses(list, featuresTaken, passes);
    }
    return passes;
}

bool isLinkTime() {
    return std::string_view(lang_hooks.name) == "GNU GIMPLE";
}

} // namespace gccai::plugin
