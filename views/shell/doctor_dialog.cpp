#include "views/shell/doctor_dialog.h"

#include "views/common/theme.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QDialogButtonBox>

namespace gccai {
namespace {

void addGroup(QTreeWidget* list, const QString& title, const std::vector<Finding>& findings) {
    auto* group = new QTreeWidgetItem(list, {title});
    group->setFirstColumnSpanned(true);
    for (const Finding& finding : findings) {
        auto* item = new QTreeWidgetItem(
            group, {finding.subject, finding.found ? "✓ found" : "✗ missing", finding.detail});
        item->setForeground(1, finding.found ? colors().good : colors().bad);
        item->setToolTip(2, plainToolTip(finding.detail));
    }
}

} // namespace

DoctorDialog::DoctorDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), list_(new QTreeWidget), verdict_(plainLabel()) {
    setWindowTitle("Compilers and tools");
    list_->setAccessibleName("Compilers and tools");
    list_->setHeaderLabels({"Needed", "State", "Where it is, or what to install"});
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(list_);
    column->addWidget(verdict_);
    column->addWidget(buttons);
    resize(860, 420);

    connect(&session, &Session::doctorChanged, this, &DoctorDialog::refresh);
    session.examineMachine();
}

void DoctorDialog::refresh() {
    const DoctorReport& report = session_.doctor();
    list_->clear();
    for (const CompilerReport& compiler : report.compilers) {
        addGroup(list_, compiler.compiler.describe(), compiler.findings);
    }
    addGroup(list_, "Helper programs", report.helpers);
    list_->expandAll();
    list_->resizeColumnToContents(0);
    verdict_->setText(report.healthy() ? "Ready." : report.advice().join('\n'));
}

} // namespace gccai
