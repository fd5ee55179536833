#pragma once

#include "native/python/jobs/python_plan.h"
#include "views/common/code_editor.h"

namespace gccai {

/// Python as the compiler read it, with a route's refusals and cautions under their lines.
class PythonEditor : public CodeEditor {
    Q_OBJECT

public:
    PythonEditor();

    void showSource(const PythonSource& source, const RouteVerdict& verdict);
    [[nodiscard]] const QString& path() const { return source_.path; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void colorPython();

    PythonSource source_;
};

} // namespace gccai
