#pragma once

#include "core/inspect/inspection.h"

#include <QAbstractTableModel>

namespace gccai {

/// The project's units, each with its number of functions, or of errors; then its Python files.
class FileListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setFiles(const Inspection& inspection, const std::vector<InspectPlan::File>& python);
    [[nodiscard]] const InspectPlan::File& fileAt(int row) const { return rows_.at(row).file; }
    [[nodiscard]] QModelIndex find(const QString& label) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        InspectPlan::File file;
        QString status = "…";
        QString detail = "Not compiled yet.";
        int errors = 0;
        int warnings = 0;
    };

    std::vector<Row> rows_;
};

} // namespace gccai
