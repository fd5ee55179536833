#include "app/gui/lesson_stage.h"

#include "app/gui/main_window.h"
#include "core/ir/function_lookup.h"
#include "views/bootstrap/bootstrap_mode.h"
#include "views/inspect/inspect_mode.h"
#include "views/lab/lab_mode.h"
#include "views/lessons/source_curtain.h"
#include "views/native/native_mode.h"
#include "views/passes/passes_mode.h"
#include "views/repair/repair_mode.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

namespace gccai {

LessonStage::LessonStage(MainWindow& window, QWidget& modes, QObject* parent)
    : QObject(parent), window_(window), modes_(modes), curtain_(new SourceCurtain) {
    curtain_->hide();
    qobject_cast<QBoxLayout*>(window.centralWidget()->layout())->addWidget(curtain_, 1);
    connect(&window.session().inspection(), &LiveInspection::changed, this,
            &LessonStage::takeInspection, Qt::QueuedConnection);
    connect(&window.session(), &Session::projectChanged, this, [this] {
        if (!isOpening_) {
            uncover();
        }
    });
}

void LessonStage::cover(const Lesson& lesson, const Scene& scene) {
    awaited_.reset();
    curtain_->showSource(lesson, scene);
    modes_.hide();
    curtain_->show();
}

void LessonStage::uncover() {
    awaited_.reset();
    curtain_->hide();
    modes_.show();
}

void LessonStage::showScene(const Scene& scene, const QString& folder) {
    if (scene.view == Scene::View::Bootstrap) {
        return present(scene);
    }
    if (!window_.mayLeaveProject()) {
        return;
    }
    // Hidden modes start no work of their own on a project that is only half set up.
    modes_.hide();
    curtain_->show();
    Session& session = window_.session();
    {
        const QScopedValueRollback opening(isOpening_, true);
        session.open(scene.program(folder).project);
    }
    session.trust(); // The student has trusted the lesson.
    if (session.program().flags != scene.flags) {
        session.chooseBuild({session.program().compiler, scene.flags});
    }
    awaited_ = scene;
}

void LessonStage::takeInspection() {
    Session& session = window_.session();
    if (!awaited_ || session.inspection().isRunning()) {
        return;
    }
    const Scene scene = *std::exchange(awaited_, std::nullopt);
    if (!scene.function.isEmpty()) {
        const Outcome<const FunctionRecord*> function =
            findFunction(session.inspection().result().functions(), scene.function);
        if (!function) {
            window_.showMode("inspect"); // It says why a file does not compile.
            uncover();
            emit failed(function.problem().message);
            return;
        }
        session.select(Selection::of(**function, scene.line));
    }
    present(scene);
}

void LessonStage::present(const Scene& scene) {
    const Program program = window_.session().program();
    switch (scene.view) {
    case Scene::View::Inspect:
        window_.findChild<InspectMode*>()->featureGraph(scene.showsDetails);
        break;
    case Scene::View::Passes:
        window_.findChild<PassesMode*>()->showPass(scene.pass, scene.clone, scene.otherBuild());
        break;
    case Scene::View::Lab:
        window_.findChild<LabMode*>()->run(scene.labRequest(program));
        break;
    case Scene::View::Repair:
        window_.findChild<RepairMode*>()->findRepairs(scene.repairRequest(program));
        break;
    case Scene::View::Native:
        window_.findChild<NativeMode*>()->showUsualBuild(scene.specialises);
        break;
    case Scene::View::Bootstrap:
        window_.findChild<BootstrapMode*>()->run({.seeds = scene.seeds,
                                                  .embedsTime = scene.embedsTime,
                                                  .usesMarkedSeed = scene.usesMarkedSeed});
        break;
    }
    window_.showMode(scene.modeName());
    uncover();
}

} // namespace gccai
