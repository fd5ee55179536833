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
    void shadeLines(const std::vector<int>& lines);
    void setShowsIr(bool shows);

    /// Puts the source above the other columns, for a page that has half the window.
    void stackSource();

    /// To the next or the previous pass that changed something.
    void step(int direction);

signals:
    /// The user chose a line of the source, there or through its code.
    void lineChosen(int line, bool isInSource);

private:
    void chooseLine(int line);
    QWidget* makeIrColumn();
    void showStep();
    void showGraph();
    void listSteps();

    std::shared_ptr<const NativeBuild> build_;
    std::shared_ptr<const struct Cfg> cfg_;
    std::vector<int> lines_;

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
