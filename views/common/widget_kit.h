#pragma once

// The few widget arrangements that every view repeats.

#include "core/jobs/outcome.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

#include <functional>

class QPlainTextEdit;

namespace gccai {

/// Never reads its text as markup, and never makes the window wider.
QLabel* plainLabel(const QString& text = {});

/// A tooltip that shows exactly `text`.
QString plainToolTip(const QString& text);

QAction* makeAction(QObject* owner, const QString& text, const std::function<void()>& onTriggered,
                    const QKeySequence& shortcut = {});
QToolButton* buttonFor(QAction* action);
QToolButton* menuButton(const QString& text, QMenu* menu);

/// A strip of controls, of which `stretching` takes the spare width.
QHBoxLayout* controlRow(std::initializer_list<QWidget*> widgets, QWidget* stretching = nullptr);

/// A layout with no margins or gaps.
QVBoxLayout* tightColumn(QWidget* owner);

/// A list with these headings, whose rows answer to a click and to Enter.
QTreeWidget* makeList(const QStringList& headings,
                      const std::function<void(QTreeWidgetItem*)>& onChosen = {});

/// To the right, in this column and all after it.
void alignNumbers(QTreeWidgetItem* item, int firstColumn);

/// Makes the first row the headings, and the others the list's rows. Numbers go to the right.
void showTable(QTreeWidget* list, const QList<QStringList>& rows);

/// Read-only, in the code font.
QPlainTextEdit* makeTextPane(const QString& accessibleName);

void showProblem(QWidget* parent, const Problem& problem);
bool confirm(QWidget* parent, const QString& question);

/// Asks for a file name that ends in one of `suffixes`, calls `write` with it, and shows a failure.
void exportFile(QWidget* parent, const QString& suggestedName, const QStringList& suffixes,
                const std::function<Outcome<>(const QString& path)>& write);

} // namespace gccai
