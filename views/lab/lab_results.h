#pragma once

#include "core/jobs/job_lane.h"
#include "core/lab/experiment.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPlainTextEdit;
class QTabWidget;
class QTreeWidget;

namespace gccai {

class Banner;
class Chart;
class ForestPlot;
class Session;

/// One experiment: its forest plot and decision, over the evidence for the chosen row.
class LabResults : public QWidget {
    Q_OBJECT

public:
    explicit LabResults(Session& session);

    [[nodiscard]] const Experiment& experiment() const { return experiment_; }

    /// Empties it, and shows `message` in place of a decision.
    void clear(const QString& message);
    void apply(const LabEvent& event);
    void showOutcome(Outcome<Experiment> outcome);
    void showSamples();
    void open(const QString& run);
    void compareWith(const QString& run);

    /// The plot as SVG, PDF or PNG, or the verdicts as CSV, by the path's suffix.
    [[nodiscard]] Outcome<> save(const QString& path) const;

signals:
    void repeatRequested();

private:
    QLayout* makeControls();
    void listRunsToCompare(QMenu& menu);
    void refresh();
    void refreshEvidence();
    void refreshBuilds();
    void showDecision();
    void showFunction(const QString& symbol);

    Session& session_;
    JobLane loadLane_;
    Experiment experiment_;
    std::optional<Experiment> other_;

    QLabel* caption_;
    QList<QWidget*> controls_;
    ForestPlot* forest_;
    Banner* decision_;
    QTabWidget* evidence_;
    Chart* samples_;
    QTreeWidget* functions_;
    QTreeWidget* builds_;
    QPlainTextEdit* notes_;
};

} // namespace gccai
