#include "core/passes/aligned_journeys.h"

#include "core/snapshot/alignment.h"

namespace gccai {
namespace {

constexpr qint64 functionAlignment = 16;

std::vector<std::size_t> passKeys(const Journey& journey) {
    std::vector<std::size_t> keys;
    keys.reserve(journey.steps.size());
    for (const Step& step : journey.steps) {
        keys.push_back(qHash(step.pass));
    }
    return keys;
}

/// A function that was inlined or dropped has no code after its last step.
SharedSnapshot codeAfter(const Journey& journey, const Step* step, const SharedSnapshot& earlier) {
    if (step == nullptr) {
        return earlier;
    }
    const bool isGone = step == &journey.steps.back() && !journey.endedBy.isEmpty();
    return isGone ? Snapshot::empty() : step->diff->sharedAfter();
}

QString describeSize(const QString& subject, qint64 before, qint64 after) {
    if (before == after) {
        return QString("%1 stays at %2 bytes.").arg(subject).arg(before);
    }
    return QString("%1 goes from %2 to %3 bytes (%4%5).")
        .arg(subject)
        .arg(before)
        .arg(after)
        .arg(after > before ? "+" : "−")
        .arg(std::abs(after - before));
}

} // namespace

Outcome<int> AlignedJourneys::find(const QString& pass) const {
    QStringList names;
    for (const AlignedPass& aligned : passes) {
        names << aligned.step().pass;
    }
    return findPassName(names, pass);
}

AlignedJourneys alignJourneys(const Journey& left, const Journey& right) {
    AlignedJourneys aligned;
    AlignedPass state{.leftCode = left.steps.front().diff->sharedAfter(),
                      .rightCode = right.steps.front().diff->sharedAfter()};
    const auto add = [&](const Step* leftStep, const Step* rightStep) {
        state = {leftStep, rightStep, codeAfter(left, leftStep, state.leftCode),
                 codeAfter(right, rightStep, state.rightCode)};
        if (state.differs() && !aligned.firstDivergence) {
            aligned.firstDivergence = static_cast<int>(aligned.passes.size());
        }
        aligned.passes.push_back(state);
    };
    std::vector<Match> matches = alignSequences(passKeys(left), passKeys(right));
    matches.emplace_back(left.steps.size(), right.steps.size());
    int nextLeft = 0;
    int nextRight = 0;
    for (const auto& [leftEnd, rightEnd] : matches) {
        while (nextLeft < leftEnd) {
            add(&left.steps[nextLeft++], nullptr);
        }
        while (nextRight < rightEnd) {
            add(nullptr, &right.steps[nextRight++]);
        }
        if (nextLeft < std::ssize(left.steps)) {
            add(&left.steps[nextLeft++], &right.steps[nextRight++]);
        }
    }
    return aligned;
}

const Journey& counterpartOf(const Journey& left, const Timeline& right) {
    const std::optional<int> same = right.findJourney(left.symbol);
    const bool endsAlike =
        same && (right.journeys[*same].assembly() != nullptr || left.assembly() == nullptr);
    return right.journeys[endsAlike ? *same : right.survivor()];
}

int journeyWorthComparing(const Timeline& left, const Timeline& right) {
    const auto differing = std::ranges::find_if(left.journeys, [&right](const Journey& journey) {
        return journey.assembly() != nullptr &&
               journey.assembly()->digest !=
                   counterpartOf(journey, right).steps.back().code().digest;
    });
    return differing != left.journeys.end() ? static_cast<int>(differing - left.journeys.begin())
                                            : left.survivor();
}

QString describeComparison(const Timeline& left, const Timeline& right,
                           const AlignedJourneys& aligned) {
    QStringList sentences{"The code is the same after every pass."};
    if (aligned.firstDivergence) {
        sentences = {
            QString("They first differ after %1%2.")
                .arg(aligned.passes[*aligned.firstDivergence].step().pass,
                     aligned.passes.back().differs() ? "" : ", but end in the same instructions")};
    }
    if (left.functionBytes && right.functionBytes) {
        const bool hasCode = *left.functionBytes + *right.functionBytes > 0;
        if (hasCode) {
            sentences << describeSize("The function", *left.functionBytes, *right.functionBytes);
        }
        const qint64 elsewhere =
            (*right.unitBytes - *right.functionBytes) - (*left.unitBytes - *left.functionBytes);
        if (!hasCode || std::abs(elsewhere) >= functionAlignment) {
            sentences << describeSize("Its file", *left.unitBytes, *right.unitBytes);
        }
    }
    if (const Journey& other = right.journeys[right.survivor()];
        right.interruption ||
        (other.assembly() == nullptr && left.journeys[left.survivor()].assembly() != nullptr)) {
        sentences << "In the other build: " + right.describeFate(other);
    }
    if (left.leavesOutLto || right.leavesOutLto) {
        sentences << ltoNote;
    }
    return sentences.join(' ');
}

} // namespace gccai
