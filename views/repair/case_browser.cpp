#include "views/repair/case_browser.h"

#include "core/repair/repair_report.h"
#include "views/common/widget_kit.h"
#include "views/repair/case_pane.h"

#include <QHeaderView>
#include <QTabBar>

namespace gccai {

CaseBrowser::CaseBrowser(JobRunner& jobs, const RepairRun& run)
    : run_(run), summary_(makeList(repairTable({}).first(),
                                   [this](QTreeWidgetItem* item) {
                                       showCase(summary_->indexOfTopLevelItem(item));
                                   })),
      pane_(new CasePane(jobs)) {
    summary_->setAccessibleName("Programs");
    summary_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setDocumentMode(true);
    addTab(summary_, "Summary");
    addTab(pane_, {});
    connect(this, &QTabWidget::currentChanged, this, &CaseBrowser::moved);
}

bool CaseBrowser::isOnSummary() const {
    return currentWidget() == summary_;
}

const RepairCase* CaseBrowser::currentCase() const {
    return current_ < std::ssize(run_.cases) ? &run_.cases[current_] : nullptr;
}

const RepairCase* CaseBrowser::shownCase() const {
    return isOnSummary() ? nullptr : currentCase();
}

QString CaseBrowser::shownName() const {
    const RepairCase* shown = shownCase();
    return shown != nullptr ? shown->name : QString();
}

void CaseBrowser::startAfresh() {
    current_ = 0;
    summary_->clear();
    pane_->showCase({}, {});
    setCurrentIndex(run_.cases.size() > 1 ? indexOf(summary_) : indexOf(pane_));
}

void CaseBrowser::refresh() {
    const RepairCase* found = currentCase();
    const RepairCase current = found != nullptr ? *found : RepairCase();
    tabBar()->setVisible(run_.cases.size() > 1);
    setTabText(indexOf(pane_), QString(current.name).replace('&', "&&"));
    pane_->showCase(current, run_.request);
    refreshSummary();
}

void CaseBrowser::refreshSummary() {
    const QList<QStringList> rows = repairTable(run_.cases).mid(1);
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = row < summary_->topLevelItemCount() ? summary_->topLevelItem(row)
                                                                    : new QTreeWidgetItem(summary_);
        for (int column = 0; column < rows[row].size(); ++column) {
            item->setText(column, rows[row][column]);
        }
    }
}

void CaseBrowser::takeNewCase(int place, const QString& shownBefore) {
    if (run_.cases[place].name == shownBefore) {
        current_ = place;
    }
    if (place == 1 && shownBefore.isEmpty()) {
        setCurrentWidget(summary_);
    }
}

void CaseBrowser::showCase(int place) {
    current_ = place;
    summary_->setCurrentItem(summary_->topLevelItem(place));
    setCurrentWidget(pane_);
    emit moved();
}

void CaseBrowser::showNeighbour(int step) {
    const int count = static_cast<int>(run_.cases.size());
    const int start = step > 0 ? -1 : count;
    int next = (isOnSummary() ? start : current_) + step;
    while (next >= 0 && next < count && run_.cases[next].isSound()) {
        next += step;
    }
    if (next >= 0 && next < count) {
        showCase(next);
    } else if (count > 1) {
        setCurrentWidget(summary_);
    }
}

} // namespace gccai
