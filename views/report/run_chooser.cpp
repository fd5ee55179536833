#include "views/report/run_chooser.h"

#include "views/common/widget_kit.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

namespace gccai {

RunChooser::RunChooser(std::vector<RunInfo> runs, qsizetype suggested, QWidget* parent)
    : QDialog(parent), runs_(std::move(runs)),
      list_(makeList({"Started", "Kind", "Status", "Result"})) {
    setWindowTitle("Export a report");
    list_->setAccessibleName("Runs to export");
    for (const RunInfo& run : runs_) {
        const QString result = (run.summary + run.problem).simplified();
        auto* item =
            new QTreeWidgetItem(list_, {run.started.toLocalTime().toString("MMM d, HH:mm:ss"),
                                        run.kind, run.status, result});
        item->setToolTip(3, plainToolTip(result));
    }
    list_->header()->resizeSections(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(3, QHeaderView::Stretch);
    list_->setCurrentItem(list_->topLevelItem(static_cast<int>(suggested)));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton("&Export…", QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel("Choose a run. Its report is one HTML or PDF file."));
    column->addWidget(list_, 1);
    column->addWidget(buttons);
    resize(760, 400);
    list_->setFocus();
}

const RunInfo& RunChooser::chosen() const {
    return runs_.at(list_->currentIndex().row());
}

} // namespace gccai
