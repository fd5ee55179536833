#pragma once

#include "core/tune/climber.h"
#include "core/tune/tuning.h"

#include <QElapsedTimer>

namespace gccai {

struct Offender {
    Tweak tweak;
    Choices choices; ///< The fewest that were seen to fail.
    QString fault;
    Tweaks otherSuspects; ///< If the budget ended first: it may be any of these instead.
};

/// Keeps a search's accounts: what it has spent of its budget, and what it has found.
class Ledger {
public:
    /// On `wrapUp` the search ends early, with the best that it has.
    Ledger(TuneJournal& journal, const PolicyWriter& writer, QString runDirectory,
           std::stop_token wrapUp);

    [[nodiscard]] const TuneRequest& request() const { return journal_.request(); }
    [[nodiscard]] JobContext& job() const { return journal_.job(); }

    [[nodiscard]] int spent() const { return static_cast<int>(journal_.tuning().steps.size()); }

    /// Of a time, as many as would fit at the pace so far.
    [[nodiscard]] int buildsLeft() const;
    [[nodiscard]] bool isWrappingUp() const { return wrapUp_.stop_requested(); }

    /// After the last try. Unlike a number of builds, a time may be overrun for this.
    [[nodiscard]] bool mayConfirm(int spare, int confirmationsSoFar) const;

    void spend(TuneStep::Purpose purpose, const std::optional<Reading>& reading,
               const std::vector<JudgedMove>& judged = {});
    void recordBest(const Standing& best);

    /// With a reproducer, in the run's folder.
    Outcome<> recordExclusion(const Offender& offender, bool isEverywhere);
    void note(const QString& text) { journal_.note(text); }

private:
    [[nodiscard]] QString commandShowingFault(const QString& policyFile) const;

    TuneJournal& journal_;
    const PolicyWriter& writer_;
    QString runDirectory_;
    std::stop_token wrapUp_;
    QElapsedTimer clock_;
    int buildsMade_ = 0;
};

} // namespace gccai
