#include "views/native/native_mode.h"

#include "core/project/python_files.h"
#include "native/jobs/ir_steps.h"
#include "views/common/widget_kit.h"
#include "views/native/code_page.h"
#include "views/native/image_page.h"
#include "views/native/python_page.h"
#include "views/native/specialise_page.h"
#include "views/shell/welcome_page.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QStackedLayout>
#include <QTabWidget>

namespace gccai {

NativeMode::NativeMode(Session& session)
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
      specialise_(new SpecialisePage(session.jobs())), output_(makeTextPane("Output")),
      python_(new PythonPage(session)), states_(new QStackedLayout(this)) {
    setWindowTitle("Native");
    pages_->setDocumentMode(true);
    pages_->addTab(code_, "Code");
    pages_->addTab(image_, "Image");
    pages_->addTab(specialise_, "Specialise");
    pages_->addTab(output_, "Output");
    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addLayout(makeControls());
    column->addWidget(banner_);
    column->addWidget(pages_, 1);
    column->addStretch();
    states_->addWidget(new WelcomePage(
        session, "Follow C and Python through our own compiler",
        "See a function after each of selfcc's passes, as machine code for six targets, and the "
        "bytes of the executable.",
        {"targets", "specialise", "serial", "python/planets.py", "python/hidden_notes.py"}));
    states_->addWidget(page);
    states_->addWidget(python_);
    addActions(python_->actions());
    connect(python_, &PythonPage::modeRequested, this, &NativeMode::modeRequested);
    connect(image_, &ImagePage::functionChosen, this, [this](const QString& name) {
        pages_->setCurrentWidget(code_);
        chooseFunction(*std::ranges::find(build_->functions, name, &NativeFunction::name));
    });
    connect(pages_, &QTabWidget::currentChanged, this, &NativeMode::updateActions);
    connect(specialise_, &SpecialisePage::residualChanged, this, &NativeMode::updateActions);
    followSession();
    showLanguage();
    updateActions();
}

QComboBox* NativeMode::makeChoice(const QString& name, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->addItems(choices);
    connect(box, &QComboBox::currentIndexChanged, this, &NativeMode::refresh);
    return box;
}

QMenu* NativeMode::makeOptimisationMenu() {
    auto* menu = new QMenu(this);
    menu->setAccessibleName("Optimisations");
    menu->setToolTipsVisible(true);
    for (const Optimisation& optimisation : optimisations()) {
        QAction* action = menu->addAction(optimisation.name);
        action->setData(optimisation.name);
        action->setToolTip(optimisation.purpose);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, &NativeMode::refresh);
    }
    return menu;
}

QLayout* NativeMode::makeControls() {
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

void NativeMode::followSession() {
    const auto startAfresh = [this] {
        asked_.reset();
        refresh();
    };
    connect(&session_, &Session::projectChanged, this, [this, startAfresh] {
        file_.clear();
        function_.clear();
        startAfresh();
    });
    connect(&session_, &Session::buildChanged, this, startAfresh);
    connect(&session_.inspection(), &LiveInspection::sourcesChanged, this, startAfresh);
    connect(&session_, &Session::selectionChanged, this, [this] {
        const Selection& selection = session_.selection();
        const InspectedUnit* unit = session_.inspection().result().findUnit(selection.unit);
        file_ = unit != nullptr ? unit->source : selection.file;
        function_ = selection.symbol;
        showLanguage();
        refresh();
    });
}

void NativeMode::showLanguage() {
    const bool isPython = isPythonFile(session_.selection().file);
    states_->setCurrentIndex(isPython ? states_->indexOf(python_) : int{session_.hasProject()});
    for (QAction* action : actions()) {
        action->setVisible(python_->actions().contains(action) == isPython);
    }
}

void NativeMode::chooseFunction(const NativeFunction& function) {
    for (const FunctionRecord* known : session_.inspection().result().functions()) {
        if (known->symbol == function.name && known->file == function.file) {
            return session_.select(Selection::of(*known));
        }
    }
    file_ = function.file;
    function_ = function.name;
    refresh();
}

NativeRequest NativeMode::request() const {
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

QString NativeMode::commandLine() const {
    return states_->currentWidget() == python_ ? python_->commandLine() : commandLineWith({});
}

QString NativeMode::commandLineWith(const QStringList& options) const {
    return pages_->currentWidget() == specialise_ ? specialise_->request().commandLine(options)
                                                  : request().commandLine(options);
}

std::shared_ptr<const NativeBuild> NativeMode::shownBuild() const {
    return build_ && pages_->currentWidget() == specialise_ ? specialise_->residual() : build_;
}

void NativeMode::saveLayout(QSettings& settings) const {
    settings.setValue("columns", code_->saveState());
    python_->saveLayout(settings);
}

void NativeMode::restoreLayout(const QSettings& settings) {
    code_->restoreState(settings.value("columns").toByteArray());
    python_->restoreLayout(settings);
}

void NativeMode::showUsualBuild(bool specialises) {
    target_->setCurrentText(machineTriple());
    for (QComboBox* choice : {way_, level_, beside_}) {
        choice->setCurrentIndex(0);
    }
    for (QAction* optimisation : optimisations_->actions()) {
        optimisation->setChecked(true);
    }
    pages_->setCurrentWidget(specialises ? static_cast<QWidget*>(specialise_) : code_);
}

void NativeMode::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void NativeMode::refresh() {
    if (!isVisible() || !session_.hasProject() || !session_.untrustedFile().isEmpty() ||
        states_->currentWidget() == python_ || asked_ == request()) {
        return;
    }
    asked_ = request();
    runLane_.abandon();
    buildLane_.start(
        {}, [wanted = request()](JobContext& job) { return runNative(wanted, job); },
        [this](const Outcome<NativeBuild>& build) { showBuild(build); });
    updateActions();
}

void NativeMode::showBuild(const Outcome<NativeBuild>& build) {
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

void NativeMode::listFunctions() {
    functions_->clear();
    for (const NativeFunction& function : build_->functions) {
        functions_->addItem(function.name);
        if (function.name == build_->function.name && function.file == build_->function.file) {
            functions_->setCurrentIndex(functions_->count() - 1);
        }
    }
}

void NativeMode::updateActions() {
    const bool isLinked = shownBuild() && !buildLane_.isBusy() && !build_->image.isEmpty();
    runAction_->setEnabled(isLinked && build_->whyNotRun.isEmpty());
    runAction_->setToolTip(isLinked && !build_->whyNotRun.isEmpty()
                               ? plainToolTip(build_->whyNotRun)
                               : "Run it (Ctrl+R)");
    saveAction_->setEnabled(isLinked);
}

void NativeMode::run() {
    runLane_.start(
        {.title = "Run for " + build_->target, .command = commandLineWith({"--run"})},
        [build = shownBuild()](JobContext& job) { return runProgram(*build, job); },
        [this](const Outcome<NativeRun>& ran) {
            output_->setPlainText(ran ? ran->output : QString());
            banner_->say(ran && ran->succeeded ? Banner::Tone::Success : Banner::Tone::Problem,
                         ran ? ran->ending : ran.problem().message);
        });
    output_->setPlainText("Running…");
    pages_->setCurrentWidget(output_);
}

void NativeMode::save() {
    const std::shared_ptr<const NativeBuild> build =
        shownBuild(); // It may change behind the dialog.
    const QString path = QFileDialog::getSaveFileName(this, "Save the executable",
                                                      session_.program().home() + "/program" +
                                                          programSuffix(build->target));
    if (const Outcome<> saved = path.isEmpty() ? Done{} : saveProgram(*build, path); !saved) {
        showProblem(this, saved.problem());
    }
}

} // namespace gccai
