#include "core/repair/repair_case.h"

#include <QRegularExpression>

namespace gccai {

bool isAnalyzerFinding(const Diagnostic& diagnostic) {
    return diagnostic.option.startsWith("-Wanalyzer-");
}

QString implicitlyDeclared(const Diagnostic& diagnostic) {
    static const QRegularExpression message("^implicit declaration of function [‘'](\\w+)");
    return message.match(diagnostic.message).captured(1);
}

Diagnostics Diagnosis::causes() const {
    Diagnostics chosen;
    bool isCause = false;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == Diagnostic::Severity::Warning) {
            isCause = sources.contains(each.file) &&
                      trouble == (isAnalyzerFinding(each) ? Trouble::Analyzer : Trouble::Warnings);
        } else if (each.isError()) {
            isCause = true;
        }
        if (isCause) {
            chosen.push_back(each);
        }
    }
    return chosen;
}

bool RepairCandidate::comesFrom(Origin origin) const {
    return std::ranges::find(steps, origin, &RepairStep::origin) != steps.end();
}

Texts RepairCandidate::texts() const {
    Texts texts;
    for (const FileChange& change : changes) {
        texts[change.path] = change.after;
    }
    return texts;
}

RepairCheck::Result RepairCandidate::resultOf(const QString& check) const {
    const auto found = std::ranges::find(checks, check, &RepairCheck::name);
    return found == checks.end() ? RepairCheck::Result::NotRun : found->result;
}

const RepairCheck* RepairCandidate::firstFailure() const {
    const auto failed =
        std::ranges::find(checks, RepairCheck::Result::Failed, &RepairCheck::result);
    return failed == checks.end() ? nullptr : &*failed;
}

const RepairCandidate* RepairCase::best() const {
    return !candidates.empty() && candidates.front().isAcceptable() ? &candidates.front() : nullptr;
}

bool RepairCase::isRepaired() const {
    return promotion ? promotion->result == Promotion::Result::Applied : best() != nullptr;
}

std::vector<FileChange> RepairCase::changes() const {
    if (promotion && !promotion->written.empty()) {
        return promotion->written;
    }
    return isRepaired() && best() != nullptr ? best()->changes : std::vector<FileChange>();
}

void RepairCase::apply(const RepairEvent& event) {
    if (const auto* found = std::get_if<Diagnosis>(&event.what)) {
        diagnosis = *found;
    } else if (const auto* candidate = std::get_if<RepairCandidate>(&event.what)) {
        // One who asks a model although the search has an answer wants the model's.
        const bool leads = candidate->isAcceptable() && candidate->comesFrom(Origin::Model);
        const auto place = std::ranges::find_if(candidates, [&](const RepairCandidate& other) {
            return leads || (candidate->isAcceptable() && !other.isAcceptable());
        });
        candidates.insert(place, *candidate);
    } else if (const auto* note = std::get_if<RepairNote>(&event.what)) {
        notes.push_back(*note);
    } else {
        promotion = std::get<Promotion>(event.what);
    }
}

void applyRepairEvent(const RepairEvent& event, std::vector<RepairCase>& cases) {
    auto found = std::ranges::find(cases, event.program, &RepairCase::name);
    if (found == cases.end()) {
        found = cases.insert(found, {.name = event.program});
    }
    found->apply(event);
}

} // namespace gccai
