#pragma once

#include "core/git/text_diff.h"

#include <QSet>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QStackedLayout;

namespace gccai {

class DiffEditor;

/// A proposed change of one file, side by side or inline. The user may leave hunks out, and type on
/// the new side.
class DiffView : public QWidget {
    Q_OBJECT

public:
    explicit DiffView(const FileChange& change);

    /// Exactly what the new side shows.
    [[nodiscard]] QByteArray result() const;
    [[nodiscard]] bool wasTyped() const { return wasTyped_; }

    void setReadOnly(bool readOnly);

signals:
    void edited();

private:
    QHBoxLayout* makeControls();
    void takeTyping();
    void chooseHunk(int index);
    void chooseHunkAt(int line, bool isInline);
    void toggleHunk();
    [[nodiscard]] QByteArray takenText() const;
    void refresh();
    void refreshControls();
    void markSides();
    void fillInline();

    QByteArrayList before_; ///< Lines, without a byte-order mark.
    QByteArrayList proposed_;
    std::vector<Hunk> hunks_;
    QSet<int> leftOut_;
    int current_ = 0;
    bool wasTyped_ = false;
    QList<int> oldLines_; ///< Where each hunk starts.
    QList<int> inlineLines_;

    DiffEditor* old_;
    DiffEditor* new_;
    DiffEditor* inline_;
    QStackedLayout* pages_;
    QLabel* position_;
    QAction* toggle_ = nullptr;
};

} // namespace gccai
