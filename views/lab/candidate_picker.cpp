#include "views/lab/candidate_picker.h"

#include "core/files/wording.h"
#include "views/common/widget_kit.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

namespace gccai {
namespace {

enum Role { KindRole = Qt::UserRole, PolicyRole };

} // namespace

CandidatePicker::CandidatePicker()
    : filter_(new QLineEdit), list_(new QTreeWidget), status_(plainLabel()) {
    filter_->setPlaceholderText("Filter passes");
    filter_->setAccessibleName("Filter passes");
    filter_->setClearButtonEnabled(true);
    setFocusProxy(filter_);
    list_->setAccessibleName("Candidates");
    list_->setHeaderLabels({"Candidate", "Ran"});
    list_->headerItem()->setToolTip(1, "How often GCC ran the pass on this program");
    list_->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setTextElideMode(Qt::ElideLeft);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setColumnWidth(1, 8 * fontMetrics().averageCharWidth());
    status_->setWordWrap(true);

    auto* additions = new QMenu(this);
    additions->addAction("A policy file…", this, &CandidatePicker::askForPolicy);
    additions->addAction("A set of flags…", this, &CandidatePicker::askForFlags);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(
        controlRow({filter_, buttonFor(makeAction(this, "All", [this] { tickShown(Qt::Checked); })),
                    buttonFor(makeAction(this, "None", [this] { tickShown(Qt::Unchecked); })),
                    menuButton("Add", additions)},
                   filter_));
    column->addWidget(list_);
    column->addLayout(controlRow({status_}, status_));

    connect(filter_, &QLineEdit::textChanged, this, &CandidatePicker::applyFilter);
    connect(list_, &QTreeWidget::itemChanged, this, &CandidatePicker::refreshStatus);
}

void CandidatePicker::showPasses(const GateReport& report, bool allowUnsafePasses,
                                 const QString& status) {
    const std::vector<Candidate> ticked = candidates();
    fixedStatus_ = status;
    list_->clear();
    for (const policy::PassInfo& pass : report.passes) {
        const QString name = QString::fromStdString(pass.dumpName);
        if (report.runs[name] > 0 && (pass.allowed || allowUnsafePasses)) {
            const QSignalBlocker quiet(list_);
            QTreeWidgetItem* item = addItem({.name = name}, list_->topLevelItemCount());
            item->setText(1, QString::number(report.runs[name]));
            item->setToolTip(0, "Try the program with " + name + " switched off");
        }
    }
    setCandidates(ticked);
    applyFilter();
}

void CandidatePicker::add(const Candidate& candidate) {
    const QList<QTreeWidgetItem*> listed = list_->findItems(candidate.name, Qt::MatchExactly);
    QTreeWidgetItem* item = listed.isEmpty() ? addItem(candidate, 0) : listed.first();
    item->setData(0, PolicyRole, candidate.policyText);
    item->setCheckState(0, Qt::Checked);
}

void CandidatePicker::setCandidates(const std::vector<Candidate>& candidates) {
    {
        const QSignalBlocker quiet(list_);
        for (QTreeWidgetItemIterator item(list_); *item != nullptr; ++item) {
            (*item)->setCheckState(0, Qt::Unchecked);
        }
        // Each goes on top, so the last goes first.
        std::for_each(candidates.rbegin(), candidates.rend(),
                      [this](const Candidate& candidate) { add(candidate); });
    }
    refreshStatus();
}

std::vector<Candidate> CandidatePicker::candidates() const {
    std::vector<Candidate> ticked;
    for (QTreeWidgetItemIterator item(list_, QTreeWidgetItemIterator::Checked); *item != nullptr;
         ++item) {
        ticked.push_back({.kind = static_cast<Candidate::Kind>((*item)->data(0, KindRole).toInt()),
                          .name = (*item)->text(0),
                          .policyText = (*item)->data(0, PolicyRole).toString()});
    }
    return ticked;
}

void CandidatePicker::clear() {
    list_->clear();
    filter_->clear();
    refreshStatus();
}

QTreeWidgetItem* CandidatePicker::addItem(const Candidate& candidate, int place) {
    auto* item = new QTreeWidgetItem({candidate.name});
    item->setData(0, KindRole, static_cast<int>(candidate.kind));
    item->setCheckState(0, Qt::Unchecked);
    item->setToolTip(0, plainToolTip(candidate.name));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    list_->insertTopLevelItem(place, item);
    return item;
}

void CandidatePicker::tickShown(Qt::CheckState state) {
    for (QTreeWidgetItemIterator item(list_, QTreeWidgetItemIterator::NotHidden); *item != nullptr;
         ++item) {
        (*item)->setCheckState(0, state);
    }
}

void CandidatePicker::applyFilter() {
    for (QTreeWidgetItemIterator item(list_); *item != nullptr; ++item) {
        (*item)->setHidden(
            !(*item)->text(0).contains(filter_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void CandidatePicker::askForPolicy() {
    for (const QString& path : QFileDialog::getOpenFileNames(this, "Add policies")) {
        if (const Outcome<Candidate> candidate = Candidate::fromPolicyFile(path)) {
            add(*candidate);
        } else {
            showProblem(this, candidate.problem());
        }
    }
}

void CandidatePicker::askForFlags() {
    const QString flags =
        QInputDialog::getText(this, "Add a set of flags", "Flags, such as -O3 -fno-tree-vectorize")
            .trimmed();
    if (!flags.isEmpty()) {
        add({.kind = Candidate::Kind::Flags, .name = flags});
    }
}

void CandidatePicker::refreshStatus() {
    status_->setText(fixedStatus_.isEmpty()
                         ? counted(std::ssize(candidates()), "candidate") + " ticked"
                         : fixedStatus_.left(400));
    emit changed();
}

} // namespace gccai
