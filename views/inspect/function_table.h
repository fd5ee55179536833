#pragma once

#include "core/ir/function_columns.h"

#include <QTableView>

class QMenu;

namespace gccai {

class FunctionTableModel;
class Session;

/// The functions as rows. Its current row and the session's selection follow each other.
class FunctionTable : public QTableView {
    Q_OBJECT

public:
    FunctionTable(Session& session, FunctionTableModel& model);

    /// Chooses the columns.
    [[nodiscard]] QMenu* columnMenu() const { return columnMenu_; }

    /// From left to right.
    [[nodiscard]] QStringList shownColumnKeys() const;
    void showColumns(const QStringList& keys);

    /// Null while the rows are in the order of the source.
    [[nodiscard]] const FunctionColumn* sortedBy() const;

    /// The rows and columns that are shown, in their order.
    [[nodiscard]] Outcome<> saveCsv(const QString& path) const;

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fitToFont();
    void followSelection();
    void scrollToSelection();

    Session& session_;
    FunctionTableModel& model_;
    QMenu* columnMenu_;
    bool isFollowing_ = false;
    /// From a selection elsewhere until the user scrolls or sorts: its row may come late, or move.
    bool keepsSelectionInSight_ = false;
};

} // namespace gccai
