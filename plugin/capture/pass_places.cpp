#include "plugin/capture/pass_places.h"

#include "plugin/gcc_passes.h"

namespace gccai::plugin {
namespace {

using capture::Phase;

class PassPlacer {
public:
    PassPlacer() {
        for (policy::PassInfo& info : listGccPasses()) {
            named_[info.number] = std::move(info);
        }
    }

    void place(const opt_pass* first, Phase start) {
        phase_ = start;
        placeList(first);
    }

    std::unordered_map<const opt_pass*, PassPlace> places;

private:
    void placeList(const opt_pass* first) {
        for (const opt_pass* pass = first; pass != nullptr; pass = pass->next) {
            policy::PassInfo info;
            if (pass->name[0] == '*' || !named_.contains(pass->static_pass_number)) {
                info.dumpName = pass->name;
            } else {
                info = named_[pass->static_pass_number];
            }
            enter(info.dumpName);
            places[pass] = {info, phase_};
            placeList(pass->sub);
            leave(info.dumpName);
        }
    }

    void enter(std::string_view name) {
        for (const auto& [opener, phase] :
             {std::pair("tree-fix_loops", Phase::Loops), std::pair("rtl-expand", Phase::Rtl),
              std::pair("rtl-ira", Phase::Registers), std::pair("rtl-final", Phase::Output)}) {
            phase_ = name == opener ? phase : phase_;
        }
    }

    void leave(std::string_view name) {
        if (name == "ipa-opt_local_passes") {
            phase_ = Phase::Ipa;
        } else if (name == "tree-no_loop") {
            phase_ = Phase::Late;
        }
    }

    std::map<int, policy::PassInfo> named_;
    Phase phase_ = Phase::Lowering;
};

} // namespace

std::unordered_map<const opt_pass*, PassPlace> placePasses() {
    const gcc::pass_manager& manager = *g->get_passes();
    PassPlacer placer;
    placer.place(manager.all_lowering_passes, Phase::Lowering);
    placer.place(manager.all_small_ipa_passes, Phase::Early);
    placer.place(manager.all_regular_ipa_passes, Phase::Ipa);
    placer.place(manager.all_late_ipa_passes, Phase::Ipa);
    placer.place(manager.all_passes, Phase::Scalar);
    return std::move(placer.places);
}

} // namespace gccai::plugin
