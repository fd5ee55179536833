#include "views/inspect/function_table.h"

#include "core/files/file_io.h"
#include "views/inspect/function_table_model.h"
#include "views/shell/session.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

namespace gccai {

FunctionTable::FunctionTable(Session& session, FunctionTableModel& model)
    : session_(session), model_(model), columnMenu_(new QMenu(this)) {
    setModel(&model);
    setAccessibleName("Functions");
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    QHeaderView* header = horizontalHeader();
    header->setSectionsMovable(true);
    header->setHighlightSections(false);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    columnMenu_->setToolTipsVisible(true);
    for (int index = 0; index < model.columnCount({}); ++index) {
        const FunctionColumn& column = functionColumns()[index];
        const int textWidth = fontMetrics().averageCharWidth() * (index == 0 ? 28 : 14);
        const int numberWidth =
            fontMetrics().horizontalAdvance(column.title) + fontMetrics().height();
        header->resizeSection(index, column.isNumeric() ? numberWidth + 6 : textWidth);
        QAction* toggle = columnMenu_->addAction(column.title);
        toggle->setCheckable(true);
        toggle->setChecked(true);
        toggle->setEnabled(index > 0);
        toggle->setToolTip(column.meaning);
        connect(toggle, &QAction::toggled, this,
                [this, index](bool shown) { setColumnHidden(index, !shown); });
    }
    header->setContextMenuPolicy(Qt::ActionsContextMenu);
    header->addActions(columnMenu_->actions());
    showColumns(defaultColumnKeys());

    connect(&session, &Session::selectionChanged, this, &FunctionTable::followSelection);
    connect(&model, &FunctionTableModel::modelReset, this, [this] {
        // New results must not pull the list away from under the user.
        setAutoScroll(false);
        followSelection();
        setAutoScroll(true);
    });
}

QStringList FunctionTable::shownColumnKeys() const {
    QStringList keys;
    for (int place = 0; place < horizontalHeader()->count(); ++place) {
        if (const int column = horizontalHeader()->logicalIndex(place); !isColumnHidden(column)) {
            keys.append(functionColumns()[column].key);
        }
    }
    return keys;
}

void FunctionTable::showColumns(const QStringList& keys) {
    const QStringList all = allColumnKeys();
    for (int column = 1; column < all.size(); ++column) {
        columnMenu_->actions().at(column)->setChecked(keys.contains(all[column]));
    }
}

const FunctionColumn* FunctionTable::sortedBy() const {
    const int column = horizontalHeader()->sortIndicatorSection();
    return column >= 0 && column < model_.columnCount({}) ? &functionColumns()[column] : nullptr;
}

Outcome<> FunctionTable::saveCsv(const QString& path) const {
    return writeFile(path, functionsAsCsv(model_.rows(), *findColumns(shownColumnKeys())));
}

void FunctionTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid() && current.row() != previous.row() && !isFollowing_) {
        const QScopedValueRollback choosing(isFollowing_, true);
        session_.select(Selection::of(*model_.rows().at(current.row())));
    }
}

void FunctionTable::followSelection() {
    if (!isFollowing_) {
        const QScopedValueRollback following(isFollowing_, true);
        selectionModel()->setCurrentIndex(
            model_.find(session_.selection().unit, session_.selection().symbol),
            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

} // namespace gccai
