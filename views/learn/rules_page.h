#pragma once

#include "core/learn/synthesis.h"
#include "core/learn/training.h"
#include "views/common/form_bindings.h"
#include "views/learn/open_corpus.h"
#include "views/shell/session.h"

class QLabel;
class QTreeWidget;

namespace gccai {

class Banner;
class GainScatter;

/// What can be learned from a corpus: rules, each with its evidence or its refusal, and models.
class RulesPage : public QWidget {
    Q_OBJECT

public:
    explicit RulesPage(Session& session);

    void setCorpus(const SharedCorpus& corpus);
    [[nodiscard]] QString commandLine() const { return request().commandLine(); }

    /// It writes the model and, for one that decides, a policy beside it.
    void trainModel(policy::Model::Use use, const QString& path);

signals:
    void observationChosen(const gccai::Observation* observation, const QString& action);
    void modelTrained(const QString& path);
    void policyWritten(const QString& path);

private:
    [[nodiscard]] SynthesisRequest request() const;
    QWidget* makeControls();
    void search();
    void showSynthesis(Outcome<Synthesis> synthesis);
    void showFinding();
    void savePolicy();

    JobLane lane_;
    SharedCorpus corpus_;
    Synthesis synthesis_;

    FormBindings<SynthesisRequest> bindings_;
    QWidget* controls_;
    Banner* outcome_;
    QTreeWidget* findings_;
    QLabel* verdict_;
    GainScatter* scatter_;
};

} // namespace gccai
