#pragma once

#include "core/policy/model_file.h"
#include "views/learn/open_corpus.h"
#include "views/shell/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace gccai {

/// One function: what a model chooses for it and why, beside what was measured.
class ChoicePane : public QWidget {
    Q_OBJECT

public:
    explicit ChoicePane(Session& session);

    /// It must last until the next call. Null for none.
    void showObservation(const Observation* observation);

    /// Adds the model to those on offer, and chooses it.
    void offerModel(const QString& path);
    [[nodiscard]] QString commandLine(const QString& corpus) const;

private:
    void loadModel();
    void refresh();
    void showInInspect();

    Session& session_;
    JobLane modelLane_;
    Outcome<ModelFile> model_ = failure({});
    const Observation* observation_ = nullptr;

    QLabel* title_;
    QLabel* summary_;
    QComboBox* models_;
    QPushButton* inspect_;
    QTreeWidget* choices_;
};

} // namespace gccai
