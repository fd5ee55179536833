#include "core/files/fuzzy_match.h"

#include <algorithm>

namespace gccai {
namespace {

/// In steps of two, so that the point for starting the text never outweighs a closer fit.
enum Fit { None = 0, Scattered = 2, Inside = 4, Initials = 6, WordStart = 8, WholeWord = 10 };

/// Qt's own folding is a call and a table look-up, and nearly all names are ASCII.
char16_t foldedAt(QStringView text, qsizetype place) {
    const char16_t letter = text[place].unicode();
    if (letter >= 0x80) {
        return QChar(letter).toCaseFolded().unicode();
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/// Between words, as in `two words`, `snake_case`, `camelCase` and `sha256`; or at either end.
bool isWordEdge(QStringView text, qsizetype place) {
    if (place == 0 || place == text.size()) {
        return true;
    }
    const QChar before = text[place - 1];
    const QChar after = text[place];
    return !before.isLetterOrNumber() || !after.isLetterOrNumber() ||
           before.isDigit() != after.isDigit() || (before.isLower() && after.isUpper());
}

bool holdsScattered(QStringView text, QStringView word) {
    qsizetype found = 0;
    for (qsizetype place = 0; place < text.size() && found < word.size(); ++place) {
        found += foldedAt(text, place) == word[found].unicode() ? 1 : 0;
    }
    return found == word.size();
}

bool holdsAsInitials(QStringView text, QStringView word) {
    qsizetype found = 0;
    bool isInRun = false;
    for (qsizetype place = 0; place < text.size() && found < word.size(); ++place) {
        isInRun =
            foldedAt(text, place) == word[found].unicode() && (isInRun || isWordEdge(text, place));
        found += isInRun ? 1 : 0;
    }
    return found == word.size();
}

bool holdsAt(QStringView text, qsizetype start, QStringView word) {
    qsizetype found = 0;
    while (found < word.size() && foldedAt(text, start + found) == word[found].unicode()) {
        ++found;
    }
    return found == word.size();
}

int scoreOfWord(QStringView text, QStringView word) {
    if (!holdsScattered(text, word)) {
        return None;
    }
    int best = Scattered;
    for (qsizetype start = 0; start + word.size() <= text.size() && best < WholeWord; ++start) {
        if (holdsAt(text, start, word)) {
            const Fit atEdge = isWordEdge(text, start + word.size()) ? WholeWord : WordStart;
            const Fit fit = isWordEdge(text, start) ? atEdge : Inside;
            best = std::max(best, fit + (start == 0 ? 1 : 0));
        }
    }
    return best < Initials && holdsAsInitials(text, word) ? Initials : best;
}

int scoreOfWords(QStringView text, const QStringList& words) {
    int total = 0;
    for (const QString& word : words) {
        const int score = scoreOfWord(text, word);
        if (score == None) {
            return None;
        }
        total += score;
    }
    return total;
}

} // namespace

std::vector<FuzzyMatch> bestMatches(const QString& query, const QStringList& texts,
                                    qsizetype most) {
    const QStringList words = query.toCaseFolded().simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<FuzzyMatch> matches;
    if (words.isEmpty()) {
        for (qsizetype index = 0; index < std::min(most, texts.size()); ++index) {
            matches.push_back({.index = index});
        }
        return matches;
    }
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (const int score = scoreOfWords(texts[index], words); score != None) {
            matches.push_back({index, score});
        }
    }
    const auto end = matches.begin() + std::min<qsizetype>(most, std::ssize(matches));
    std::ranges::partial_sort(matches, end, {}, [&texts](const FuzzyMatch& match) {
        return std::tuple(-match.score, texts[match.index].size(), match.index);
    });
    matches.erase(end, matches.end());
    return matches;
}

} // namespace gccai
