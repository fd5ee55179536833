#include "core/ir/function_columns.h"

#include "core/files/csv.h"

#include <algorithm>
#include <span>

namespace gccai {
namespace {

std::vector<FunctionColumn> makeColumns() {
    std::vector<FunctionColumn> columns{
        {"function", "Function", "The name; in C++, the signature.", &FunctionRecord::signature},
        {"file", "File", "The file that defines it.", &FunctionRecord::shownFile},
        {"line", "Line", "The line of its name."}};
    for (std::size_t index = 0; index < featureCount; ++index) {
        const Feature& feature = featureTable[index];
        columns.push_back({.key = QString::fromUtf8(feature.key),
                           .title = QString::fromUtf8(feature.title),
                           .meaning = QString::fromUtf8(feature.meaning),
                           .feature = index});
    }
    columns.push_back({"symbol", "Symbol", "The linker's name for it.", &FunctionRecord::symbol});
    columns.push_back({"unit", "Unit", "The compile it is part of.", &FunctionRecord::unitLabel});
    return columns;
}

/// Sorts the keys side by side, which spares a cache miss in every comparison.
void sortByNumber(FunctionRows& rows, const FunctionColumn& column, Qt::SortOrder order) {
    using Keyed = std::pair<decltype(column.number(*rows.front())), const FunctionRecord*>;
    std::vector<Keyed> keyed;
    keyed.reserve(rows.size());
    for (const FunctionRecord* row : rows) {
        keyed.emplace_back(column.number(*row), row);
    }
    std::stable_sort(keyed.begin(), keyed.end(), [order](const Keyed& left, const Keyed& right) {
        return order == Qt::AscendingOrder ? left.first < right.first : right.first < left.first;
    });
    std::transform(keyed.begin(), keyed.end(), rows.begin(), std::mem_fn(&Keyed::second));
}

struct TextRow {
    QStringView rest; ///< What has not been compared yet.
    const FunctionRecord* row;
    quint64 key = 0;
};

/// Names of templates are long and start alike, so comparing them whole is slow. This skips what
/// all share, sorts by the next four characters as one number, and goes on inside each run of
/// equals.
void sortByText(std::span<TextRow> all, Qt::SortOrder order) {
    constexpr qsizetype keyLength = 4;
    for (std::vector<std::span<TextRow>> pending{all}; !pending.empty();) {
        const std::span<TextRow> rows = pending.back();
        pending.pop_back();
        QStringView shared = rows.front().rest;
        for (const TextRow& row : rows) {
            shared.truncate(std::ranges::mismatch(shared, row.rest).in1 - shared.begin());
        }
        for (TextRow& row : rows) {
            row.rest = row.rest.sliced(shared.size());
            row.key = 0;
            for (qsizetype index = 0; index < keyLength; ++index) {
                row.key =
                    row.key << 16U | (index < row.rest.size() ? row.rest[index].unicode() : 0U);
            }
        }
        std::ranges::stable_sort(rows, {}, [order](const TextRow& row) {
            return order == Qt::AscendingOrder ? row.key : ~row.key;
        });
        for (auto first = rows.begin(); first != rows.end();) {
            const auto last = std::find_if(
                first, rows.end(), [&](const TextRow& row) { return row.key != first->key; });
            if (last - first > 1 && (first->key & 0xffffU) != 0) {
                pending.emplace_back(first, last);
            }
            first = last;
        }
    }
}

} // namespace

const std::vector<FunctionColumn>& functionColumns() {
    static const std::vector<FunctionColumn> columns = makeColumns();
    return columns;
}

QStringList allColumnKeys() {
    QStringList keys;
    for (const FunctionColumn& column : functionColumns()) {
        keys.append(column.key);
    }
    return keys;
}

QStringList defaultColumnKeys() {
    return {"function",  "file",  "line",     "basic_blocks",   "gimple_statements",
            "phi_nodes", "calls", "branches", "max_loop_depth", "cyclomatic_complexity"};
}

Outcome<FunctionColumns> findColumns(const QStringList& keys) {
    const QStringList known = allColumnKeys();
    FunctionColumns found;
    for (const QString& key : keys) {
        const qsizetype index = known.indexOf(key.trimmed().toLower());
        if (index < 0) {
            return failure(QString("There is no column \"%1\". The columns are: %2.")
                               .arg(key, known.join(", ")));
        }
        found.push_back(&functionColumns()[index]);
    }
    return found;
}

void sortFunctions(FunctionRows& rows, const FunctionColumn& column, Qt::SortOrder order) {
    if (column.isNumeric()) {
        sortByNumber(rows, column, order);
        return;
    }
    const auto text =
        column.text == &FunctionRecord::signature ? &FunctionRecord::foldedSignature : column.text;
    std::vector<TextRow> texts;
    for (const FunctionRecord* row : rows) {
        texts.push_back({row->*text, row});
    }
    if (!texts.empty()) {
        sortByText(texts, order);
    }
    std::ranges::transform(texts, rows.begin(), &TextRow::row);
}

QByteArray functionsAsCsv(const FunctionRows& rows, const FunctionColumns& columns) {
    CsvWriter csv;
    for (const FunctionColumn* column : columns) {
        csv.text(column->key);
    }
    csv.endRow();
    for (const FunctionRecord* row : rows) {
        for (const FunctionColumn* column : columns) {
            if (column->isNumeric()) {
                csv.number(column->number(*row));
            } else {
                csv.text(column->cell(*row));
            }
        }
        csv.endRow();
    }
    return csv.bytes();
}

} // namespace gccai
