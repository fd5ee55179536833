#include "core/ir/function_filter.h"

#include <QRegularExpression>

namespace gccai {
namespace {

FunctionRows rowsWithWord(const FunctionRows& rows, const QString& word) {
    const QStringMatcher folded(word.toCaseFolded());
    FunctionRows kept;
    // Neighbours nearly always share a file, and then its very string.
    const QChar* lastFile = nullptr;
    bool fileMatches = false;
    for (const FunctionRecord* row : rows) {
        if (std::exchange(lastFile, row->shownFile.constData()) != row->shownFile.constData()) {
            fileMatches = row->shownFile.contains(word, Qt::CaseInsensitive);
        }
        if (fileMatches || folded.indexIn(row->foldedSignature) >= 0 || row->symbol == word) {
            kept.push_back(row);
        }
    }
    return kept;
}

} // namespace

Outcome<FunctionFilter> FunctionFilter::parse(const QString& text) {
    // The number must end the word: `array<4>` and `get<0, T>` are parts of signatures.
    static const QRegularExpression condition(
        R"((?<![^\s&])(\w+)\s*(<=|>=|==|!=|<|>|=)\s*(-?\d+)(?![^\s&])(?:\s*&&)?)");
    FunctionFilter filter;
    for (const QRegularExpressionMatch& match : condition.globalMatch(text)) {
        const Outcome<FunctionColumns> columns = findColumns({match.captured(1)});
        if (!columns) {
            return columns.problem();
        }
        bool fits = false;
        const qint64 bound = match.captured(3).toLongLong(&fits);
        if (!columns->front()->isNumeric() || !fits) {
            return failure(QString("\"%1\" does not compare a count with a number in range.")
                               .arg(match.captured()));
        }
        const Relation relation =
            findRelation(match.captured(2).toStdString()).value_or(Relation::Equal);
        filter.conditions_.push_back({columns->front(), relation, bound});
    }
    filter.words_ =
        QString(text).replace(condition, " ").simplified().split(' ', Qt::SkipEmptyParts);
    return filter;
}

FunctionRows FunctionFilter::select(const FunctionRows& rows) const {
    FunctionRows kept = rows;
    for (const Condition& condition : conditions_) {
        std::erase_if(kept, [&condition](const FunctionRecord* row) {
            return !holds(condition.column->number(*row), condition.relation, condition.bound);
        });
    }
    for (const QString& word : words_) {
        kept = rowsWithWord(kept, word);
    }
    return kept;
}

} // namespace gccai
