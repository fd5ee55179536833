#include "core/repair/offline_repair.h"

#include "core/repair/subject_search.h"

namespace gccai {
namespace {

using Breadth = SubjectSearch::Breadth;

constexpr int mostRejections = 24;
constexpr std::size_t mostUnlinked = 4;

class OfflineRepair {
public:
    OfflineRepair(Examiner& examiner, CaseJournal& journal)
        : examiner_(examiner), journal_(journal), search_(examiner) {}

    Outcome<> run() {
        const RepairRequest& request = examiner_.request();
        for (const bool isThorough : {false, true}) {
            // A wider search pays only if something can tell its repairs apart: a test, or a
            // person.
            const bool isWorthwhile =
                !isThorough || acceptable_ > 0 || (rejected_ > 0 && !request.tests.isEmpty());
            const Breadth wider = acceptable_ > 0 ? Breadth::MoreToChooseFrom : Breadth::Thorough;
            const Outcome<SearchResult> result =
                isWorthwhile && wantsMore() ? search_.start(isThorough ? wider : Breadth::Usual)
                                            : SearchResult();
            if (!result) {
                return result.problem();
            }
            for (const SearchState& repair :
                 result->partial ? std::vector{*result->partial} : result->repairs) {
                const Outcome<SearchState> whole =
                    result->partial || !wantsMore() ? repair : search_.complete(repair);
                if (Outcome<> offered = whole ? offer(*whole) : whole.problem(); !offered) {
                    return offered;
                }
            }
        }
        for (const RepairCandidate& candidate : unlinked_) {
            if (acceptable_ < request.candidates) {
                add(candidate);
            }
        }
        return Done{};
    }

private:
    void add(const RepairCandidate& candidate) {
        ++(candidate.isAcceptable() ? acceptable_ : rejected_);
        journal_.add(candidate);
    }

    [[nodiscard]] bool wantsMore() const {
        return acceptable_ < examiner_.request().candidates && rejected_ < mostRejections &&
               unlinked_.size() < mostUnlinked;
    }

    [[nodiscard]] RepairCandidate candidateOf(const SearchState& state) const {
        RepairCandidate candidate;
        for (auto text = state.changed.begin(); text != state.changed.end(); ++text) {
            candidate.changes.push_back(
                {text.key(), *examiner_.builder().original(text.key()), *text});
        }
        for (const SearchStep& step : state.steps) {
            candidate.steps.push_back({step.isFixIt ? Origin::Gcc : Origin::Search,
                                       {},
                                       step.file,
                                       step.line,
                                       step.description,
                                       step.answers});
        }
        candidate.strategy = candidate.comesFrom(Origin::Search) ? "search" : "fix-it";
        return candidate;
    }

    Outcome<> offer(const SearchState& state) {
        if (!wantsMore() || state.steps.empty() || offered_.contains(state.changed)) {
            return Done{};
        }
        offered_.append(state.changed);
        const Outcome<RepairCandidate> candidate =
            examiner_.validate(candidateOf(state), *journal_.current().diagnosis);
        if (!candidate) {
            return candidate.problem();
        }
        if (candidate->isAcceptable() &&
            candidate->resultOf("link") == RepairCheck::Result::Caution) {
            unlinked_.push_back(*candidate);
        } else {
            add(*candidate);
        }
        return Done{};
    }

    Examiner& examiner_;
    CaseJournal& journal_;
    SubjectSearch search_;
    QList<Texts> offered_;
    std::vector<RepairCandidate> unlinked_; ///< They wait behind any that links.
    int acceptable_ = 0;
    int rejected_ = 0;
};

} // namespace

Outcome<> repairOffline(Examiner& examiner, CaseJournal& journal) {
    const Trouble trouble = journal.current().diagnosis->trouble;
    const bool suitsSearch = trouble == Trouble::CompileErrors || trouble == Trouble::LinkErrors ||
                             (examiner.request().repairsWarnings && trouble != Trouble::Slow);
    return suitsSearch ? OfflineRepair(examiner, journal).run() : Done{};
}

} // namespace gccai
