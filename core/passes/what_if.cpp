#include "core/passes/what_if.h"

#include "core/policy/policy_check.h"

namespace gccai {

Outcome<Configuration> withoutPass(const Configuration& base, const Timeline& timeline,
                                   const Step& step) {
    // Other passes count on these having run, so GCC's own switches must do it.
    static const QMap<QString, QStringList> switches{
        {"tree-vect", {"-fno-tree-loop-vectorize"}},
        
        {"tree-ifcvt", {"-fno-tree-loop-if-convert"}},
        {"rtl-bbpart", {"-fno-reorder-blocks-and-partition"}},
        {"rtl-bbro", {"-fno-reorder-blocks", "-fno-reorder-blocks-and-partition"}},
        {"ipa-inline", {"-fno-inline"}}};
    Configuration changed = base;
    changed.name = "without " + step.pass;
    if (!step.allowed && switches.contains(step.pass)) {
        changed.flags += switches[step.pass];
    } else if (step.allowed || (base.allowUnsafePasses && !step.pass.startsWith('*'))) {
        changed.policyFile.clear();
        changed.policy += changed.policy.isEmpty() || changed.policy.endsWith('\n') ? "" : "\n";
        changed.policy +=
            ruleDisabling(step.pass, step.perFunction ? timeline.journeys.front().symbol : "");
    } else {
        return failure(QString("%1 cannot be switched off: it is not on the tested allow list.")
                           .arg(step.pass));
    }
    return changed;
}

} // namespace gccai
