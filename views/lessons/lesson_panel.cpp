#include "views/lessons/lesson_panel.h"

#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/lessons/lesson_list.h"
#include "views/lessons/lesson_text.h"

#include <QSettings>
#include <QStackedLayout>

namespace gccai {
namespace {

constexpr auto trustedLessonsKey = "lessons/trusted";
constexpr auto lessonKeysHelp =
    "Each step asks you to predict. Decide on an answer before you look.\n\n"
    "- **Alt+PgDown** goes on\n- **Alt+Enter** looks\n- **Alt+PgUp** goes back\n"
    "- **F1** returns to this text\n- **F11** enlarges everything\n";

/// By digest, so that a lesson that has changed is asked about again.
QStringList trustedLessons() {
    return QSettings().value(trustedLessonsKey).toStringList();
}

QToolButton* raisedButtonFor(QAction* action) {
    QToolButton* button = buttonFor(action);
    button->setAutoRaise(false);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

LessonPanel::LessonPanel()
    : pages_(new QStackedLayout(this)), list_(new LessonList), place_(plainLabel()),
      text_(new LessonText), banner_(new Banner) {
    pages_->addWidget(list_);
    pages_->addWidget(makeStepPage());
    setFocusProxy(list_);
    connect(list_, &LessonList::chosen, this, &LessonPanel::start);
}

QWidget* LessonPanel::makeStepPage() {
    stepPage_ = new QWidget;
    // Alt+Left and Alt+Right belong to Native mode, which lessons show.
    QAction* back = addKey("Back", "Alt+PgUp", [this] { goTo(step_ - 1); });
    lookAction_ = addKey("Look", "Alt+Return", [this] { look(); });
    lookAction_->setShortcuts({lookAction_->shortcut(), QKeySequence("Alt+Enter")});
    nextAction_ = addKey("Next", "Alt+PgDown", [this] { goTo(step_ + 1); });
    QAction* leave = addKey("All lessons", "Alt+Home", [this] { goTo(-1); });

    QVBoxLayout* column = tightColumn(stepPage_);
    column->addLayout(controlRow({place_, buttonFor(leave)}, place_));
    column->addWidget(text_, 1);
    column->addWidget(banner_);
    QToolButton* middle = raisedButtonFor(lookAction_);
    column->addLayout(
        controlRow({raisedButtonFor(back), middle, raisedButtonFor(nextAction_)}, middle));
    stepPage_->setFocusProxy(text_);
    return stepPage_;
}

/// The keys work from anywhere in the window, while a lesson shows.
QAction* LessonPanel::addKey(const QString& text, const char* keys,
                             const std::function<void()>& act) {
    QAction* action = makeAction(this, text, act, QKeySequence(keys));
    action->setToolTip(keys);
    stepPage_->addAction(action);
    return action;
}

void LessonPanel::start(const Lesson& lesson) {
    lesson_ = lesson;
    goTo(0);
}

void LessonPanel::askForLesson() {
    list_->askForLesson();
}

void LessonPanel::showProblem(const QString& message) {
    // An offer to restore the student's edits says more than what they have broken.
    if (banner_->message().isEmpty()) {
        banner_->say(Banner::Tone::Problem, message);
    }
}

void LessonPanel::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
    setFocusProxy(page);
    setFocus();
}

void LessonPanel::goTo(int step) {
    const auto count = static_cast<int>(lesson_.steps.size());
    banner_->clear();
    if (step < 0 || step > count) {
        emit lessonLeft();
        return showPage(list_);
    }
    step_ = step;
    lookAction_->setEnabled(step > 0);
    nextAction_->setText(step == 0 ? "Begin" : (step == count ? "Finish" : "Next"));
    place_->setText(step == 0 ? QString() : QString("Step %1 of %2").arg(step).arg(count));
    const LessonStep& shown = lesson_.steps[std::max(step, 1) - 1];
    if (step == 0) {
        text_->showTitlePage(lesson_, lessonKeysHelp);
    } else {
        text_->showStep(lesson_, shown, false);
    }
    emit questionAsked(lesson_, shown.scene);
    showPage(stepPage_);
}

void LessonPanel::look(const QString& restored) {
    if (!lesson_.isShipped() && !trustedLessons().contains(lesson_.digest)) {
        const auto trust = [this] {
            QSettings().setValue(trustedLessonsKey, trustedLessons() << lesson_.digest);
            look();
        };
        return banner_->say(Banner::Tone::Information,
                            "This lesson names programs and flags to run. Look only if you trust "
                            "where it came from.",
                            {{"Tr&ust", trust}});
    }
    banner_->clear();
    reveal(restored);
}

void LessonPanel::reveal(const QString& restored) {
    const LessonStep step = lesson_.steps[step_ - 1];
    const Outcome<QString> folder = copyLesson(lesson_, studentFolderOf(lesson_), restored);
    if (!folder) {
        return showProblem(folder.problem().message);
    }
    text_->showStep(lesson_, step, true);
    emit lookRequested(step.scene, *folder);

    // Setting up the views asks about the student's edits, which may be saved only now.
    if (differsFromLesson(lesson_, *folder, step.scene.file)) {
        banner_->say(Banner::Tone::Information,
                     "You have changed " + step.scene.file + ", so the views may differ.",
                     {{"Restor&e", [this, file = step.scene.file] { look(file); }}});
    }
}

} // namespace gccai
