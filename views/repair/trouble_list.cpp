#include "views/repair/trouble_list.h"

#include "views/common/widget_kit.h"

#include <QFileInfo>
#include <QHeaderView>

namespace gccai {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int lineRole = Qt::UserRole + 1;
constexpr int mostRows = 500;

} // namespace

TroubleList::TroubleList() {
    setAccessibleName("Diagnostics");
    setHeaderLabels({"What is wrong", "Where"});
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->data(0, lineRole).toInt() > 0) {
            emit placeChosen(item->data(0, fileRole).toString(), item->data(0, lineRole).toInt());
        }
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [this, choose] { choose(selectedItems().value(0)); });
}

void TroubleList::showDiagnosis(const Diagnosis& diagnosis) {
    clear();
    if (diagnosis.crash) {
        addCrash(*diagnosis.crash, diagnosis.sources);
    } else if (diagnosis.causes().empty() || diagnosis.trouble == Trouble::LinkErrors) {
        for (const QString& line : diagnosis.detail.split('\n', Qt::SkipEmptyParts)) {
            addRow(invisibleRootItem(), line);
        }
    }
    const Diagnostics causes = diagnosis.causes();
    Diagnostics others = diagnosis.diagnostics;
    std::erase_if(others, [&causes](const Diagnostic& each) {
        return std::ranges::find(causes, each) != causes.end();
    });
    addDiagnostics(causes);
    addDiagnostics(others);
}

QTreeWidgetItem* TroubleList::addRow(QTreeWidgetItem* parent, const QString& text,
                                     const QString& file, int line) {
    const QString place =
        file.isEmpty() ? QString() : QFileInfo(file).fileName() + ':' + QString::number(line);
    auto* item = new QTreeWidgetItem(parent, {text.left(400), place});
    item->setToolTip(0, plainToolTip(text));
    item->setToolTip(1, plainToolTip(file));
    item->setData(0, fileRole, file);
    item->setData(0, lineRole, line);
    return item;
}

void TroubleList::addCrash(const CrashReport& crash, const Texts& sources) {
    QTreeWidgetItem* top = addRow(invisibleRootItem(), crash.witness + ": " + crash.summary);
    top->setToolTip(0, plainToolTip(crash.describe()));
    top->setExpanded(true);
    bool isFirstOwn = true;
    for (const StackFrame& frame : crash.frames) {
        QTreeWidgetItem* row =
            addRow(top, QString("#%1 %2").arg(QString::number(frame.level), frame.function),
                   frame.file, frame.line);
        for (const QString& local : frame.locals) {
            addRow(row, local);
        }
        row->setExpanded(sources.contains(frame.file) && std::exchange(isFirstOwn, false));
    }
}

void TroubleList::addDiagnostics(const Diagnostics& diagnostics) {
    QTreeWidgetItem* last = invisibleRootItem();
    for (const Diagnostic& diagnostic : diagnostics) {
        if (topLevelItemCount() > mostRows) {
            return;
        }
        const bool isNote = diagnostic.severity == Diagnostic::Severity::Note;
        QTreeWidgetItem* row = addRow(isNote ? last : invisibleRootItem(), diagnostic.text(),
                                      diagnostic.file, diagnostic.line);
        last = isNote ? last : row;
        for (const PathStep& step : diagnostic.path) {
            addRow(row,
                   QString("(%1) %2").arg(QString::number(row->childCount() + 1), step.description),
                   step.file, step.line);
        }
        row->setExpanded(!diagnostic.path.empty());
    }
}

} // namespace gccai
