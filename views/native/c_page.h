#pragma once

#include "native/jobs/native_job.h"
#include "views/shell/session.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QPlainTextEdit;
class QSettings;
class QTabWidget;

namespace gccai {

class Banner;
class CodePage;
class ImagePage;
class SpecialisePage;

/// Native mode for the selected C function. It compiles again whenever a choice or a file changes.
/// Its `actions()` are the mode's menu.
class CPage : public QWidget {
    Q_OBJECT

public:
    explicit CPage(Session& session);

    [[nodiscard]] QString commandLine(const QStringList& options = {}) const;
    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

    /// The selected function with every choice as it is at first, alone or beside its residual.
    void showUsualBuild(bool specialises);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    QComboBox* makeChoice(const QString& name, const QStringList& choices);
    QMenu* makeOptimisationMenu();
    void followSession();
    void chooseFunction(const NativeFunction& function);
    [[nodiscard]] NativeRequest request() const;
    /// The residual program while its page shows; null if there is none.
    [[nodiscard]] std::shared_ptr<const NativeBuild> shownBuild() const;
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
};

} // namespace gccai
