#pragma once

#include "core/tune/tuning.h"
#include "views/passes/tour_guide.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace gccai {

class Banner;
class DiffPane;
class Session;

/// One function of a search: what was tried in it, and its assembly without and with the policy.
class TunedFunctionPane : public QWidget {
    Q_OBJECT

public:
    /// `tuning` must outlast it.
    TunedFunctionPane(Session& session, const Tuning& tuning);

    void showFunction(std::optional<FunctionId> function);

    /// The tuning has grown.
    void refresh();

private:
    void listAttempts();
    void requestDiff();
    void showDiff(const std::shared_ptr<const Tour>& tour);
    void followInPasses();
    [[nodiscard]] const FunctionRecord* findInProject() const;
    [[nodiscard]] Outcome<Configuration> tunedBuild() const;

    Session& session_;
    const Tuning& tuning_;
    std::optional<FunctionId> function_;
    TourGuide guide_;
    QString comparedPolicy_;

    QLabel* heading_;
    QAction* follow_;
    QTreeWidget* attempts_;
    Banner* banner_;
    DiffPane* diff_;
};

} // namespace gccai
