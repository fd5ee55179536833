#pragma once

#include "core/lessons/student_copy.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace gccai {

class Banner;
class LessonList;
class LessonText;

/// The list of lessons, or one lesson step by step. It knows no mode: it only says what to show.
/// Its few small files are read and copied at once: a job would wait for any timing to end.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel();

    /// At its title page.
    void start(const Lesson& lesson);
    void askForLesson();
    void showProblem(const QString& message);

signals:
    /// The views must not show the answer yet.
    void questionAsked(const gccai::Lesson& lesson, const gccai::Scene& scene);

    /// The lesson is trusted, and the student's copy of its files is in `folder`.
    void lookRequested(const gccai::Scene& scene, const QString& folder);
    void lessonLeft();

private:
    QWidget* makeStepPage();
    QAction* addKey(const QString& text, const char* keys, const std::function<void()>& act);
    void showPage(QWidget* page);
    void goTo(int step);
    void look(const QString& restored = {});
    void reveal(const QString& restored);

    Lesson lesson_;
    int step_ = 0; ///< From 1; 0 is the title page.

    QStackedLayout* pages_;
    LessonList* list_;
    QLabel* place_;
    LessonText* text_;
    Banner* banner_;
    QWidget* stepPage_ = nullptr;
    QAction* lookAction_ = nullptr;
    QAction* nextAction_ = nullptr;
};

} // namespace gccai
