#pragma once

#include "views/common/code_editor.h"

namespace gccai {

/// One side of a diff, or both sides interleaved. Places count bytes of its buffer.
class DiffEditor : public CodeEditor {
    Q_OBJECT

public:
    enum class Side { Removed, Added };

    explicit DiffEditor(Syntax syntax = Syntax::Source);

    void clearMarks();

    /// Shades the lines of `text`, which starts at `place`, and marks the words that `other` lacks.
    void markChange(Side side, qsizetype place, const QByteArray& text, const QByteArray& other);

    /// A box in the margin that says whether the change there is taken.
    void markChoice(qsizetype place, bool isTaken);

    /// Blank lines before `place`, which keep two sides level.
    void pad(qsizetype place, int count);

    /// From now on, each of the two follows when the other scrolls.
    void pairWith(DiffEditor& twin);

    /// Scrolls the twin to this one's place now, which would otherwise wait until this is painted.
    void levelTwin();

    /// In place of the buffer's own line numbers.
    void labelLines(const QStringList& labels);

    [[nodiscard]] int lineAt(qsizetype place) const;

    /// The marked words, for tests.
    [[nodiscard]] QByteArrayList markedWords(Side side) const;

signals:
    void choiceClicked(int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void colorMarks();

    DiffEditor* twin_ = nullptr;
    int levelledLine_ = 0; ///< The first in sight when the two were last made level.
};

} // namespace gccai
