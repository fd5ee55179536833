#include "views/native/specialise_page.h"

#include "native/jobs/ir_steps.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/lab/forest_plot.h"
#include "views/native/code_column.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QSplitter>

namespace gccai {

SpecialisePage::SpecialisePage(JobRunner& jobs)
    : buildLane_(jobs), timingLane_(jobs), parameterRow_(new QHBoxLayout), number_(new QSpinBox),
      form_(new QComboBox), workload_(new QLineEdit),
      compareAction_(makeAction(this, "Compare &times", [this] { compare(); })),
      banner_(new Banner), left_(new CodeColumn("Original")), right_(new CodeColumn("Residual")),
      forest_(new ForestPlot(experiment_, noOtherRun_)) {
    auto* sides = new QSplitter;
    sides->addWidget(left_);
    sides->addWidget(right_);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(sides);
    rows->addWidget(forest_);
    rows->setSizes({6500, 3500});
    forest_->hide();
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(makeControls());
    column->addWidget(banner_);
    column->addWidget(rows, 1);
    for (const CodeColumn* side : {left_, right_}) {
        connect(side, &CodeColumn::sourceLineChosen, this, [this](int line) {
            left_->emphasise({line});
            right_->emphasise({line});
        });
    }
}

QLayout* SpecialisePage::makeControls() {
    number_->setAccessibleName("Residual number");
    number_->setPrefix("Residual ");
    number_->setRange(1, 1);
    connect(number_, &QSpinBox::valueChanged, this, &SpecialisePage::refresh);
    form_->setAccessibleName("Form of the code");
    form_->addItems({"IR", "Machine code"});
    connect(form_, &QComboBox::currentIndexChanged, this, &SpecialisePage::showCode);
    workload_->setAccessibleName("Workload");
    workload_->setPlaceholderText("Workload, such as {binary} 100000");
    QHBoxLayout* row = controlRow(
        {new QLabel("Static:"), number_, form_, workload_, buttonFor(compareAction_)}, workload_);
    row->insertLayout(1, parameterRow_);
    return row;
}

void SpecialisePage::showBuild(const NativeRequest& native,
                               std::shared_ptr<const NativeBuild> original) {
    const bool isAnother = !original_ || original_->function.name != original->function.name ||
                           original_->parameters != original->parameters;
    native_ = native;
    native_.function = original->function.name;
    original_ = std::move(original);
    if (isAnother) {
        listParameters();
    }
    refresh();
}

void SpecialisePage::listParameters() {
    qDeleteAll(std::exchange(parameters_, {}));
    const QSignalBlocker quiet(number_);
    number_->setRange(1, 1);
    for (const QString& name : original_->parameters) {
        auto* box = new QCheckBox(name);
        box->setAccessibleName("Static " + name);
        box->setToolTip("It is static where a call gives it a constant");
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this] {
            const QSignalBlocker quietly(number_);
            number_->setValue(1);
            refresh();
        });
        parameterRow_->addWidget(box);
        parameters_ << box;
    }
}

ResidualRequest SpecialisePage::request() const {
    QStringList positions;
    for (qsizetype index = 0; index < parameters_.size(); ++index) {
        if (parameters_[index]->isChecked()) {
            positions << QString::number(index + 1);
        }
    }
    return {native_, positions.size() == parameters_.size() ? allArguments : positions.join(','),
            number_->value(), workload_->text().trimmed()};
}

void SpecialisePage::showEvent(QShowEvent* /*event*/) {
    if (isStale_) {
        refresh();
    }
}

void SpecialisePage::refresh() {
    buildLane_.abandon();
    timingLane_.abandon();
    forest_->hide();
    showResidual(failure({}));
    isStale_ = !isVisible();
    if (isStale_) {
        return;
    }
    if (parameters_.isEmpty() || request().staticArguments.isEmpty()) {
        return banner_->say(Banner::Tone::Information,
                            "Choose a function above, and at least one of its arguments.");
    }
    buildLane_.start(
        {},
        [wanted = request(), original = original_](JobContext& job) {
            return buildResidual(wanted, *original, job);
        },
        [this](const Outcome<NativeBuild>& residual) { showResidual(residual); });
}

void SpecialisePage::showResidual(const Outcome<NativeBuild>& residual) {
    residual_ = residual ? std::make_shared<NativeBuild>(*residual) : nullptr;
    const QString obstacle = residual ? whyNotTimed(*residual) : residual.problem().message;
    const QStringList warnings = residual ? residual->notes.filter(": warning: ") : QStringList();
    banner_->say(Banner::Tone::Information,
                 (warnings.mid(0, 2) + QStringList{obstacle}).join('\n').trimmed());
    compareAction_->setEnabled(residual && obstacle.isEmpty());
    if (residual) {
        number_->setMaximum(countResiduals(*residual, original_->function.name));
    }
    number_->setVisible(number_->maximum() > 1);
    showCode();
    emit residualChanged();
}

void SpecialisePage::showCode() {
    const auto codeOf = [this](const std::shared_ptr<const NativeBuild>& build) {
        if (!build) {
            return MachineCode();
        }
        MachineCode code = form_->currentIndex() == 0 ? optimisedIrOf(*build) : build->code;
        code.title.prepend(build->function.name + ", ");
        return code;
    };
    left_->showCode(codeOf(original_), true);
    right_->showCode(codeOf(residual_), true);
}

void SpecialisePage::compare() {
    experiment_ = {};
    forest_->refresh();
    forest_->show();
    banner_->say(Banner::Tone::Information, "Timing both programs…");
    timingLane_.start(
        {.title = "Time the residual",
         .command = request().commandLine({"--time"}),
         .machineUse = MachineUse::Exclusive},
        [wanted = request(), original = original_, residual = residual_](JobContext& job) {
            return timeResidual(wanted, *original, *residual, job);
        },
        [this](const Outcome<Experiment>& timed) {
            if (!timed) {
                return banner_->say(Banner::Tone::Problem, timed.problem().message);
            }
            const bool wins = timed->analysis.variants.front().verdict == Verdict::Improves;
            banner_->say(wins ? Banner::Tone::Success : Banner::Tone::Information,
                         (QStringList{describeGain(*timed)} + timed->notes).join('\n'));
        },
        [this](const std::any& partial) {
            const auto& event = std::any_cast<const LabEvent&>(partial);
            experiment_.apply(event);
            if (std::holds_alternative<Analysis>(event)) {
                forest_->refresh();
            }
        });
}

} // namespace gccai
