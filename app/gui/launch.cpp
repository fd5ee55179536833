#include "app/gui/launch.h"

#include "app/gui/appearance.h"
#include "app/gui/export_command.h"
#include "app/gui/lesson_dock.h"
#include "app/gui/main_window.h"
#include "app/gui/ready_notice.h"
#include "core/ir/function_lookup.h"
#include "core/jobs/interrupt_watcher.h"
#include "core/lessons/lesson_library.h"
#include "core/project/python_files.h"
#include "core/workspace/run_reader.h"
#include "views/runs/pack_banner.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStatusBar>

namespace gccai {
namespace {

constexpr int couldNotRun = 2;
constexpr int cancelled = 130;

int refuse(const QString& message) {
    std::fputs(qUtf8Printable("gcc-ai-workbench: " + message + '\n'), stderr);
    return couldNotRun;
}

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("See inside GCC.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH", "A source file, a folder, a compile_commands.json or a packed run.", "[PATH]");
    parser.addOptions({{"mode", "Start in this mode.", "NAME"},
                       {"function", "Select this function once it is compiled.", "NAME"},
                       {"run", "Open this recorded run.", "DIR"},
                       {"export", "Write this run's report to PATH, an .html or .pdf file.", "RUN"},
                       {"corpus", "Open this corpus in Learn.", "DIR"},
                       {"workspace", "Keep the project's results here.", "DIR"},
                       {"trust", "Run the programs that the project names, without asking."},
                       {"lesson", "Start this lesson.", "NAME|PATH"},
                       {"present", "Enlarge everything, for a projector."},
                       {"theme", "Use the light or the dark theme.", "NAME"},
                       {"screenshot", "Save a picture when all jobs are idle, and exit.", "PNG"}});
}

/// Qt answers these only once it has started, for which it would want a display.
bool asksForHelpOrVersion(int argc, char** argv) {
    const QByteArrayList questions{"-h", "--help", "--help-all", "-v", "--version"};
    return std::any_of(argv + 1, argv + argc,
                       [&questions](const char* argument) { return questions.contains(argument); });
}

void whenIdle(MainWindow& window, const std::function<void()>& act) {
    QTimer::singleShot(std::chrono::milliseconds(100), &window, [&window, act] {
        if (window.session().jobs().isIdle()) {
            act();
        } else {
            whenIdle(window, act);
        }
    });
}

void selectFunction(MainWindow& window, const QString& name) {
    if (Selection selection = window.session().selection(); isPythonFile(selection.file)) {
        selection.symbol = name;
        return window.session().select(selection);
    }
    const Outcome<const FunctionRecord*> found =
        findFunction(window.session().inspection().result().functions(), name);
    if (found) {
        window.session().select(Selection::of(**found));
    } else {
        window.statusBar()->showMessage(found.problem().message.simplified(), 10'000);
    }
}

void saveScreenshotAndExit(MainWindow& window, const QString& path) {
    QApplication::exit(window.grab().save(path, "PNG") ? 0 : refuse("Cannot write " + path + '.'));
}

} // namespace

int runWorkbench(int argc, char** argv) {
    if (asksForExport(argc, argv)) {
        return runExportCommand(argc, argv);
    }
    const InterruptWatcher interrupts([] {
        QMetaObject::invokeMethod(
            qApp, [] { QApplication::exit(cancelled); }, Qt::QueuedConnection);
    });
    if (asksForHelpOrVersion(argc, argv)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("gcc-ai-workbench");
    QApplication::setOrganizationName("gcc-ai");
    QApplication::setApplicationName("workbench");
    QApplication::setApplicationDisplayName("GCC-AI Workbench");
    QApplication::setApplicationVersion(GCC_AI_VERSION);

    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QApplication::arguments())) {
        return refuse(parser.errorText());
    }
    parser.process(application);
    const QStringList paths = parser.positionalArguments();
    if (paths.size() > 1) {
        return refuse("Name one file, folder or compile_commands.json.");
    }
    if (!QStringList{"", "light", "dark"}.contains(parser.value("theme"))) {
        return refuse("The themes are light and dark.");
    }

    restoreAppearance(parser.value("theme"), parser.isSet("present"));
    MainWindow window;
    if (parser.isSet("mode") && !window.showMode(parser.value("mode"))) {
        return refuse("The modes are: " + window.modeNames().join(", ") + '.');
    }
    logWhenReady(window);
    window.show();
    if (!paths.isEmpty() && !window.findChild<PackBanner*>()->openIfPack(paths.first())) {
        window.session().open(paths.first(), parser.value("workspace"));
        if (parser.isSet("trust")) {
            window.session().trust();
        }
        if (parser.isSet("mode")) {
            window.showMode(parser.value("mode")); // A Python file has chosen Native meanwhile.
        }
    }
    if (parser.isSet("lesson")) {
        const Outcome<Lesson> lesson = loadLesson(parser.value("lesson"));
        if (!lesson) {
            return refuse(lesson.problem().message);
        }
        window.findChild<LessonDock*>()->start(*lesson);
    }
    whenIdle(window, [&] {
        if (parser.isSet("corpus")) {
            emit window.session().corpusRequested(parser.value("corpus"));
        }
        if (parser.isSet("run")) {
            window.openRun(describeRun(parser.value("run")));
        }
        if (parser.isSet("function")) {
            selectFunction(window, parser.value("function"));
        }
        if (parser.isSet("screenshot")) {
            whenIdle(window, [&] { saveScreenshotAndExit(window, parser.value("screenshot")); });
        }
    });
    return QApplication::exec();
}

} // namespace gccai
