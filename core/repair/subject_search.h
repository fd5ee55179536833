#pragma once

#include "core/repair/examiner.h"
#include "core/repair/library_prefix.h"
#include "core/search/edit_search.h"

namespace gccai {

/// Runs the search, which knows one unit's errors, over all that is wrong with a subject.
class SubjectSearch {
public:
    enum class Breadth {
        Usual,
        MoreToChooseFrom, ///< Less likely repairs too, as far as a second allows.
        Thorough
    };

    explicit SubjectSearch(Examiner& examiner)
        : request_(examiner.request()), builder_(examiner.builder()) {}

    /// Repairs of the first unit that has errors. If none has, the one repair is to change nothing.
    Outcome<SearchResult> start(Breadth breadth);

    /// Goes on from one of those with the best repair of each other unit, and of each warning if
    /// that was asked for.
    Outcome<SearchState> complete(SearchState state);

private:
    /// `warning` is a message that is to count as an error.
    Outcome<Diagnostics> judge(const Unit& unit, Texts changed, const QString& warning);
    Outcome<bool> isUndefined(const QString& function, const Texts& changed);
    Outcome<SearchResult> search(const Unit& unit, const SearchState& from, const QString& warning,
                                 Breadth breadth);
    Outcome<SearchState> answerWarnings(const Unit& unit, SearchState state);

    const RepairRequest& request_;
    SubjectBuilder& builder_;
    LibraryPrefix prefix_{builder_};
    QStringList tolerated_; ///< Undefined functions that are near no known name.
};

} // namespace gccai
