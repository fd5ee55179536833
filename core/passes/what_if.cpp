#include "core/passes/what_if.h"

#include "core/ir/function_lookup.h"
#include "core/policy/pass_switches.h"
#include "core/policy/policy_check.h"

namespace gccai {

Outcome<Configuration> withoutPass(const Configuration& base, const Timeline& timeline,
                                   const Step& step) {
    const QMap<QString, QStringList>& switches = passSwitches();
    Configuration changed = base;
    changed.name = "without " + step.pass;
    if (!step.allowed && switches.contains(step.pass)) {
        changed.flags += switches[step.pass];
    } else if (step.allowed || (base.allowUnsafePasses && !step.pass.startsWith('*'))) {
        changed.policyFile.clear();
        changed.policy += changed.policy.isEmpty() || changed.policy.endsWith('\n') ? "" : "\n";
        changed.policy +=
            ruleDisabling(step.pass, step.perFunction ? timeline.journeys.front().symbol : "");
        // It is in its callers that a function is inlined.
        for (const Inlining& inlining : timeline.journeys.front().inlinings) {
            changed.policy += inlining.pass == step.pass
                                  ? ruleDisabling(step.pass, originOfSymbol(inlining.symbol))
                                  : "";
        }
    } else {
        return failure(QString("%1 cannot be switched off: it is not on the tested allow list.")
                           .arg(step.pass));
    }
    return changed;
}

} // namespace gccai
