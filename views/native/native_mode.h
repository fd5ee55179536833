#pragma once

#include "views/shell/mode.h"
#include "views/shell/session.h"

class QStackedLayout;

namespace gccai {

class CPage;
class PythonPage;

/// The selected code through selfcc: the page, and the menu, of its language.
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

private:
    void showLanguage();

    Session& session_;
    CPage* c_;
    PythonPage* python_;
    QStackedLayout* states_;
};

} // namespace gccai
