#pragma once

#include "core/lessons/lesson.h"

#include <QObject>

namespace gccai {

class MainWindow;
class SourceCurtain;

/// Sets up the real modes as a step of a lesson names them, and hides them until then.
class LessonStage : public QObject {
    Q_OBJECT

public:
    /// `modes` is the widget that holds them, in the window's central column.
    LessonStage(MainWindow& window, QWidget& modes, QObject* parent);

    void cover(const Lesson& lesson, const Scene& scene);
    void uncover();

    /// Asks about unsaved work first. The curtain lifts once the scene's file is compiled.
    void showScene(const Scene& scene, const QString& folder);

signals:
    void failed(const QString& message);

private:
    void takeInspection();
    void present(const Scene& scene);

    MainWindow& window_;
    QWidget& modes_;
    SourceCurtain* curtain_;
    std::optional<Scene> awaited_;
    bool isOpening_ = false; ///< A project that the user opens instead lifts the curtain.
};

} // namespace gccai
