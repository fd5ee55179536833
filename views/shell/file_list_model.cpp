#include "views/shell/file_list_model.h"

#include "core/files/wording.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"

namespace gccai {

void FileListModel::setFiles(const Inspection& inspection,
                             const std::vector<InspectPlan::File>& python) {
    QHash<QString, const InspectedUnit*> units;
    for (const InspectedUnit& unit : inspection.units) {
        units.insert(unit.label, &unit);
    }
    std::vector<Row> rows;
    for (const InspectPlan::File& file : inspection.plan.files) {
        Row& row = rows.emplace_back(Row{.file = file});
        if (const InspectedUnit* unit = units.value(file.label)) {
            row.errors = unit->count(Diagnostic::Severity::Error);
            row.warnings = unit->count(Diagnostic::Severity::Warning);
            const qsizetype functions = std::ssize(*unit->functions);
            row.status = unit->compiled()
                             ? (row.warnings > 0 ? "⚠ " : "") + QString::number(functions)
                             : "✗ " + counted(row.errors, "error");
            row.detail = counted(functions, "function") + ", " + counted(row.errors, "error") +
                         ", " + counted(row.warnings, "warning");
        }
    }
    for (const InspectPlan::File& file : python) {
        rows.push_back({.file = file, .status = "", .detail = "Python: it opens in Native mode."});
    }
    const auto labelOf = [](const Row& row) { return row.file.label; };
    if (!rows.empty() && std::ranges::equal(rows, rows_, {}, labelOf, labelOf)) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

QModelIndex FileListModel::find(const QString& label) const {
    const auto found =
        std::ranges::find_if(rows_, [&label](const Row& row) { return row.file.label == label; });
    return index(static_cast<int>(found - rows_.begin()), 0);
}

int FileListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int FileListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant FileListModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_.at(index.row());
    const bool isStatus = index.column() == 1;
    switch (role) {
    case Qt::DisplayRole:
        return isStatus ? row.status : row.file.label;
    case Qt::ToolTipRole:
        return plainToolTip(row.file.source + '\n' + row.detail);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isStatus ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        if (row.errors > 0) {
            return colors().bad;
        }
        return isStatus ? (row.warnings > 0 ? colors().warning : colors().faintInk) : colors().ink;
    default:
        return {};
    }
}

} // namespace gccai
