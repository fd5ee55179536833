#include "views/inspect/function_table.h"

#include "core/files/file_io.h"
#include "views/inspect/function_table_model.h"
#include "views/shell/session.h"

#include <QEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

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

    QHeaderView* header = horizontalHeader();
    header->setSectionsMovable(true);
    header->setHighlightSections(false);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    const auto letGo = [this] { keepsSelectionInSight_ = false; };
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, letGo);
    connect(header, &QHeaderView::sortIndicatorChanged, this, letGo); // Before the rows are sorted.
    setSortingEnabled(true);
    fitToFont();

    columnMenu_->setToolTipsVisible(true);
    for (int index = 0; index < model.columnCount({}); ++index) {
        const FunctionColumn& column = functionColumns()[index];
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

    connect(&session, &Session::selectionChanged, this, [this] {
        keepsSelectionInSight_ = !isFollowing_;
        followSelection();
    });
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

void FunctionTable::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitToFont();
    }
}

void FunctionTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    scrollToSelection();
}

void FunctionTable::fitToFont() {
    const QFontMetrics metrics = fontMetrics();
    verticalHeader()->setDefaultSectionSize(metrics.height() + 6);
    for (int index = 0; index < model_.columnCount({}); ++index) {
        const FunctionColumn& column = functionColumns()[index];
        const int textWidth = metrics.averageCharWidth() * (index == 0 ? 28 : 14);
        const int numberWidth = metrics.horizontalAdvance(column.title) + metrics.height() + 6;
        horizontalHeader()->resizeSection(index, column.isNumeric() ? numberWidth : textWidth);
    }
}

void FunctionTable::followSelection() {
    if (!isFollowing_) {
        const QScopedValueRollback following(isFollowing_, true);
        selectionModel()->setCurrentIndex(
            model_.find(session_.selection().unit, session_.selection().symbol),
            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollToSelection();
    }
}

void FunctionTable::scrollToSelection() {
    if (keepsSelectionInSight_ && isVisible() && currentIndex().isValid()) {
        executeDelayedItemsLayout(); // Until then, the scroll bar has the range of the old rows.
        const int sideways = horizontalScrollBar()->value();
        scrollTo(currentIndex());
        horizontalScrollBar()->setValue(sideways);
    }
}

} // namespace gccai
