#include "views/native/python_page.h"

#include "core/pack/unpacked_folder.h"
#include "core/project/python_files.h"
#include "core/targets/targets.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/native/bundle_form.h"
#include "views/native/code_page.h"
#include "views/native/compare_page.h"
#include "views/native/function_follower.h"
#include "views/native/image_page.h"
#include "views/native/plan_pane.h"
#include "views/native/python_editor.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QSettings>

namespace gccai {

// A new file beside the program may be the module that an import did not find.
PythonPage::PythonPage(Session& session)
    : session_(session), planLane_(session.jobs()), codeLane_(session.jobs()),
      buildLane_(session.jobs()), watcher_(isPythonFile), functions_(new QComboBox),
      route_(new QComboBox), target_(new QComboBox), python_(new QLineEdit), banner_(new Banner),
      sides_(new QSplitter), editor_(new PythonEditor), planPane_(new PlanPane),
      pages_(new QTabWidget), codePage_(new CodePage(session.jobs())), bundle_(new BundleForm),
      reasons_(makeTextPane("Reasons")), image_(new ImagePage(Qt::Vertical)),
      compare_(new ComparePage(session.jobs())),
      follower_(
          std::make_unique<FunctionFollower>(session.jobs(), *functions_, *codePage_, *image_)) {
    makeActions();
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(makeControls());
    column->addWidget(banner_);
    column->addWidget(sides_, 1);
    auto* left = new QSplitter(Qt::Vertical);
    left->addWidget(editor_);
    left->addWidget(planPane_);
    left->setSizes({6500, 3500});
    pages_->setDocumentMode(true);
    pages_->addTab(makeCodeTab(), "Code");
    pages_->addTab(image_, "Image");
    pages_->addTab(compare_, "Comparison");
    sides_->addWidget(left);
    sides_->addWidget(pages_);
    sides_->setSizes({4400, 5600});

    linkLines();
    connect(&session, &Session::selectionChanged, this, &PythonPage::followSelection);
    connect(&session, &Session::buildChanged, this, &PythonPage::refresh);
    connect(bundle_, &BundleForm::changed, this, &PythonPage::refresh);
    connect(&watcher_, &FileWatcher::changed, this, [this] {
        asked_.reset();
        refresh();
    });
}

PythonPage::~PythonPage() {
    // A field that has the focus finishes its editing as it goes.
    disconnect(python_, nullptr, this, nullptr);
    disconnect(bundle_, nullptr, this, nullptr);
}

QLayout* PythonPage::makeControls() {
    functions_->setAccessibleName("Python function");
    functions_->setPlaceholderText("No compiled functions");
    functions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    route_->setAccessibleName("Route");
    for (const Route route : allRoutes) {
        route_->addItem(titleOf(route));
    }
    target_->setAccessibleName("Target");
    target_->addItems(knownTargets());
    target_->setCurrentText(machineTriple());
    for (QComboBox* box : {route_, target_}) {
        box->setToolTip(box->accessibleName());
        connect(box, &QComboBox::currentIndexChanged, this, &PythonPage::refresh);
    }
    python_->setAccessibleName("Interpreter");
    python_->setPlaceholderText("python3");
    python_->setToolTip(
        "The CPython, or the environment's folder, to plan, build and compare with");
    connect(python_, &QLineEdit::editingFinished, this, &PythonPage::takeInterpreter);
    return controlRow({functions_, route_, target_, python_, buttonFor(buildAction_),
                       buttonFor(compareAction_), menuButton("Open the C", openMenu_),
                       menuButton("Copy", copyMenu_)},
                      functions_);
}

QWidget* PythonPage::makeCodeTab() {
    codePage_->stackSource();
    reasons_->setFrameShape(QFrame::NoFrame);
    auto* tab = new QWidget;
    QVBoxLayout* column = tightColumn(tab);
    column->addWidget(bundle_);
    column->addWidget(reasons_, 1);
    column->addWidget(codePage_, 1);
    bundle_->hide();
    codePage_->hide();
    return tab;
}

/// The choice outlasts the project, and must not come to name a program of the next one's.
void PythonPage::takeInterpreter() {
    const QString typed = python_->text().trimmed();
    const QString beside = QFileInfo(program_).dir().absoluteFilePath(typed);
    if (!typed.isEmpty() && (typed.contains('/') || QFileInfo(beside).isDir())) {
        python_->setText(QDir::cleanPath(beside));
    }
    refresh();
}

void PythonPage::linkLines() {
    connect(editor_, &CodeEditor::lineChosen, this,
            [this](int line) { showPlace(editor_->path(), line); });
    connect(editor_, &CodeEditor::cursorPositionChanged, this,
            [this](int line) { planPane_->scrollTypesTo(editor_->path(), line + 1); });
    connect(planPane_, &PlanPane::placeChosen, this, &PythonPage::showPlace);
    connect(planPane_, &PlanPane::routeChosen, this,
            [this](Route route) { route_->setCurrentIndex(static_cast<int>(route)); });
    connect(image_, &ImagePage::functionChosen, this, [this] { pages_->setCurrentIndex(0); });
    connect(follower_.get(), &FunctionFollower::failed, this,
            [this](const QString& message) { banner_->say(Banner::Tone::Problem, message); });
    connect(follower_.get(), &FunctionFollower::lineReached, this,
            [this](python::Origin origin, bool isStart) {
                if (origin.line > 0) {
                    showSource(origin.module);
                    isStart ? editor_->scrollToLine(origin.line) : editor_->goToLine(origin.line);
                }
                editor_->markLines(isStart || origin.line == 0 ? std::vector<int>()
                                                               : std::vector{origin.line});
            });
}

void PythonPage::followSelection() {
    const Selection& selection = session_.selection();
    const QString file = isPythonFile(selection.file) ? selection.file : QString();
    if (std::exchange(program_, file) != file) {
        for (JobLane* lane : {&planLane_, &codeLane_}) {
            lane->abandon();
        }
        watcher_.clear();
        asked_.reset();
        plan_.reset();
        code_.reset();
        sources_.clear();
        module_ = 0;
        bundle_->reset();
        follower_->setCode(nullptr);
    }
    follower_->showFunction(selection.symbol);
    refresh();
}

PythonRequest PythonPage::request() const {
    const Route route = allRoutes.at(route_->currentIndex());
    const bool isForHere = route == Route::PortableC || target_->currentText() == machineTriple();
    return {.program = program_,
            .route = route,
            .target = isForHere ? QString() : target_->currentText(),
            .python = python_->text().trimmed(),
            .bundle = bundle_->read(QFileInfo(program_).path())};
}

void PythonPage::saveLayout(QSettings& settings) const {
    settings.setValue("python-sides", sides_->saveState());
    settings.setValue("interpreter", python_->text());
}

void PythonPage::restoreLayout(const QSettings& settings) {
    sides_->restoreState(settings.value("python-sides").toByteArray());
    python_->setText(settings.value("interpreter").toString());
}

void PythonPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PythonPage::refresh() {
    const PythonRequest wanted = request();
    if (!isVisible() || program_.isEmpty() || asked_ == wanted) {
        return;
    }
    if (!session_.untrustedFile().isEmpty() && !pack::findPackManifest(program_).isEmpty()) {
        return updateActions();
    }
    if (!asked_ || asked_->planCommand() != wanted.planCommand()) {
        plan_.reset();
        planPane_->showPlan(nullptr);
        planLane_.start(
            {.title = "Plan " + QFileInfo(program_).fileName(), .command = wanted.planCommand()},
            [wanted](JobContext& job) { return planPython(wanted, job); },
            [this](const Outcome<PythonPlan>& plan) { takePlan(plan); });
    }
    asked_ = wanted;
    isOnRefusal_ = false;
    watcher_.watch({program_});
    compare_->clear();
    codeLane_.start(
        {}, [wanted](JobContext& job) { return translatePython(wanted, job); },
        [this](const Outcome<PythonCode>& code) { takeCode(code); });
    updateActions();
}

void PythonPage::takePlan(const Outcome<PythonPlan>& plan) {
    if (!plan) {
        asked_.reset();
        return banner_->say(Banner::Tone::Problem, "There is no plan. " + plan.problem().message,
                            {{"Try again", [this] { refresh(); }}});
    }
    plan_ = *plan;
    planPane_->showPlan(&*plan);
    planPane_->scrollTypesTo(editor_->path(), editor_->currentLine());
    takeSources(plan->sources);
    if (!codeLane_.isBusy()) {
        showVerdict();
    }
}

void PythonPage::takeCode(const Outcome<PythonCode>& code) {
    code_ = code ? std::make_shared<PythonCode>(*code) : nullptr;
    problem_ = code ? QString() : code.problem().message;
    if (code) {
        takeSources(code->sources);
    }
    const bool hasC = code && !code->translation.code.isEmpty();
    follower_->setCode(hasC ? code_ : nullptr);
    codePage_->setVisible(hasC);
    reasons_->setVisible(!hasC);
    bundle_->setVisible(request().route == Route::Freeze);
    reasons_->setPlaceholderText(bundle_->isHidden() ? "" : "Freeze (Ctrl+S) writes the bundle.");
    pages_->setTabText(0, hasC ? "Code" : bundle_->isHidden() ? "Reasons" : "Bundle");
    pages_->setTabEnabled(pages_->indexOf(image_), hasC);
    showVerdict();
}

void PythonPage::takeSources(const std::vector<PythonSource>& sources) {
    sources_ = sources;
    for (const PythonSource& source : sources) {
        if (!source.path.isEmpty()) {
            watcher_.watch({source.path});
        }
    }
}

/// The plan knows more, and takes longer to come.
RouteVerdict PythonPage::verdict() const {
    if (plan_) {
        return plan_->of(allRoutes.at(route_->currentIndex()));
    }
    return code_ ? verdictOf(*code_) : RouteVerdict();
}

void PythonPage::showVerdict() {
    const RouteVerdict shown = verdict();
    planPane_->markRoute(shown.route);
    showSource(module_);
    reasons_->setPlainText(spellEach(shown.refusals, "error")
                               .append(spellEach(shown.cautions, "caution"))
                               .remove(QFileInfo(program_).path() + '/'));
    updateActions();
    if (code_ && shown.canTake()) {
        return banner_->say(Banner::Tone::Information,
                            shown.route == Route::Capi ? shown.needs : QString());
    }
    std::vector<Banner::Choice> choices;
    for (const Route route : plan_ ? plan_->openRoutes() : std::vector<Route>()) {
        choices.push_back({"Use " + titleOf(route),
                           [this, route] { route_->setCurrentIndex(static_cast<int>(route)); }});
    }
    banner_->say(Banner::Tone::Problem, code_ ? describeRefusal(*code_) : problem_, choices);
    if (!shown.canTake() && !std::exchange(isOnRefusal_, true)) {
        showPlace(shown.refusals.front().path, shown.refusals.front().at.line);
    }
}

void PythonPage::showSource(int module) {
    module_ = module < std::ssize(sources_) ? module : 0;
    editor_->showSource(sources_.empty() ? PythonSource() : sources_[module_], verdict());
}

void PythonPage::showPlace(const QString& path, int line) {
    const auto source = std::ranges::find(sources_, path, &PythonSource::path);
    if (source == sources_.end() || line == 0) {
        return;
    }
    if (path != editor_->path()) {
        showSource(static_cast<int>(source - sources_.begin()));
    }
    if (editor_->currentLine() != line) {
        editor_->scrollToLine(line);
    }
    editor_->markLines({line});
    follower_->followLine({.module = module_, .line = line});
}

} // namespace gccai
