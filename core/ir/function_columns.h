#pragma once

#include "core/ir/function_record.h"
#include "core/jobs/outcome.h"

#include <QStringList>

namespace gccai {

using FunctionRows = std::vector<const FunctionRecord*>;

/// A column of the function table, in the window, on the terminal and in CSV.
struct FunctionColumn {
    QString key;
    QString title;
    QString meaning;
    QString FunctionRecord::*text = nullptr; ///< Null for a column of numbers.
    std::optional<std::size_t> feature;      ///< Its place in `featureTable`.

    [[nodiscard]] bool isNumeric() const { return text == nullptr; }
    [[nodiscard]] Qt::SortOrder naturalOrder() const {
        return feature ? Qt::DescendingOrder : Qt::AscendingOrder;
    }
    [[nodiscard]] int number(const FunctionRecord& function) const {
        return feature ? function.features[*feature] : function.line;
    }
    [[nodiscard]] QString cell(const FunctionRecord& function) const {
        return isNumeric() ? QString::number(number(function)) : function.*text;
    }
};

using FunctionColumns = std::vector<const FunctionColumn*>;

const std::vector<FunctionColumn>& functionColumns();
QStringList allColumnKeys();
QStringList defaultColumnKeys();

/// The failure lists the keys that there are.
Outcome<FunctionColumns> findColumns(const QStringList& keys);

/// Equal rows keep their order.
void sortFunctions(FunctionRows& rows, const FunctionColumn& column, Qt::SortOrder order);

QByteArray functionsAsCsv(const FunctionRows& rows, const FunctionColumns& columns);

} // namespace gccai
