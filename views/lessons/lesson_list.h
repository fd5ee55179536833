#pragma once

#include "core/lessons/lesson_library.h"

#include <QWidget>

class QListWidget;

namespace gccai {

class Banner;

/// The lessons to choose from, and the way to one that is elsewhere.
class LessonList : public QWidget {
    Q_OBJECT

public:
    LessonList();

    void askForLesson();

signals:
    void chosen(const gccai::Lesson& lesson);

protected:
    /// Reads the folders again, since a teacher may be writing in them.
    void showEvent(QShowEvent* event) override;

private:
    LessonLibrary library_;
    QListWidget* list_;
    Banner* problems_;
};

} // namespace gccai
