#include "views/inspect/function_table_model.h"

#include "views/common/widget_kit.h"

namespace gccai {
namespace {

int alignmentOf(const FunctionColumn& column) {
    return Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

void FunctionTableModel::setInspection(const Inspection& inspection) {
    std::vector<FunctionList> owners;
    for (const InspectedUnit& unit : inspection.units) {
        owners.push_back(unit.functions);
    }
    if (owners == owners_) {
        return;
    }
    owners.swap(owners_); // The old rows stay alive until the views have let go of them.
    all_ = inspection.functions();
    resort();
}

void FunctionTableModel::setFilter(const FunctionFilter& filter) {
    filter_ = filter;
    refilter();
}

void FunctionTableModel::setShowsSystemHeaders(bool shown) {
    showsSystemHeaders_ = shown;
    resort();
}

void FunctionTableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    resort();
}

QModelIndex FunctionTableModel::find(const QString& unit, const QString& symbol) const {
    const auto found = std::ranges::find_if(shown_, [&](const FunctionRecord* function) {
        return function->symbol == symbol && function->unitLabel == unit;
    });
    return index(static_cast<int>(found - shown_.begin()), 0);
}

int FunctionTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int FunctionTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(functionColumns().size());
}

QVariant FunctionTableModel::data(const QModelIndex& index, int role) const {
    const FunctionColumn& column = functionColumns().at(index.column());
    const FunctionRecord& function = *shown_.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return column.cell(function).left(300);
    case Qt::ToolTipRole:
        return plainToolTip(column.isNumeric() ? column.meaning : column.cell(function));
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    default:
        return {};
    }
}

QVariant FunctionTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount({})) {
        return {};
    }
    const FunctionColumn& column = functionColumns()[section];
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ToolTipRole:
        return plainToolTip(column.key + '\n' + column.meaning);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::InitialSortOrderRole:
        return column.naturalOrder();
    default:
        return {};
    }
}

void FunctionTableModel::resort() {
    sorted_ = all_;
    if (!showsSystemHeaders_) {
        std::erase_if(sorted_, std::mem_fn(&FunctionRecord::inSystemHeader));
    }
    if (sortColumn_ >= 0 && sortColumn_ < columnCount({})) {
        sortFunctions(sorted_, functionColumns()[sortColumn_], sortOrder_);
    }
    refilter();
}

void FunctionTableModel::refilter() {
    beginResetModel();
    shown_ = filter_.select(sorted_);
    endResetModel();
}

} // namespace gccai
