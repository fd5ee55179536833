#pragma once

#include "core/jobs/job_runner.h"
#include "native/jobs/native_build.h"

#include <QSplitter>

class QComboBox;
class QLabel;
class QTabWidget;

namespace gccai {

class CodeColumn;
class CodeEditor;
class GraphPane;
class LinkedText;

/// One function as source, as IR after a chosen pass, and as machine code. A line that is chosen in
/// any of them is shaded in all.
class CodePage : public QSplitter {
    Q_OBJECT

public:
    explicit CodePage(JobRunner& jobs);

    void showBuild(std::shared_ptr<const NativeBuild> build);
    void chooseLine(int line);
    void setShowsIr(bool shows);

    /// To the next or the previous pass that changed something.
    void step(int direction);

private:
    QWidget* makeIrColumn();
    void showStep();
    void showGraph();
    void listSteps();

    std::shared_ptr<const NativeBuild> build_;
    std::shared_ptr<const struct Cfg> cfg_;
    int line_ = 0;

    CodeEditor* source_;
    QComboBox* steps_;
    QLabel* purpose_;
    QTabWidget* irForms_;
    LinkedText* ir_;
    GraphPane* graph_;
    QWidget* irColumn_;
    CodeColumn* own_;
    CodeColumn* beside_;
};

} // namespace gccai
