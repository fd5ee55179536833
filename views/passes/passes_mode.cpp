#include "views/passes/passes_mode.h"

#include "views/common/widget_kit.h"
#include "views/passes/bisect_dialog.h"
#include "views/passes/compare_dialog.h"
#include "views/passes/function_box.h"
#include "views/passes/tour_page.h"
#include "views/passes/tour_view.h"
#include "views/shell/welcome_page.h"

#include <QMenu>
#include <QShortcut>
#include <QStackedLayout>

namespace gccai {
namespace {

constexpr std::chrono::milliseconds timeOnEachPass{1200};

} // namespace

PassesMode::PassesMode(Session& session)
    : function_(new FunctionBox(session)), tour_(new TourPage(session, *function_)),
      compare_(new CompareDialog(this)), bisect_(new BisectDialog(session, this)) {
    setWindowTitle("Passes");
    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addLayout(makeControls());
    column->addWidget(tour_, 1);
    auto* pages = new QStackedLayout(this);
    pages->addWidget(new WelcomePage(
        session, "Watch a function become machine code",
        "Step through every pass that GCC runs on one function: what it changed, in the text and "
        "in the graph, and why.",
        {"journey", "shapes"}));
    pages->addWidget(page);

    connect(&session, &Session::projectChanged, this, [pages] { pages->setCurrentIndex(1); });
    connect(compare_, &CompareDialog::chosen, tour_, &TourPage::compareWith);
    connect(bisect_, &BisectDialog::culpritChosen, this,
            [this](const Culprit& culprit) { tour_->visit(culprit.symbol, culprit.pass); });
    connect(tour_, &TourPage::sideBySideWanted, sideBySide_, &QAction::setChecked);
    connect(tour_, &TourPage::comparisonChosen, this, [this] { play_->setChecked(false); });
    connect(&tour_->view(), &TourView::stopChanged, this,
            [this] { whatIf_->setEnabled(tour_->view().stop() != nullptr); });
    player_.callOnTimeout([this] { play_->setChecked(tour_->view().step(1)); });
}

QLayout* PassesMode::makeControls() {
    QAction* previous =
        addCommand("&Previous pass", "Shift+F8", [this] { tour_->view().step(-1); });
    QAction* next = addCommand("&Next pass", "F8", [this] { tour_->view().step(1); });
    previous->setIconText("◀");
    next->setIconText("▶");
    // The docks and the mode bar need the arrows for themselves.
    new QShortcut(Qt::Key_Left, this, previous, &QAction::trigger, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Right, this, next, &QAction::trigger, Qt::WidgetWithChildrenShortcut);
    play_ = addSwitch("P&lay", [this](bool plays) { play(plays); });
    play_->setShortcut(QKeySequence("Ctrl+R"));
    whatIf_ =
        addCommand("&What if this pass were off?", "Ctrl+W", [this] { tour_->tryWithoutPass(); });
    whatIf_->setEnabled(false);
    QAction* compare = addCommand("&Compare…", "Ctrl+D", [this] { compare_->open(); });
    QAction* bisect = addCommand("&Bisect…", "Ctrl+B", [this] {
        bisect_->show();
        bisect_->raise();
    });
    addCommand("Choose a &function", "Ctrl+F; Ctrl+K", [this] {
        function_->setFocus();
        function_->lineEdit()->selectAll();
    });
    sideBySide_ =
        addSwitch("&Side by side", [this](bool isOn) { tour_->view().setSideBySide(isOn); });
    auto* show = new QMenu(this);
    show->addActions({sideBySide_,
                      addSwitch("Passes that change n&othing",
                                [this](bool isOn) { tour_->view().setShowsAll(isOn); }),
                      addSwitch("&Virtual operands",
                                [this](bool isOn) { tour_->view().setShowsMemory(isOn); })});
    return controlRow({function_, buttonFor(previous), buttonFor(play_), buttonFor(next),
                       menuButton("Show", show), buttonFor(whatIf_), buttonFor(compare),
                       buttonFor(bisect)},
                      function_);
}

QAction* PassesMode::addCommand(const QString& text, const char* keys,
                                const std::function<void()>& act) {
    QAction* action = makeAction(this, text, act);
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setToolTip(action->iconText() + " (" + keys + ')');
    addAction(action);
    return action;
}

QAction* PassesMode::addSwitch(const QString& text, const std::function<void(bool)>& act) {
    auto* action = new QAction(text, this);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, act);
    addAction(action);
    return action;
}

QString PassesMode::commandLine() const {
    return tour_->commandLine();
}

bool PassesMode::openRun(const RunInfo& run) {
    if (run.kind == bisectRunKind) {
        bisect_->showRun(run.directory);
    }
    return run.kind == bisectRunKind;
}

void PassesMode::saveLayout(QSettings& settings) const {
    tour_->view().saveLayout(settings);
}

void PassesMode::restoreLayout(const QSettings& settings) {
    tour_->view().restoreLayout(settings);
}

void PassesMode::showPass(const QString& pass, const QString& clone,
                          const std::optional<Configuration>& other) {
    tour_->showPass(pass, clone, other);
}

void PassesMode::showEvent(QShowEvent* /*event*/) {
    tour_->view().takeFocus();
}

void PassesMode::hideEvent(QHideEvent* /*event*/) {
    play_->setChecked(false);
}

void PassesMode::play(bool plays) {
    const Tour* tour = tour_->view().tour();
    if (plays && tour != nullptr && !tour_->view().step(1)) {
        tour_->view().goTo(0);
    }
    plays ? player_.start(timeOnEachPass) : player_.stop();
}

} // namespace gccai
