#pragma once

#include "native/jobs/native_build.h"
#include "views/common/diff_editor.h"

namespace gccai {

/// IR or machine code, with each line's source line in the margin.
class LinkedText : public DiffEditor {
    Q_OBJECT

public:
    explicit LinkedText(const QString& name);

    void showLines(CodeLines lines);

    /// Shades the code that came from those source lines, and scrolls to it if need be.
    void emphasise(std::vector<int> sourceLines);

signals:
    void sourceLineChosen(int line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void labelWithSourceLines();
    [[nodiscard]] bool isEmphasised(const CodeLine& line) const;

    CodeLines lines_;
    std::vector<int> emphasised_;
};

} // namespace gccai
