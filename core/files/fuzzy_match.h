#pragma once

#include <QStringList>

#include <vector>

namespace gccai {

struct FuzzyMatch {
    qsizetype index = 0;
    int score = 0; ///< Higher is better. Those of one query compare across lists.
};

/// Up to `most` texts that hold the letters of each word of `query` in order, in either case.
/// A word counts most as a whole word of the text; then as the start of one, as the starts of
/// several, inside one, and scattered. Of equals the shorter text comes first, and then the
/// earlier. An empty query keeps the order of the list.
std::vector<FuzzyMatch> bestMatches(const QString& query, const QStringList& texts, qsizetype most);

} // namespace gccai
