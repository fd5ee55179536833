#pragma once

#include "views/common/banner.h"
#include "views/passes/tour_guide.h"

namespace gccai {

class FunctionBox;
class Session;
class TourView;

/// Keeps a TourView on the function, the clone and the comparison that are wanted, under a banner
/// that says how the tour ends and where to go from it. It compiles only while it shows.
class TourPage : public QWidget {
    Q_OBJECT

public:
    TourPage(Session& session, FunctionBox& chooser);

    [[nodiscard]] TourView& view() const { return *view_; }
    [[nodiscard]] QString commandLine() const;

    /// Takes the selected function, or that clone of it, to the pass; beside `other`, if any.
    void showPass(const QString& pass, const QString& clone,
                  const std::optional<Configuration>& other);

    /// Compares with a build that lacks the pass in view. There must be one.
    void tryWithoutPass();
    void compareWith(const std::optional<Configuration>& other);

    /// Selects the function that `symbol` is, or is a clone of, and goes to the pass.
    void visit(const QString& symbol, const QString& pass);

signals:
    void sideBySideWanted(bool isWanted);
    void comparisonChosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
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

    Session& session_;
    FunctionBox& chooser_;
    TourGuide guide_;
    TourRequest wanted_;
    TourRequest shown_;   ///< What the tour in the view answers.
    QString followed_;    ///< The last function that had a tour.
    bool isStale_ = true; ///< `wanted_` is not asked for yet, so what arrives does not answer it.
    bool isWhatIf_ = false;
    std::function<void()> onArrival_; ///< Where to go in the tour that is on its way.

    Banner* banner_;
    TourView* view_;
};

} // namespace gccai
