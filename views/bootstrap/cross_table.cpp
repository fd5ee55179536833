#include "views/bootstrap/cross_table.h"

#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QEvent>
#include <QHeaderView>

namespace gccai {
namespace {

QTableWidgetItem* itemFor(const CrossCell& cell) {
    using Status = ChainStage::Status;
    const ChainStage& stage = cell.stage;
    QString mark = "…";
    QColor color = colors().canvas;
    if (stage.status == Status::Failed) {
        mark = "✗";
        color = colors().wash(colors().bad);
    } else if (stage.status == Status::Passed) {
        mark = cell.wasRun ? "✓" : "○";
        color = colors().wash(cell.wasRun ? colors().good : colors().warning);
    }
    const QString how =
        stage.status == Status::Passed ? stage.detail : describeStatus(stage.status);
    auto* item = new QTableWidgetItem(mark + ' ' + shortHash(stage.sha256) + '\n' +
                                      QString(how).remove(", the same bytes"));
    item->setBackground(color);
    item->setToolTip(plainToolTip(cell.label() + ": " + stage.detail + '\n' + stage.sha256));
    return item;
}

} // namespace

CrossTable::CrossTable() {
    setAccessibleName("Hosts and targets");
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &QTableWidget::itemActivated, this, [this](const QTableWidgetItem* item) {
        emit chosen(
            *chain_.findCell(chain_.hosts().at(item->row()), chain_.targets().at(item->column())));
    });
}

void CrossTable::showChain(const Chain& chain) {
    chain_ = chain;
    refill();
}

void CrossTable::changeEvent(QEvent* event) {
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refill();
    }
}

void CrossTable::refill() {
    const QStringList hosts = chain_.hosts();
    const QStringList targets = chain_.targets();
    clearContents();
    verticalHeader()->setMinimumSectionSize(3 * fontMetrics().lineSpacing() + 4);
    setRowCount(static_cast<int>(hosts.size()));
    setColumnCount(static_cast<int>(targets.size()));
    for (int row = 0; row < hosts.size(); ++row) {
        setVerticalHeaderItem(row, new QTableWidgetItem("on " + hosts[row]));
    }
    for (int column = 0; column < targets.size(); ++column) {
        setHorizontalHeaderItem(column, new QTableWidgetItem("for " + targets[column]));
    }
    for (const CrossCell& cell : chain_.cross) {
        setItem(static_cast<int>(hosts.indexOf(cell.host)),
                static_cast<int>(targets.indexOf(cell.target)), itemFor(cell));
    }
}

} // namespace gccai
