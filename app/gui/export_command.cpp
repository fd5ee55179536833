#include "app/gui/export_command.h"

#include "core/jobs/interrupt_watcher.h"
#include "views/report/report_export.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

#include <cstdio>

namespace gccai {
namespace {

QStringList wordsOfCommand(int argc, char** argv) {
    QStringList words;
    for (int index = 0; index < argc; ++index) {
        words.append(QString::fromLocal8Bit(argv[index]));
    }
    return words;
}

Outcome<ExportRequest> readExportRequest(const QStringList& words) {
    QCommandLineParser parser;
    parser.addOption({"export", {}, "RUN"});
    if (!parser.parse(words) || parser.positionalArguments().size() != 1 ||
        parser.value("export").isEmpty()) {
        return failure("Say --export RUN OUT, and nothing else. RUN is a run's folder or file, and "
                       "OUT ends in .html or .pdf.");
    }
    return ExportRequest{parser.value("export"), parser.positionalArguments().first()};
}

/// A desktop's theme plugin would open the display, and its scaling would change the figures.
void leaveTheDesktop() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* variable : {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_SCALE_FACTOR",
                                 "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"}) {
        qunsetenv(variable);
    }
    // Qt would remark on each thing that a desktop has and the offscreen platform lacks.
    QLoggingCategory::setFilterRules("default.warning=false");
}

} // namespace

bool asksForExport(int argc, char** argv) {
    return std::ranges::any_of(wordsOfCommand(argc, argv), [](const QString& word) {
        return word.section('=', 0, 0) == "--export";
    });
}

int runExportCommand(int argc, char** argv) {
    leaveTheDesktop();
    std::stop_source stop;
    const InterruptWatcher interrupts([&stop] { stop.request_stop(); });
    const QStringList words = wordsOfCommand(argc, argv);
    int onlyOurName = 1; // Qt would act on options of its own, such as -platform.
    const QApplication application(onlyOurName, argv);

    JobContext job(stop.get_token());
    const Outcome<ExportRequest> request = readExportRequest(words);
    const Outcome<> written = request ? writeReport(*request, job) : request.problem();
    if (written) {
        return 0;
    }
    std::fputs(qUtf8Printable("gcc-ai-workbench: " + written.problem().message + '\n'), stderr);
    return written.cancelled() ? 130 : 2;
}

} // namespace gccai
