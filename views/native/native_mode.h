#pragma once

#include "native/jobs/native_job.h"
#include "views/common/banner.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QComboBox;
class QMenu;
class QPlainTextEdit;
class QStackedLayout;
class QTabWidget;

namespace gccai {

class CodePage;
class ImagePage;
class PythonPage;
class SpecialisePage;

/// Shows the selected function through selfcc. It compiles again whenever a choice or a file
/// changes. While a Python file is selected, its PythonPage stands in for all the rest.
class NativeMode : public Mode {
    Q_OBJECT

public:
    explicit NativeMode(Session& session);

    [[nodiscard]] QString commandLine() const override;
    bool openRun(const RunInfo& /*run*/) override { return false; }
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

    /// The selected function with every choice as it is at first, alone or beside its residual.
    void showUsualBuild(bool specialises);

signals:
    void modeRequested(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    QComboBox* makeChoice(const QString& name, const QStringList& choices);
    QMenu* makeOptimisationMenu();
    void followSession();
    void showLanguage();
    void chooseFunction(const NativeFunction& function);
    [[nodiscard]] NativeRequest request() const;
    /// The residual program while its page shows; null if there is none.
    [[nodiscard]] std::shared_ptr<const NativeBuild> shownBuild() const;
    [[nodiscard]] QString commandLineWith(const QStringList& options) const;
    void refresh();
    void showBuild(const Outcome<NativeBuild>& build);
    void listFunctions();
    void updateActions();
    void run();
    void save();

    Session& session_;
    JobLane buildLane_;
    JobLane runLane_;
    QString file_;
    QString function_;
    std::optional<NativeRequest> asked_;
    std::shared_ptr<const NativeBuild> build_;

    QComboBox* functions_;
    QComboBox* target_;
    QComboBox* way_;
    QComboBox* level_;
    QComboBox* beside_;
    QMenu* optimisations_;
    QAction* runAction_;
    QAction* saveAction_;
    QAction* showsIr_;
    Banner* banner_;
    QTabWidget* pages_;
    CodePage* code_;
    ImagePage* image_;
    SpecialisePage* specialise_;
    QPlainTextEdit* output_;
    PythonPage* python_;
    QStackedLayout* states_;
};

} // namespace gccai
