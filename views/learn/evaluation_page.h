#pragma once

#include "core/learn/evaluation.h"
#include "views/common/form_bindings.h"
#include "views/shell/session.h"

class QDialog;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace gccai {

class Banner;
class Chart;
class ProgramList;

/// A policy on programs that it has not seen, beside GCC's flags.
class EvaluationPage : public QWidget {
    Q_OBJECT

public:
    explicit EvaluationPage(Session& session);

    void setPolicyFile(const QString& path) { policy_->setText(path); }
    void open(const QString& run);
    [[nodiscard]] QString commandLine() const;
    [[nodiscard]] const Evaluation& evaluation() const { return evaluation_; }
    [[nodiscard]] ProgramList& programs() const { return *programs_; }

private:
    void buildSettings();
    QWidget* makeResults();
    [[nodiscard]] Outcome<EvaluationRequest> request() const;
    void start();
    void showOutcome(Outcome<Evaluation> evaluation);
    void refresh();

    JobLane lane_;
    Evaluation evaluation_;

    FormBindings<EvaluationRequest> bindings_;
    QLineEdit* policy_ = nullptr;
    QDialog* settings_;
    ProgramList* programs_;
    QPushButton* button_;
    Banner* outcome_;
    Chart* forest_;
    QTreeWidget* projects_;
    QTreeWidget* ways_;
    QPlainTextEdit* remarks_;
};

} // namespace gccai
