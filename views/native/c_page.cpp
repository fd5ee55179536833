#include "views/native/c_page.h"

#include "core/project/python_files.h"
#include "native/jobs/ir_steps.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/native/code_page.h"
#include "views/native/image_page.h"
#include "views/native/specialise_page.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>

namespace gccai {

CPage::CPage(Session& session)
    : session_(session), buildLane_(session.jobs()), runLane_(session.jobs()),
      functions_(new QComboBox), target_(makeChoice("Target", knownTargets())),
      way_(makeChoice("Way", knownWays())), level_(makeChoice("Level", {"-O2", "-O0"})),
      beside_(makeChoice("Beside", {})), optimisations_(makeOptimisationMenu()),
      runAction_(makeAction(
          this, "&Run", [this] { run(); }, QKeySequence("Ctrl+R"))),
      saveAction_(makeAction(
          this, "&Save…", [this] { save(); }, QKeySequence::Save)),
      showsIr_(new QAction("&IR", this)), banner_(new Banner), pages_(new QTabWidget),
      code_(new CodePage(session.jobs())), image_(new ImagePage),
      specialise_(new SpecialisePage(session.jobs())), output_(makeTextPane("Output")) {
    pages_->setDocumentMode(true);
    pages_->addTab(code_, "Code");
    pages_->addTab(image_, "Image");
    pages_->addTab(specialise_, "Specialise");
    pages_->addTab(output_, "Output");
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(makeControls());
    column->addWidget(banner_);
    column->addWidget(pages_, 1);
    column->addStretch();
    connect(image_, &ImagePage::functionChosen, this, [this](const QString& name) {
        pages_->setCurrentWidget(code_);
        chooseFunction(*std::ranges::find(build_->functions, name, &NativeFunction::name));
    });
    connect(pages_, &QTabWidget::currentChanged, this, &CPage::updateActions);
    connect(specialise_, &SpecialisePage::residualChanged, this, &CPage::updateActions);
    followSession();
    updateActions();
}

QComboBox* CPage::makeChoice(const QString& name, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->addItems(choices);
    connect(box, &QComboBox::currentIndexChanged, this, &CPage::refresh);
    return box;
}

QMenu* CPage::makeOptimisationMenu() {
    auto* menu = new QMenu(this);
    menu->setAccessibleName("Optimisations");
    menu->setToolTipsVisible(true);
    for (const Optimisation& optimisation : optimisations()) {
        QAction* action = menu->addAction(optimisation.name);
        action->setData(optimisation.name);
        action->setToolTip(optimisation.purpose);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, &CPage::refresh);
    }
    return menu;
}

QLayout* CPage::makeControls() {
    target_->setCurrentText(machineTriple());
    beside_->addItem("Alone");
    beside_->addItem("Beside GCC", besideGcc);
    for (const QString& target : knownTargets()) {
        beside_->addItem("Beside " + target, target);
    }
    functions_->setAccessibleName("C function");
    functions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(functions_, &QComboBox::activated, this,
            [this](int index) { chooseFunction(build_->functions[index]); });
    showsIr_->setCheckable(true);
    showsIr_->setChecked(true);
    showsIr_->setToolTip("Show the IR between the source and the machine code");
    connect(showsIr_, &QAction::toggled, code_, &CodePage::setShowsIr);
    // Four columns are too many for a small screen.
    connect(beside_, &QComboBox::currentIndexChanged, this,
            [this](int index) { showsIr_->setChecked(index == 0); });
    addActions({runAction_, saveAction_, showsIr_,
                makeAction(
                    this, "&Previous pass", [this] { code_->step(-1); }, QKeySequence("Shift+F8")),
                makeAction(
                    this, "&Next pass", [this] { code_->step(1); }, QKeySequence("F8")),
                makeAction(
                    this, "Choose a &function", [this] { functions_->setFocus(); },
                    QKeySequence("Ctrl+F"))});
    return controlRow({functions_, target_, way_, level_, menuButton("Passes", optimisations_),
                       beside_, buttonFor(showsIr_), buttonFor(runAction_), buttonFor(saveAction_)},
                      functions_);
}

void CPage::followSession() {
    const auto startAfresh = [this] {
        asked_.reset();
        refresh();
    };
    connect(&session_, &Session::projectChanged, this, [this, startAfresh] {
        file_.clear();
        function_.clear();
        if (!session_.untrustedFile().isEmpty()) { // No build will replace the last project's.
            buildLane_.abandon();
            runLane_.abandon();
            showBuild(failure({}));
        }
        startAfresh();
    });
    connect(&session_, &Session::buildChanged, this, startAfresh);
    connect(&session_.inspection(), &LiveInspection::sourcesChanged, this, startAfresh);
    connect(&session_, &Session::selectionChanged, this, [this] {
        const Selection& selection = session_.selection();
        const InspectedUnit* unit = session_.inspection().result().findUnit(selection.unit);
        file_ = unit != nullptr ? unit->source : selection.file;
        function_ = selection.symbol;
        refresh();
    });
}

void CPage::chooseFunction(const NativeFunction& function) {
    for (const FunctionRecord* known : session_.inspection().result().functions()) {
        if (known->symbol == function.name && known->file == function.file) {
            return session_.select(Selection::of(*known));
        }
    }
    file_ = function.file;
    function_ = function.name;
    refresh();
}

NativeRequest CPage::request() const {
    QStringList without;
    for (const QAction* action : optimisations_->actions()) {
        if (!action->isChecked()) {
            without << action->data().toString();
        }
    }
    return {.program = session_.program(),
            .file = file_,
            .function = function_,
            .target = target_->currentText(),
            .way = way_->currentText(),
            .level = level_->currentText(),
            .beside = beside_->currentData().toString(),
            .without = without};
}

QString CPage::commandLine(const QStringList& options) const {
    return pages_->currentWidget() == specialise_ ? specialise_->request().commandLine(options)
                                                  : request().commandLine(options);
}

std::shared_ptr<const NativeBuild> CPage::shownBuild() const {
    return build_ && pages_->currentWidget() == specialise_ ? specialise_->residual() : build_;
}

void CPage::saveLayout(QSettings& settings) const {
    settings.setValue("columns", code_->saveState());
}

void CPage::restoreLayout(const QSettings& settings) {
    code_->restoreState(settings.value("columns").toByteArray());
}

void CPage::showUsualBuild(bool specialises) {
    target_->setCurrentText(machineTriple());
    for (QComboBox* choice : {way_, level_, beside_}) {
        choice->setCurrentIndex(0);
    }
    for (QAction* optimisation : optimisations_->actions()) {
        optimisation->setChecked(true);
    }
    pages_->setCurrentWidget(specialises ? static_cast<QWidget*>(specialise_) : code_);
}

void CPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CPage::refresh() {
    if (!isVisible() || !session_.hasProject() || !session_.untrustedFile().isEmpty() ||
        isPythonFile(session_.selection().file) || asked_ == request()) {
        return;
    }
    asked_ = request();
    runLane_.abandon();
    buildLane_.start(
        {}, [wanted = request()](JobContext& job) { return runNative(wanted, job); },
        [this](const Outcome<NativeBuild>& build) { showBuild(build); });
    updateActions();
}

void CPage::showBuild(const Outcome<NativeBuild>& build) {
    if (!function_.isEmpty() && lacksTheFunction(build)) {
        function_.clear();
        return refresh();
    }
    pages_->setVisible(static_cast<bool>(build));
    output_->clear();
    if (!build) {
        build_.reset();
        functions_->clear();
        banner_->say(Banner::Tone::Problem, build.problem().message);
        return updateActions();
    }
    build_ = std::make_shared<NativeBuild>(*build);
    listFunctions();
    code_->showBuild(build_);
    image_->showBuild(build_);
    specialise_->showBuild(request(), build_);
    constexpr qsizetype mostNotes = 3;
    const QStringList notes =
        build_->notes.mid(std::max<qsizetype>(0, build_->notes.size() - mostNotes));
    banner_->say(Banner::Tone::Information,
                 (build_->image.isEmpty() ? notes : notes + QStringList{build_->whyNotRun})
                     .join('\n')
                     .trimmed());
    updateActions();
}

void CPage::listFunctions() {
    functions_->clear();
    for (const NativeFunction& function : build_->functions) {
        functions_->addItem(function.name);
        if (function.name == build_->function.name && function.file == build_->function.file) {
            functions_->setCurrentIndex(functions_->count() - 1);
        }
    }
}

void CPage::updateActions() {
    const bool isLinked = shownBuild() && !buildLane_.isBusy() && !build_->image.isEmpty();
    runAction_->setEnabled(isLinked && build_->whyNotRun.isEmpty());
    runAction_->setToolTip(isLinked && !build_->whyNotRun.isEmpty()
                               ? plainToolTip(build_->whyNotRun)
                               : "Run it (Ctrl+R)");
    saveAction_->setEnabled(isLinked);
}

void CPage::run() {
    runLane_.start(
        {.title = "Run for " + build_->target, .command = commandLine({"--run"})},
        [build = shownBuild()](JobContext& job) { return runProgram(*build, job); },
        [this](const Outcome<NativeRun>& ran) {
            output_->setPlainText(ran ? ran->output : QString());
            banner_->say(ran && ran->succeeded ? Banner::Tone::Success : Banner::Tone::Problem,
                         ran ? ran->ending : ran.problem().message);
        });
    output_->setPlainText("Running…");
    pages_->setCurrentWidget(output_);
}

void CPage::save() {
    // It may change behind the dialog.
    const std::shared_ptr<const NativeBuild> build = shownBuild();
    const QString path = QFileDialog::getSaveFileName(this, "Save the executable",
                                                      session_.program().home() + "/program" +
                                                          programSuffix(build->target));
    if (const Outcome<> saved = path.isEmpty() ? Done{} : saveProgram(*build, path); !saved) {
        showProblem(this, saved.problem());
    }
}

} // namespace gccai
