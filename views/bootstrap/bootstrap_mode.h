#pragma once

#include "bootstrap/bootstrap_job.h"
#include "bootstrap/verification.h"
#include "views/common/banner.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QSplitter;
class QTabWidget;

namespace gccai {

class BootstrapForm;
class ChainDiagram;
class ComparisonPane;
class CrossTable;

/// It needs no project: its chains are kept in the user's data folder.
class BootstrapMode : public Mode {
    Q_OBJECT

public:
    explicit BootstrapMode(Session& session);

    [[nodiscard]] QString commandLine() const override;
    [[nodiscard]] bool needsProject() const override { return false; }
    bool openRun(const RunInfo& /*run*/) override { return false; }
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

    /// Fills in the form and runs it, in place of any running job.
    void run(const BootstrapRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrangeWidgets();
    void runOrStop();
    void verify(bool pins);
    void undoPin();
    void listChains();
    void openChain(const QString& folder);
    void showChain(const Outcome<Chain>& chain);
    void showProgress(const Chain& chain);
    void showStage(const QString& label, const ChainStage& stage, const Lane& lane);
    void readLineage();
    void showLineage(const Outcome<Lineage>& lineage);
    void say(Banner::Tone tone, const QString& message);
    void updateActions();
    [[nodiscard]] QString recipeName() const;

    JobLane lane_;
    JobLane logLane_;
    JobLane seedLane_;
    Chain chain_;
    Lineage lineage_;
    bool hasBeenShown_ = false;

    BootstrapForm* form_;
    QPushButton* runButton_;
    QComboBox* chains_;
    Banner* banner_;
    ChainDiagram* diagram_;
    QPlainTextEdit* stageText_;
    CrossTable* cross_;
    ComparisonPane* comparison_;
    QPlainTextEdit* seedText_;
    QTabWidget* details_;
    QSplitter* parts_;
    QAction* verifyAction_;
    QAction* pinAction_;
    QAction* undoAction_;
};

} // namespace gccai
