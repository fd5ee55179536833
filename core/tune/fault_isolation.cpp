#include "core/tune/fault_isolation.h"

namespace gccai {

Outcome<std::optional<Offender>> isolateFault(const FaultCase& faultCase, Bench& bench,
                                              Ledger& ledger) {
    const bool isOnBudget = faultCase.rigour != Rigour::Verify;
    const auto isOutOfBuilds = [&] {
        return isOnBudget && (ledger.buildsLeft() <= 1 || ledger.isWrappingUp());
    };
    const auto faultOf = [&](const Choices& choices) -> Outcome<QString> {
        const Outcome<Reading> reading = bench.read(choices, faultCase.rigour);
        if (reading && isOnBudget) {
            ledger.spend(TuneStep::Purpose::Isolate, *reading);
        }
        if (reading && faultCase.mostLoadedBytes &&
            reading->totals.loadedBytes > *faultCase.mostLoadedBytes) {
            return faultCase.fault;
        }
        return reading ? Outcome(reading->fault) : reading.problem();
    };

    const Tweaks steps = faultCase.good.stepsTo(faultCase.bad);
    Offender offender{.choices = faultCase.bad, .fault = faultCase.fault};
    qsizetype harmless = 0;           // So many of the steps leave the program sound,
    qsizetype harmful = steps.size(); // and so many do not.
    while (harmful - harmless > 1 && !isOutOfBuilds()) {
        const qsizetype middle = (harmless + harmful) / 2;
        Choices choices = faultCase.good;
        for (const Tweak& step : steps.first(middle)) {
            choices.toggle(step);
        }
        const Outcome<QString> fault = faultOf(choices);
        if (!fault) {
            return fault.problem();
        }
        (fault->isEmpty() ? harmless : harmful) = middle;
        offender = fault->isEmpty() ? offender : Offender{.choices = choices, .fault = *fault};
    }
    if (harmful == harmless || (harmful - harmless > 1 && harmful - harmless == steps.size())) {
        ledger.note("The search ended before it had isolated a fault, so the latest gains were "
                    "dropped. A larger budget resumes it. " +
                    faultCase.fault);
        return std::optional<Offender>();
    }
    offender.tweak = steps[harmless];
    offender.otherSuspects = steps.sliced(harmless + 1, harmful - harmless - 1);

    // The best reproducer is that rule alone.
    Choices alone;
    alone.add(offender.tweak);
    const Outcome<QString> fault = isOutOfBuilds() ? QString() : faultOf(alone);
    if (!fault) {
        return fault.problem();
    }
    return std::optional(fault->isEmpty() ? offender : Offender{offender.tweak, alone, *fault});
}

} // namespace gccai
