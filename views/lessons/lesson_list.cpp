#include "views/lessons/lesson_list.h"

#include "core/files/wording.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace gccai {

LessonList::LessonList() : list_(new QListWidget), problems_(new Banner) {
    list_->setAccessibleName("Lessons");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setSpacing(4);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* open = new QPushButton("Open a lesson…");
    open->setToolTip(plainToolTip("Those in " + userLessonsFolder() + " are listed here."));
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(list_, 1);
    column->addWidget(problems_);
    column->addLayout(controlRow({open}));
    setFocusProxy(list_);

    const auto choose = [this](QListWidgetItem* item) {
        emit chosen(Lesson(library_.lessons.at(list_->row(item))));
    };
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, this, choose);
    connect(open, &QPushButton::clicked, this, &LessonList::askForLesson);
}

void LessonList::askForLesson() {
    const QString path =
        QFileDialog::getOpenFileName(window(), "Open a lesson", {}, "Lessons (*.md)");
    if (path.isEmpty()) {
        return;
    }
    const Outcome<Lesson> lesson = loadLesson(path);
    if (!lesson) {
        return showProblem(window(), lesson.problem());
    }
    emit chosen(*lesson);
}

void LessonList::showEvent(QShowEvent* /*event*/) {
    const int row = std::max(0, list_->currentRow());
    library_ = loadLessonLibrary();
    list_->clear();
    for (const Lesson& lesson : library_.lessons) {
        list_->addItem(QString("%1 (%2)").arg(lesson.title.left(200),
                                              counted(std::ssize(lesson.steps), "step")));
    }
    list_->setCurrentRow(row);
    problems_->say(Banner::Tone::Problem, library_.problems.join('\n'));
}

} // namespace gccai
