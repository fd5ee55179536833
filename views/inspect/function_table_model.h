#pragma once

#include "core/inspect/inspection.h"
#include "core/ir/function_filter.h"

#include <QAbstractTableModel>

namespace gccai {

/// An inspection's functions, filtered and sorted. Its columns are `functionColumns()`.
class FunctionTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setInspection(const Inspection& inspection);
    void setFilter(const FunctionFilter& filter);
    void setShowsSystemHeaders(bool shown);

    /// Column -1 is the order of the source.
    void sort(int column, Qt::SortOrder order) override;

    /// They last until the model is reset.
    [[nodiscard]] const FunctionRows& rows() const { return shown_; }
    [[nodiscard]] qsizetype totalCount() const { return std::ssize(all_); }
    [[nodiscard]] QModelIndex find(const QString& unit, const QString& symbol) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    void resort();
    void refilter();

    std::vector<FunctionList> owners_;
    FunctionRows all_;
    FunctionRows sorted_; ///< Without those of system headers, unless they are shown.
    FunctionRows shown_;
    FunctionFilter filter_;
    bool showsSystemHeaders_ = false;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace gccai
