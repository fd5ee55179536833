#pragma once

#include "views/shell/mode.h"
#include "views/shell/session.h"

#include <QTimer>

namespace gccai {

class BisectDialog;
class CompareDialog;
class FunctionBox;
class TourPage;

/// The selected function on its way from source to assembly, alone or beside another build.
class PassesMode : public Mode {
    Q_OBJECT

public:
    explicit PassesMode(Session& session);

    [[nodiscard]] QString commandLine() const override;
    bool openRun(const RunInfo& run) override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

    /// Takes the selected function, or that clone of it, to the pass; beside `other`, if any.
    void showPass(const QString& pass, const QString& clone,
                  const std::optional<Configuration>& other);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    QAction* addCommand(const QString& text, const char* keys, const std::function<void()>& act);
    QAction* addSwitch(const QString& text, const std::function<void(bool)>& act);
    void play(bool plays);

    QTimer player_;

    FunctionBox* function_;
    TourPage* tour_;
    CompareDialog* compare_;
    BisectDialog* bisect_;
    QAction* play_ = nullptr;
    QAction* whatIf_ = nullptr;
    QAction* sideBySide_ = nullptr;
};

} // namespace gccai
