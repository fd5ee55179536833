#include "views/bootstrap/bootstrap_mode.h"

#include "bootstrap/chain_folder.h"
#include "views/bootstrap/bootstrap_form.h"
#include "views/bootstrap/chain_diagram.h"
#include "views/bootstrap/comparison_pane.h"
#include "views/bootstrap/cross_table.h"
#include "views/common/widget_kit.h"

#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace gccai {

BootstrapMode::BootstrapMode(Session& session)
    : lane_(session.jobs()), logLane_(session.jobs()), seedLane_(session.jobs()),
      form_(new BootstrapForm), runButton_(new QPushButton), chains_(new QComboBox),
      banner_(new Banner), diagram_(new ChainDiagram), stageText_(makeTextPane("Stage")),
      cross_(new CrossTable), comparison_(new ComparisonPane(session.jobs())),
      seedText_(makeTextPane("Pinned seed")), details_(new QTabWidget),
      parts_(new QSplitter(Qt::Vertical)),
      verifyAction_(makeAction(this, "&Verify", [this] { verify(false); })),
      pinAction_(makeAction(this, {}, [this] { verify(true); })),
      undoAction_(makeAction(this, "&Undo the pin", [this] { undoPin(); })) {
    setWindowTitle("Bootstrap");
    verifyAction_->setToolTip("Build this chain again, and compare the hashes");
    pinAction_->setToolTip("Verify this chain, and keep its stage 2 as the seed \"pinned\"");
    addActions({makeAction(
                    this, "&Run", [this] { runOrStop(); }, QKeySequence("Ctrl+R")),
                verifyAction_, pinAction_, undoAction_});
    arrangeWidgets();
    connect(runButton_, &QPushButton::clicked, this, &BootstrapMode::runOrStop);
    connect(chains_, &QComboBox::activated, this,
            [this] { openChain(chains_->currentData().toString()); });
    connect(diagram_, &ChainDiagram::chosen, this, [this](StageIndex index) {
        showStage(chain_.labelOf(index), chain_.at(index), chain_.lanes[index.lane]);
    });
    connect(cross_, &CrossTable::chosen, this, [this](const CrossCell& cell) {
        showStage(cell.label(), cell.stage, chain_.lanes.front());
    });
    say(Banner::Tone::Information, "Press Run, and selfcc, our own C compiler, compiles itself. "
                                   "Each seed builds stage 0 from the source, "
                                   "stage 0 builds stage 1, and stage 1 builds stage 2. All stages "
                                   "1 and 2 must have one hash.");
}

void BootstrapMode::arrangeWidgets() {
    chains_->setAccessibleName("Chains");
    chains_->setToolTip("Earlier chains");
    chains_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    details_->setDocumentMode(true);
    details_->addTab(stageText_, "Stage");
    details_->setTabVisible(details_->addTab(cross_, "Hosts and targets"), false);
    details_->addTab(comparison_, "Comparison");
    details_->addTab(seedText_, "Pinned seed");
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(diagram_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    parts_->addWidget(scroller);
    parts_->addWidget(details_);
    parts_->setSizes({2300, 3300});
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({runButton_, form_, chains_, buttonFor(verifyAction_),
                                  buttonFor(pinAction_), buttonFor(undoAction_)},
                                 form_));
    column->addWidget(banner_);
    column->addWidget(parts_, 1);
}

QString BootstrapMode::commandLine() const {
    BootstrapRequest request = form_->request();
    request.out = "chain";
    return request.commandLine();
}

void BootstrapMode::saveLayout(QSettings& settings) const {
    settings.setValue("parts", parts_->saveState());
}

void BootstrapMode::restoreLayout(const QSettings& settings) {
    parts_->restoreState(settings.value("parts").toByteArray());
}

void BootstrapMode::run(const BootstrapRequest& request) {
    lane_.abandon();
    hasBeenShown_ = true; // Or an earlier chain would be opened instead.
    listChains();
    form_->setRequest(request);
    runOrStop();
}

void BootstrapMode::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(hasBeenShown_, true)) {
        listChains();
        readLineage();
        if (chains_->count() > 0) {
            openChain(chains_->currentData().toString());
        }
    }
}

void BootstrapMode::listChains() {
    chains_->clear();
    for (const QString& folder : keptChainFolders()) {
        chains_->addItem(QDir(folder).dirName().left(15), folder);
    }
    chains_->setVisible(chains_->count() > 1);
}

void BootstrapMode::openChain(const QString& folder) {
    lane_.start(
        {}, [folder](JobContext& /*job*/) { return loadChain(folder); },
        [this](const Outcome<Chain>& chain) { showChain(chain); });
}

void BootstrapMode::runOrStop() {
    if (lane_.isBusy()) {
        return lane_.cancel();
    }
    BootstrapRequest request = form_->request();
    request.out = newKeptChainFolder();
    showProgress({});
    comparison_->showChain(chain_);
    stageText_->clear();
    lane_.start(
        {.title = "Bootstrap " + request.recipe, .command = request.commandLine()},
        [request](JobContext& job) { return runBootstrap(request, job); },
        [this](const Outcome<Chain>& chain) {
            listChains();
            showChain(chain);
        },
        [this](const std::any& partial) { showProgress(std::any_cast<const Chain&>(partial)); });
    say(Banner::Tone::Information, "Building…");
}

void BootstrapMode::showChain(const Outcome<Chain>& chain) {
    if (!chain) {
        readLineage(); // The seeds on show may be those of the last chain's recipe.
        return say(Banner::Tone::Problem, chain.problem().message);
    }
    showProgress(*chain);
    diagram_->choose(chain_.firstFailure().value_or(StageIndex{0, 2}));
    comparison_->showChain(chain_);
    if (chain_.firstMismatch() && !chain_.firstFailure()) {
        details_->setCurrentWidget(comparison_);
    } else if (!chain_.cross.empty() && chain_.holdsHere()) {
        details_->setCurrentWidget(cross_);
    }
    readLineage();
    say(chain_.holds() ? Banner::Tone::Success : Banner::Tone::Problem, chain_.verdict());
}

void BootstrapMode::showProgress(const Chain& chain) {
    chain_ = chain;
    diagram_->showChain(chain_);
    cross_->showChain(chain_);
    details_->setTabVisible(details_->indexOf(cross_), !chain_.cross.empty());
}

void BootstrapMode::showStage(const QString& label, const ChainStage& stage, const Lane& lane) {
    details_->setCurrentWidget(stageText_);
    logLane_.start(
        {},
        [chain = chain_, label, stage, seed = lane.seed](JobContext& /*job*/) -> Outcome<QString> {
            const QString facts = QString("%1: %2. %3\n\nSeed     %4\nSource   %5\nSHA-256  %6\n\n")
                                      .arg(label, describeStatus(stage.status), stage.detail,
                                           seed.version, chain.sourceSha256, stage.sha256);
            return facts + logOf(chain, stage);
        },
        [this](const Outcome<QString>& text) {
            stageText_->setPlainText(text ? *text : QString());
        });
}

void BootstrapMode::verify(bool pins) {
    using Goal = VerifyRequest::Goal;
    const VerifyRequest request{
        chain_.directory, pins ? (lineage_.empty() ? Goal::Pin : Goal::Refresh) : Goal::Verify};
    lane_.start(
        {.title = "Verify the chain", .command = request.commandLine()},
        [request](JobContext& job) { return verifyChain(request, job); },
        [this](const Outcome<Verification>& verification) {
            readLineage();
            say(verification && verification->holds() ? Banner::Tone::Success
                                                      : Banner::Tone::Problem,
                verification ? verification->describe() : verification.problem().message);
            if (verification && verification->pinned) {
                details_->setCurrentWidget(seedText_);
            }
        });
    say(Banner::Tone::Information, "Building the chain again…");
}

QString BootstrapMode::recipeName() const {
    return chain_.lanes.empty() ? ownRecipeName : chain_.recipe.name;
}

void BootstrapMode::undoPin() {
    details_->setCurrentWidget(seedText_);
    seedLane_.start(
        {.title = "Undo the pin",
         .command = "gcc-ai bootstrap --undo-refresh --recipe " + recipeName()},
        [store = SeedStore({}, recipeName())](JobContext& /*job*/) { return store.undo(); },
        [this](const Outcome<Lineage>& lineage) {
            showLineage(lineage);
            say(lineage ? Banner::Tone::Information : Banner::Tone::Problem,
                lineage ? "The pin was undone." : lineage.problem().message);
        });
}

void BootstrapMode::readLineage() {
    seedLane_.start(
        {}, [store = SeedStore({}, recipeName())](JobContext& /*job*/) { return store.lineage(); },
        [this](const Outcome<Lineage>& lineage) { showLineage(lineage); });
}

void BootstrapMode::showLineage(const Outcome<Lineage>& lineage) {
    lineage_ = lineage ? *lineage : Lineage();
    seedText_->setPlainText(lineage ? describeLineage(lineage_) : lineage.problem().message);
    updateActions();
}

void BootstrapMode::say(Banner::Tone tone, const QString& message) {
    banner_->say(tone, message);
    updateActions();
}

void BootstrapMode::updateActions() {
    const bool isIdle = !lane_.isBusy();
    const bool canVerify = isIdle && !chain_.lanes.empty() && chain_.holds();
    runButton_->setText(isIdle ? "Run" : "Stop");
    chains_->setEnabled(isIdle);
    verifyAction_->setEnabled(canVerify);
    pinAction_->setEnabled(canVerify);
    pinAction_->setText(lineage_.empty() ? "&Pin as the seed" : "Re&fresh the seed");
    undoAction_->setEnabled(isIdle && !lineage_.empty());
}

} // namespace gccai
