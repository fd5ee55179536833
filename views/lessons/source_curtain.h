#pragma once

#include "core/lessons/lesson.h"

#include <QWidget>

class QLabel;

namespace gccai {

class CodeEditor;

/// A step's source and nothing else. It stands in for the modes until the student has predicted.
class SourceCurtain : public QWidget {
    Q_OBJECT

public:
    SourceCurtain();

    void showSource(const Lesson& lesson, const Scene& scene);

private:
    QLabel* caption_;
    CodeEditor* source_;
};

} // namespace gccai
