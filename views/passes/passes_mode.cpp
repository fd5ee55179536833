#include "views/passes/passes_mode.h"

#include "core/ir/function_lookup.h"
#include "core/passes/what_if.h"
#include "views/common/widget_kit.h"
#include "views/passes/bisect_dialog.h"
#include "views/passes/compare_dialog.h"
#include "views/passes/function_box.h"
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
    : session_(session), guide_(session.jobs()), function_(new FunctionBox(session)),
      banner_(new Banner), view_(new TourView), compare_(new CompareDialog(this)),
      bisect_(new BisectDialog(session, this)) {
    setWindowTitle("Passes");
    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addLayout(makeControls());
    column->addWidget(banner_);
    column->addWidget(view_, 1);
    auto* pages = new QStackedLayout(this);
    pages->addWidget(new WelcomePage(
        session, "Watch a function become machine code",
        "Step through every pass that GCC runs on one function: what it changed, in the text and "
        "in the graph, and why.",
        {"journey", "shapes"}));
    pages->addWidget(page);

    connect(&session, &Session::projectChanged, this, [pages] { pages->setCurrentIndex(1); });
    followSession();
    connect(&guide_, &TourGuide::arrived, this, &PassesMode::showTour);
    connect(&guide_, &TourGuide::failed, this, &PassesMode::showFailure);
    connect(function_, &FunctionBox::unknownNameTyped, this, &PassesMode::follow);
    connect(compare_, &CompareDialog::chosen, this, &PassesMode::compareWith);
    connect(bisect_, &BisectDialog::culpritChosen, this,
            [this](const Culprit& culprit) { visit(culprit.symbol, culprit.pass); });
    connect(view_, &TourView::branchChosen, this, &PassesMode::followBranch);
    connect(view_, &TourView::stopChanged, this,
            [this] { whatIf_->setEnabled(view_->stop() != nullptr); });
    player_.callOnTimeout([this] { play_->setChecked(view_->step(1)); });
}

QLayout* PassesMode::makeControls() {
    QAction* previous = addCommand("&Previous pass", "Shift+F8", [this] { view_->step(-1); });
    QAction* next = addCommand("&Next pass", "F8", [this] { view_->step(1); });
    previous->setIconText("◀");
    next->setIconText("▶");
    // The docks and the mode bar need the arrows for themselves.
    new QShortcut(Qt::Key_Left, this, previous, &QAction::trigger, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Right, this, next, &QAction::trigger, Qt::WidgetWithChildrenShortcut);
    play_ = addSwitch("P&lay", [this](bool plays) { play(plays); });
    play_->setShortcut(QKeySequence("Ctrl+R"));
    whatIf_ = addCommand("&What if this pass were off?", "Ctrl+W", [this] { tryWithoutPass(); });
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
    sideBySide_ = addSwitch("&Side by side", [this](bool isOn) { view_->setSideBySide(isOn); });
    auto* show = new QMenu(this);
    show->addActions(
        {sideBySide_,
         addSwitch("Passes that change n&othing", [this](bool isOn) { view_->setShowsAll(isOn); }),
         addSwitch("&Virtual operands", [this](bool isOn) { view_->setShowsMemory(isOn); })});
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

void PassesMode::followSession() {
    const auto startAfresh = [this] {
        guide_.forget();
        outdate();
    };
    connect(&session_, &Session::projectChanged, this, [this] {
        wanted_ = {};
        onArrival_ = {};
        isWhatIf_ = false;
        showInstead(Banner::Tone::Information, {});
    });
    connect(&session_, &Session::buildChanged, this, startAfresh);
    connect(&session_.inspection(), &LiveInspection::sourcesChanged, this, startAfresh);
    connect(&session_, &Session::selectionChanged, this, [this] {
        const Selection& selection = session_.selection();
        follow(selection.symbol.isEmpty() ? "" : selection.unit + ':' + selection.symbol);
    });
    connect(&session_, &Session::comparisonRequested, this, &PassesMode::compareWith);
}

QString PassesMode::commandLine() const {
    TourRequest request = wanted_;
    request.program = session_.program();
    if (view_->stop() == nullptr) {
        return request.commandLine();
    }
    QStringList options{"--diff", view_->stop()->pass.step().pass};
    if (view_->tour()->branch > 0) {
        options << "--clone" << view_->tour()->journey().symbol;
    }
    return request.commandLine(options);
}

bool PassesMode::openRun(const RunInfo& run) {
    if (run.kind == bisectRunKind) {
        bisect_->showRun(run.directory);
    }
    return run.kind == bisectRunKind;
}

void PassesMode::saveLayout(QSettings& settings) const {
    view_->saveLayout(settings);
}

void PassesMode::restoreLayout(const QSettings& settings) {
    view_->restoreLayout(settings);
}

void PassesMode::showPass(const QString& pass, const QString& clone,
                          const std::optional<Configuration>& other) {
    wanted_.branch = clone;
    wanted_.other = other;
    onArrival_ = [this, pass] {
        sideBySide_->setChecked(wanted_.other.has_value());
        view_->goToPass(pass);
        view_->chooseLine(session_.selection().line);
    };
    outdate();
}

void PassesMode::showEvent(QShowEvent* /*event*/) {
    view_->takeFocus();
    refresh();
}

void PassesMode::hideEvent(QHideEvent* /*event*/) {
    play_->setChecked(false);
}

void PassesMode::follow(const QString& function) {
    if (function != wanted_.function) {
        wanted_.function = function;
        wanted_.branch.clear();
        onArrival_ = {};
        if (std::exchange(isWhatIf_, false)) {
            wanted_.other.reset(); // Its rule names the last function.
        }
        outdate();
    }
}

void PassesMode::followBranch(int branch) {
    const Journey& journey = view_->tour()->own->journeys[branch];
    wanted_.branch = journey.symbol;
    if (journey.parent == view_->tour()->branch) {
        onArrival_ = [this, pass = journey.madeBy()] { view_->goToPass(pass); };
    }
    outdate();
}

void PassesMode::outdate() {
    isStale_ = true;
    refresh();
}

void PassesMode::refresh() {
    if (!isVisible() || !session_.untrustedFile().isEmpty() || !std::exchange(isStale_, false)) {
        return;
    }
    wanted_.program = session_.program();
    if (wanted_.function.isEmpty()) {
        guide_.forget();
        return showInstead(Banner::Tone::Information,
                           "Choose a function above. If GCC crashes on its file, type its name.");
    }
    if (wanted_.function != shown_.function) {
        showInstead(Banner::Tone::Information, "Following it through GCC…");
    }
    guide_.request(wanted_);
}

void PassesMode::showTour(const std::shared_ptr<const Tour>& tour) {
    if (wanted_.other != shown_.other) {
        sideBySide_->setChecked(wanted_.other && !isWhatIf_);
    }
    const bool isNewFunction = wanted_.function != followed_;
    followed_ = wanted_.function;
    shown_ = wanted_;
    view_->setOtherName(wanted_.other.value_or(Configuration()).name);
    view_->showTour(tour);
    if (isNewFunction) {
        view_->chooseLine(session_.selection().line);
    }
    describeTour();
    if (view_->hasFocus() || (function_->hasFocus() && !function_->lineEdit()->isModified())) {
        view_->takeFocus();
    }
    if (onArrival_) {
        std::exchange(onArrival_, {})();
    }
}

/// The banner's buttons act on the tour, so the two go together.
void PassesMode::showInstead(Banner::Tone tone, const QString& message,
                             const std::vector<Banner::Choice>& choices) {
    shown_.function.clear();
    view_->showTour({});
    banner_->say(tone, message, choices);
}

void PassesMode::showFailure(const Problem& problem) {
    onArrival_ = {};
    std::vector<Banner::Choice> choices{{"Try again", [this] { outdate(); }}};
    if (wanted_.other) {
        choices.push_back({"Stop comparing", [this] { compareWith({}); }});
    }
    showInstead(problem.cancelled ? Banner::Tone::Information : Banner::Tone::Problem,
                problem.message, choices);
}

void PassesMode::describeTour() {
    const Tour& tour = *view_->tour();
    if (tour.other) {
        return banner_->say(Banner::Tone::Information,
                            "A is this build; B is " + shown_.other->name + ". " + tour.comparison,
                            comparisonChoices());
    }
    std::vector<Banner::Choice> choices;
    const Journey& journey = tour.journey();
    if (const int survivor = tour.own->survivor(); journey.assembly() == nullptr && survivor > 0) {
        choices.push_back({"Follow the clone", [this, survivor] { followBranch(survivor); }});
    } else if (journey.assembly() == nullptr && !journey.inlinings.empty()) {
        choices.push_back({"Follow it there", [this, place = journey.inlinings.front()] {
                               visit(place.symbol, place.pass);
                           }});
    }
    banner_->say(
        tour.own->interruption ? Banner::Tone::Problem : Banner::Tone::Information,
        (QStringList{tour.own->describeFate(journey)} + tour.own->notes).join(' ').trimmed(),
        choices);
}

std::vector<Banner::Choice> PassesMode::comparisonChoices() {
    std::vector<Banner::Choice> choices;
    if (const std::optional<int> first = view_->tour()->firstDivergence) {
        choices.push_back({"First difference", [this, first] { view_->goTo(*first); }});
    }
    const Configuration other = *shown_.other;
    if (isWhatIf_ && !other.policy.isEmpty()) {
        choices.push_back(
            {"Make it a rule", [this, other] { emit session_.rulesOffered(other.policy); }});
    }
    if (isWhatIf_) {
        choices.push_back(
            {"Send to the Lab", [this, other] { emit session_.trialRequested(other); }});
    }
    choices.push_back({"Stop comparing", [this] { compareWith({}); }});
    return choices;
}

void PassesMode::play(bool plays) {
    const Tour* tour = view_->tour();
    if (plays && tour != nullptr && !view_->step(1)) {
        view_->goTo(0);
    }
    plays ? player_.start(timeOnEachPass) : player_.stop();
}

void PassesMode::tryWithoutPass() {
    const Outcome<Configuration> other =
        withoutPass({}, *view_->tour()->own, view_->stop()->pass.step());
    if (!other) {
        return banner_->say(Banner::Tone::Problem, other.problem().message,
                            {{"OK", [this] { describeTour(); }}});
    }
    compareWith(*other);
    isWhatIf_ = true;
    onArrival_ = [this] { view_->goTo(static_cast<int>(view_->tour()->stops.size()) - 1); };
}

void PassesMode::compareWith(const std::optional<Configuration>& other) {
    wanted_.other = other;
    isWhatIf_ = false;
    play_->setChecked(false);
    onArrival_ = [this] {
        if (const std::optional<int> first = view_->tour()->firstDivergence) {
            view_->goTo(*first);
        }
    };
    outdate();
}

void PassesMode::visit(const QString& symbol, const QString& pass) {
    wanted_.other.reset();
    function_->choose(originOfSymbol(symbol));
    wanted_.branch = symbol;
    onArrival_ = [this, pass] { view_->goToPass(pass); };
    outdate();
}

} // namespace gccai
