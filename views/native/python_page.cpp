#include "views/native/python_page.h"

#include "core/project/python_files.h"
#include "core/targets/targets.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/native/bundle_form.h"
#include "views/native/code_page.h"
#include "views/native/compare_page.h"
#include "views/native/function_follower.h"
#include "views/native/image_page.h"
#include "views/native/python_source_pane.h"
#include "views/native/python_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>

namespace gccai {

PythonPage::PythonPage(Session& session)
    : session_(session), analysis_(session.jobs()), functions_(new QComboBox),
      route_(new QComboBox), target_(new QComboBox), python_(new QLineEdit), banner_(new Banner),
      sides_(new QSplitter), source_(new PythonSourcePane(analysis_)), pages_(new QTabWidget),
      codePage_(new CodePage(session.jobs())), bundle_(new BundleForm),
      reasons_(makeTextPane("Reasons")), image_(new ImagePage(Qt::Vertical)),
      compare_(new ComparePage(session.jobs())),
      follower_(
          std::make_unique<FunctionFollower>(session.jobs(), *functions_, *codePage_, *image_)),
      writer_(std::make_unique<PythonWriter>(session, *banner_)) {
    makeActions();
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(makeControls());
    column->addWidget(banner_);
    column->addWidget(sides_, 1);
    pages_->setDocumentMode(true);
    pages_->addTab(makeCodeTab(), "Code");
    pages_->addTab(image_, "Image");
    pages_->addTab(compare_, "Comparison");
    sides_->addWidget(source_);
    sides_->addWidget(pages_);
    sides_->setSizes({4400, 5600});

    linkLines();
    connect(&session, &Session::selectionChanged, this, &PythonPage::followSelection);
    connect(&session, &Session::buildChanged, this, &PythonPage::refresh);
    connect(bundle_, &BundleForm::changed, this, &PythonPage::refresh);
    connect(&analysis_, &PythonAnalysis::outdated, this, &PythonPage::refresh);
    connect(&analysis_, &PythonAnalysis::planChanged, this, &PythonPage::showPlan);
    connect(&analysis_, &PythonAnalysis::translated, this, &PythonPage::showCode);
    connect(&analysis_, &PythonAnalysis::planFailed, this, [this](const QString& message) {
        banner_->say(Banner::Tone::Problem, "There is no plan. " + message,
                     {{"Try again", [this] { refresh(); }}});
    });
    connect(writer_.get(), &PythonWriter::frozen, reasons_, &QPlainTextEdit::setPlainText);
    connect(writer_.get(), &PythonWriter::modeRequested, this, &PythonPage::modeRequested);
}

PythonPage::~PythonPage() {
    // A field that has the focus finishes its editing as it goes.
    disconnect(python_, nullptr, this, nullptr);
    disconnect(bundle_, nullptr, this, nullptr);
}

void PythonPage::makeActions() {
    buildAction_ = makeAction(this, "&Build…", [this] {
        const QString needs = analysis_.code()->needs; // The code may change behind the dialog.
        writer_->build(request(), needs);
    });
    buildAction_->setShortcuts(QKeySequence::listFromString("Ctrl+S; Ctrl+B"));
    compareAction_ = makeAction(
        this, "&Compare",
        [this] {
            pages_->setCurrentWidget(compare_);
            compare_->start(request());
        },
        QKeySequence("Ctrl+R"));
    compareAction_->setToolTip("Run the result beside CPython (Ctrl+R)");
    const auto openCode = [this](const QString& mode) {
        writer_->openCode(analysis_.code(), follower_->cFunction(), mode);
    };
    openMenu_ = new QMenu("&Open the C", this);
    openMenu_->addAction("In &Inspect", [openCode] { openCode("inspect"); });
    openMenu_->addAction("In the &Lab", [openCode] { openCode("lab"); });
    copyMenu_ = makeCopyMenu();
    addActions(
        {buildAction_, compareAction_, openMenu_->menuAction(), copyMenu_->menuAction(),
         makeAction(
             this, "&Previous pass", [this] { codePage_->step(-1); }, QKeySequence("Shift+F8")),
         makeAction(
             this, "&Next pass", [this] { codePage_->step(1); }, QKeySequence("F8")),
         makeAction(
             this, "Choose a f&unction", [this] { functions_->setFocus(); },
             QKeySequence("Ctrl+F"))});
}

QMenu* PythonPage::makeCopyMenu() {
    auto* menu = new QMenu("Cop&y as command", this);
    const auto add = [menu](const QString& text, const std::function<QString()>& command) {
        menu->addAction(text, [command] { QApplication::clipboard()->setText(command()); });
    };
    add("The command that &plans", [this] { return request().planCommand() + " --types"; });
    add("The command that &shows the code", [this] { return codeCommand(); });
    add("The command that &builds", [this] { return buildCommand(); });
    add("The command that &compares",
        [this] { return compare_->requestFor(request()).commandLine(); });
    add("The command that &writes the C", [this] {
        const PythonRequest portable{.program = program_, .route = Route::PortableC};
        return portable.buildCommand(usualOutput(portable));
    });
    return menu;
}

void PythonPage::updateActions() {
    const Route route = chosenRoute();
    const bool isReady = !analysis_.isTranslating() && analysis_.code() &&
                         !analysis_.code()->isRefused() && analysis_.verdict(route).canTake();
    buildAction_->setText(route == Route::Freeze      ? "&Freeze"
                          : route == Route::PortableC ? "&Save…"
                                                      : "&Build…");
    buildAction_->setToolTip("Write what this route makes (Ctrl+S)");
    buildAction_->setEnabled(isReady);
    compareAction_->setEnabled(isReady);
    for (QAction* action : openMenu_->actions()) {
        action->setEnabled(isReady && (route == Route::Native || route == Route::PortableC));
    }
    target_->setEnabled(route != Route::PortableC);
}

QString PythonPage::buildCommand() const {
    return request().buildCommand(PythonWriter::outputOf(request()));
}

QString PythonPage::codeCommand() const {
    if (codePage_->isHidden()) {
        return request().planCommand();
    }
    QStringList options;
    addOption(options, "--function", follower_->function(), QString());
    return request().commandLine("show", options);
}

QString PythonPage::commandLine() const {
    if (pages_->currentWidget() == compare_) {
        return compare_->requestFor(request()).commandLine();
    }
    const bool showsCode = pages_->currentIndex() == 0 && chosenRoute() != Route::Freeze;
    return showsCode ? codeCommand() : buildCommand();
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
    connect(source_, &PythonSourcePane::lineChosen, follower_.get(), &FunctionFollower::followLine);
    connect(source_, &PythonSourcePane::routeChosen, this,
            [this](Route route) { route_->setCurrentIndex(static_cast<int>(route)); });
    connect(image_, &ImagePage::functionChosen, this, [this] { pages_->setCurrentIndex(0); });
    connect(follower_.get(), &FunctionFollower::failed, this,
            [this](const QString& message) { banner_->say(Banner::Tone::Problem, message); });
    connect(follower_.get(), &FunctionFollower::lineReached, source_,
            &PythonSourcePane::showOrigin);
}

void PythonPage::followSelection() {
    const Selection& selection = session_.selection();
    const QString file = isPythonFile(selection.file) ? selection.file : QString();
    if (std::exchange(program_, file) != file) {
        analysis_.clear();
        source_->forgetModule();
        bundle_->reset();
        follower_->setCode(nullptr);
        updateActions();
    }
    follower_->showFunction(selection.symbol);
    refresh();
}

Route PythonPage::chosenRoute() const {
    return allRoutes.at(route_->currentIndex());
}

PythonRequest PythonPage::request() const {
    const Route route = chosenRoute();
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
    if (!isVisible() || program_.isEmpty() || analysis_.isFor(wanted)) {
        return;
    }
    if (!Session::untrustedFileOf(program_).isEmpty()) {
        banner_->say(Banner::Tone::Information,
                     "This came in a packed run that you have not trusted.");
        return updateActions();
    }
    source_->expect(wanted.route);
    compare_->clear();
    analysis_.start(wanted);
    updateActions();
}

void PythonPage::showPlan() {
    source_->showPlan();
    if (analysis_.plan() != nullptr && !analysis_.isTranslating()) {
        showVerdict();
    }
}

void PythonPage::showCode() {
    const std::shared_ptr<const PythonCode>& code = analysis_.code();
    const bool hasC = code && !code->translation.code.isEmpty();
    follower_->setCode(hasC ? code : nullptr);
    codePage_->setVisible(hasC);
    reasons_->setVisible(!hasC);
    bundle_->setVisible(chosenRoute() == Route::Freeze);
    reasons_->setPlaceholderText(bundle_->isHidden() ? "" : "Freeze (Ctrl+S) writes the bundle.");
    pages_->setTabText(0, hasC ? "Code" : bundle_->isHidden() ? "Reasons" : "Bundle");
    pages_->setTabEnabled(pages_->indexOf(image_), hasC);
    showVerdict();
}

void PythonPage::showVerdict() {
    const RouteVerdict shown = analysis_.verdict(chosenRoute());
    const PythonCode* code = analysis_.code().get();
    const PythonPlan* plan = analysis_.plan();
    source_->showVerdict();
    reasons_->setPlainText(spellEach(shown.refusals, "error")
                               .append(spellEach(shown.cautions, "caution"))
                               .remove(QFileInfo(program_).path() + '/'));
    updateActions();
    if (code != nullptr && shown.canTake()) {
        return banner_->say(Banner::Tone::Information,
                            shown.route == Route::Capi ? shown.needs : QString());
    }
    std::vector<Banner::Choice> choices;
    for (const Route route : plan != nullptr ? plan->openRoutes() : std::vector<Route>()) {
        choices.push_back({"Use " + titleOf(route),
                           [this, route] { route_->setCurrentIndex(static_cast<int>(route)); }});
    }
    banner_->say(Banner::Tone::Problem,
                 code != nullptr ? describeRefusal(*code) : analysis_.problem(), choices);
}

} // namespace gccai
