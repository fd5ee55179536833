#include "plugin/policy/allow_list.h"

#include <algorithm>
#include <array>

namespace gccai::policy {
namespace {

// clang-format off
constexpr auto allowedFamilies = std::to_array<std::string_view>({
    "ipa-cp", "ipa-devirt", "ipa-icf", "ipa-pure-const", "ipa-sra", "rtl-ce1", "rtl-ce2", "rtl-ce3",
    "rtl-cmpelim", "rtl-combine", "rtl-compgotos", "rtl-cprop", "rtl-cprop_hardreg", "rtl-csa",
    "rtl-cse1", "rtl-cse2", "rtl-cse_local", "rtl-dse1", "rtl-dse2", "rtl-fwprop1", "rtl-fwprop2",
    "rtl-gcse2", "rtl-hoist", "rtl-jump2", "rtl-jump_after_combine", "rtl-loop2_invariant",
    "rtl-loop2_unroll", "rtl-peephole2", "rtl-postreload", "rtl-pre", "rtl-ree", "rtl-rnreg",
    "rtl-rtl_dce", "rtl-sched2", "rtl-store_motion", "rtl-subreg1", "rtl-subreg2", "rtl-subreg3",
    "rtl-ud_dce", "rtl-web", "tree-backprop", "tree-bswap", "tree-ccp", "tree-cdce", "tree-cddce",
    "tree-ch", "tree-ch_vect", "tree-copyprop", "tree-cselim", "tree-cunroll", "tree-cunrolli",
    "tree-dce", "tree-dom", "tree-dse", "tree-einline", "tree-esra", "tree-ethread", "tree-evrp",
    "tree-fnsplit", "tree-forwprop", "tree-fre", "tree-ifcombine", "tree-iftoswitch",
    "tree-isolate-paths", "tree-ivcanon", "tree-ivopts", "tree-laddress", "tree-ldist", "tree-lim",
    "tree-linterchange", "tree-local-pure-const", "tree-lsplit", "tree-lversion", "tree-mergephi",
    "tree-modref", "tree-pcom", "tree-phiopt", "tree-phiprop", "tree-pre", "tree-profile_estimate",
    "tree-reassoc", "tree-recip", "tree-sccp", "tree-sincos", "tree-sink", "tree-slp", "tree-slsr",
    "tree-split-paths", "tree-sra", "tree-stdarg", "tree-store-merging", "tree-strlen",
    "tree-switchconv", "tree-tailc", "tree-tailr", "tree-thread", "tree-threadfull", "tree-tracer",
    "tree-uncprop", "tree-unrolljam", "tree-unswitch", "tree-vrp", "tree-widening_mul",
});
// clang-format on

static_assert(std::ranges::is_sorted(allowedFamilies));

} // namespace

Permission permissionFor(std::string_view family) {
    if (family == sizeOnlyFamily) {
        return Permission::WhenOptimisingForSize;
    }
    return std::ranges::binary_search(allowedFamilies, family) ? Permission::Always
                                                               : Permission::Never;
}

} // namespace gccai::policy
