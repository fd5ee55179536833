#include "core/ir/function_columns.h"

#include "core/files/csv.h"

#include <algorithm>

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
template <typename KeyOf>
void sortByKey(FunctionRows& rows, Qt::SortOrder order, KeyOf keyOf) {
    using Keyed = std::pair<decltype(keyOf(*rows.front())), const FunctionRecord*>;
    std::vector<Keyed> keyed;
    keyed.reserve(rows.size());
    for (const FunctionRecord* row : rows) {
        keyed.emplace_back(keyOf(*row), row);
    }
    std::stable_sort(keyed.begin(), keyed.end(), [order](const Keyed& left, const Keyed& right) {
        return order == Qt::AscendingOrder ? left.first < right.first : right.first < left.first;
    });
    std::transform(keyed.begin(), keyed.end(), rows.begin(), std::mem_fn(&Keyed::second));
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
        sortByKey(rows, order, [&column](const FunctionRecord& row) { return column.number(row); });
        return;
    }
    const auto text =
        column.text == &FunctionRecord::signature ? &FunctionRecord::foldedSignature : column.text;
    sortByKey(rows, order, [text](const FunctionRecord& row) { return QStringView(row.*text); });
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
