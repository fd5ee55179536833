#pragma once

#include "core/snapshot/code_diff.h"

#include <QWidget>

class QLabel;

namespace gccai {

class IrText;

/// The text of a diff, in one column or in two.
class DiffPane : public QWidget {
    Q_OBJECT

public:
    DiffPane();

    /// The names head the two columns. A null diff clears the pane.
    void showDiff(std::shared_ptr<const CodeDiff> diff, const QString& before,
                  const QString& after);
    void setSideBySide(bool sideBySide);
    void setShowsMemory(bool showsMemory);

    void emphasise(int sourceLine, bool scrolls);

    /// Scrolls to a block, by its places before and after; either may be -1.
    void revealBlock(int before, int after);

signals:
    void sourceLineChosen(int line);

private:
    void refill();
    void revealChange();

    std::shared_ptr<const CodeDiff> diff_;
    bool sideBySide_ = false;
    bool showsMemory_ = false;
    int sourceLine_ = 0;

    QWidget* earlierColumn_;
    QLabel* earlierName_;
    QLabel* laterName_;
    IrText* earlier_;
    IrText* later_; ///< In one column, it holds both sides.
};

} // namespace gccai
