#include "views/common/widget_kit.h"

#include "views/common/theme.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace gccai {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setMinimumWidth(1);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.left(4000).toHtmlEscaped() + "</p>";
}

QAction* makeAction(QObject* owner, const QString& text, const std::function<void()>& onTriggered,
                    const QKeySequence& shortcut) {
    auto* action = new QAction(text, owner);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, owner, onTriggered);
    return action;
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    if (action->iconText().size() == 1) { // A sign, which a screen reader cannot explain.
        button->setAccessibleName(action->text().remove('&'));
    }
    button->setAutoRaise(true);
    return button;
}

QToolButton* menuButton(const QString& text, QMenu* menu) {
    auto* button = new QToolButton;
    button->setText(text + ' '); // Room for the arrow.
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    return button;
}

QHBoxLayout* controlRow(std::initializer_list<QWidget*> widgets, QWidget* stretching) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 6, 3);
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        row->addWidget(widget, widget == stretching ? 1 : 0);
    }
    if (stretching == nullptr) {
        row->addStretch();
    }
    return row;
}

QVBoxLayout* tightColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QTreeWidget* makeList(const QStringList& headings,
                      const std::function<void(QTreeWidgetItem*)>& onChosen) {
    auto* list = new QTreeWidget;
    list->setHeaderLabels(headings);
    list->setUniformRowHeights(true);
    list->setRootIsDecorated(false);
    list->setFrameShape(QFrame::NoFrame);
    if (onChosen) {
        QObject::connect(list, &QTreeWidget::itemClicked, list, onChosen);
        QObject::connect(list, &QTreeWidget::itemActivated, list, onChosen);
    }
    return list;
}

void alignNumbers(QTreeWidgetItem* item, int firstColumn) {
    for (int column = firstColumn; column < item->columnCount(); ++column) {
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void showTable(QTreeWidget* list, const QList<QStringList>& rows) {
    static const QRegularExpression number(R"(^[+-]?[\d.,]+%?$)");
    list->clear();
    list->setColumnCount(static_cast<int>(rows.value(0).size()));
    list->setHeaderLabels(rows.value(0));
    for (const QStringList& row : rows.mid(1)) {
        auto* item = new QTreeWidgetItem(list, row);
        for (int column = 0; column < row.size(); ++column) {
            item->setToolTip(column, plainToolTip(row[column]));
            if (row[column].contains(number)) {
                item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            }
        }
    }
    list->header()->resizeSections(QHeaderView::ResizeToContents);
}

bool confirm(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Question, {}, question, QMessageBox::Yes | QMessageBox::No,
                    parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

QPlainTextEdit* makeTextPane(const QString& accessibleName) {
    auto* pane = new QPlainTextEdit;
    pane->setAccessibleName(accessibleName);
    pane->setReadOnly(true);
    pane->setTabChangesFocus(true);
    pane->setFont(codeFont());
    return pane;
}

void showProblem(QWidget* parent, const Problem& problem) {
    QMessageBox box(QMessageBox::Warning, {}, problem.message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void exportFile(QWidget* parent, const QString& suggestedName, const QStringList& suffixes,
                const std::function<Outcome<>(const QString&)>& write) {
    QStringList filters;
    for (const QString& suffix : suffixes) {
        filters.append(QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    }
    QFileDialog dialog(parent, "Export");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    dialog.selectFile(suggestedName.left(60).replace(QRegularExpression(R"([^\w-]+)"), "_"));
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().first();
    const Outcome<> written = suffixes.contains(QFileInfo(path).suffix().toLower())
                                  ? write(path)
                                  : failure("The name must end in ." + suffixes.join(" or ."));
    if (!written) {
        showProblem(parent, written.problem());
    }
}

} // namespace gccai
