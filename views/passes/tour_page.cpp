#include "views/passes/tour_page.h"

#include "core/ir/function_lookup.h"
#include "core/passes/what_if.h"
#include "views/common/widget_kit.h"
#include "views/passes/function_box.h"
#include "views/passes/tour_view.h"
#include "views/shell/session.h"

#include <QLineEdit>

namespace gccai {

TourPage::TourPage(Session& session, FunctionBox& chooser)
    : session_(session), chooser_(chooser), guide_(session.jobs()), banner_(new Banner),
      view_(new TourView) {
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(banner_);
    column->addWidget(view_, 1);
    followSession();
    connect(&guide_, &TourGuide::arrived, this, &TourPage::showTour);
    connect(&guide_, &TourGuide::failed, this, &TourPage::showFailure);
    connect(&chooser, &FunctionBox::unknownNameTyped, this, &TourPage::follow);
    connect(view_, &TourView::branchChosen, this, &TourPage::followBranch);
}

void TourPage::followSession() {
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
    connect(&session_, &Session::comparisonRequested, this, &TourPage::compareWith);
}

QString TourPage::commandLine() const {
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

void TourPage::showPass(const QString& pass, const QString& clone,
                        const std::optional<Configuration>& other) {
    wanted_.branch = clone;
    wanted_.other = other;
    onArrival_ = [this, pass] {
        emit sideBySideWanted(wanted_.other.has_value());
        view_->goToPass(pass);
        view_->chooseLine(session_.selection().line);
    };
    outdate();
}

void TourPage::tryWithoutPass() {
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

void TourPage::compareWith(const std::optional<Configuration>& other) {
    wanted_.other = other;
    isWhatIf_ = false;
    emit comparisonChosen();
    onArrival_ = [this] {
        if (const std::optional<int> first = view_->tour()->firstDivergence) {
            view_->goTo(*first);
        }
    };
    outdate();
}

void TourPage::visit(const QString& symbol, const QString& pass) {
    wanted_.other.reset();
    chooser_.choose(originOfSymbol(symbol));
    wanted_.branch = symbol;
    onArrival_ = [this, pass] { view_->goToPass(pass); };
    outdate();
}

void TourPage::follow(const QString& function) {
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

void TourPage::followBranch(int branch) {
    const Journey& journey = view_->tour()->own->journeys[branch];
    wanted_.branch = journey.symbol;
    if (journey.parent == view_->tour()->branch) {
        onArrival_ = [this, pass = journey.madeBy()] { view_->goToPass(pass); };
    }
    outdate();
}

void TourPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TourPage::outdate() {
    isStale_ = true;
    refresh();
}

void TourPage::refresh() {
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

void TourPage::showTour(const std::shared_ptr<const Tour>& tour) {
    if (isStale_) {
        return;
    }
    if (wanted_.other != shown_.other) {
        emit sideBySideWanted(wanted_.other && !isWhatIf_);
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
    if (view_->hasFocus() || (chooser_.hasFocus() && !chooser_.lineEdit()->isModified())) {
        view_->takeFocus();
    }
    if (onArrival_) {
        std::exchange(onArrival_, {})();
    }
}

/// The banner's buttons act on the tour, so the two go together.
void TourPage::showInstead(Banner::Tone tone, const QString& message,
                           const std::vector<Banner::Choice>& choices) {
    shown_.function.clear();
    view_->showTour({});
    banner_->say(tone, message, choices);
}

void TourPage::showFailure(const Problem& problem) {
    if (isStale_) {
        return;
    }
    onArrival_ = {};
    std::vector<Banner::Choice> choices{{"Try again", [this] { outdate(); }}};
    if (wanted_.other) {
        choices.push_back({"Stop comparing", [this] { compareWith({}); }});
    }
    showInstead(problem.cancelled ? Banner::Tone::Information : Banner::Tone::Problem,
                problem.message, choices);
}

void TourPage::describeTour() {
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

std::vector<Banner::Choice> TourPage::comparisonChoices() {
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

} // namespace gccai
