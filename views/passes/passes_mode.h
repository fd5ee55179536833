#pragma once

#include "views/common/banner.h"
#include "views/passes/tour_guide.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

namespace gccai {

class BisectDialog;
class CompareDialog;
class FunctionBox;
class TourView;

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
    void followSession();

    void follow(const QString& function);
    void followBranch(int branch);
    void outdate();
    void refresh();
    void showTour(const std::shared_ptr<const Tour>& tour);
    void showInstead(Banner::Tone tone, const QString& message,
                     const std::vector<Banner::Choice>& choices = {});
    void showFailure(const Problem& problem);
    void describeTour();
    [[nodiscard]] std::vector<Banner::Choice> comparisonChoices();

    void play(bool plays);
    void tryWithoutPass();
    void compareWith(const std::optional<Configuration>& other);
    void visit(const QString& symbol, const QString& pass);

    Session& session_;
    TourGuide guide_;
    TourRequest wanted_;
    TourRequest shown_; ///< What the tour in the view answers.
    QString followed_;  ///< The last function that had a tour.
    bool isStale_ = true;
    bool isWhatIf_ = false;
    std::function<void()> onArrival_; ///< Where to go in the tour that is on its way.
    QTimer player_;

    FunctionBox* function_;
    Banner* banner_;
    TourView* view_;
    CompareDialog* compare_;
    BisectDialog* bisect_;
    QAction* play_ = nullptr;
    QAction* whatIf_ = nullptr;
    QAction* sideBySide_ = nullptr;
};

} // namespace gccai
