#pragma once

#include "core/snapshot/code_diff.h"
#include "views/common/diff_editor.h"

namespace gccai {

/// GENERIC, GIMPLE, RTL or assembly, with a diff's marks, each line's source line in the margin,
/// and an explanation of the word under the pointer. Only the lines in sight are decorated, so a
/// huge function shows as fast as a small one.
class IrText : public DiffEditor {
    Q_OBJECT

public:
    explicit IrText(const QString& name);

    /// A line without a row is padding. The rows must outlast the next call.
    void showLines(std::vector<DiffLine> lines, Form form, bool wraps);

    /// Shades the code that came from that source line; 0 for none.
    void emphasise(int sourceLine);
    [[nodiscard]] QByteArrayList emphasisedLines() const;

    /// Scrolls to the first line that `isWanted`, unless one is in sight. False if there is none.
    bool reveal(const std::function<bool(const DiffLine&)>& isWanted);

signals:
    void sourceLineChosen(int line);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] std::pair<int, int> linesInSight() const;
    void decorateLinesInSight();
    void decorate(int index);
    void label(int index);
    [[nodiscard]] QByteArray counterpartOf(int index) const;

    std::vector<DiffLine> lines_;
    std::vector<bool> isDecorated_;
    Form form_ = Form::Gimple;
    int sourceLine_ = 0;
};

} // namespace gccai
