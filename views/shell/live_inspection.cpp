#include "views/shell/live_inspection.h"

#include "core/project/project_loader.h"
#include "core/workspace/run_reader.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace gccai {
namespace {

constexpr qint64 shortestPauseMs = 150;

} // namespace

// A new header may be the one that a file failed to find.
LiveInspection::LiveInspection(JobRunner& jobs) : lane_(jobs), watcher_(isSourceOrHeader) {
    announcement_.setSingleShot(true);
    announcement_.setInterval(shortestPauseMs);
    connect(&announcement_, &QTimer::timeout, this, &LiveInspection::announce);
    connect(&watcher_, &FileWatcher::changed, this, [this] {
        inspect(program_);
        emit sourcesChanged();
    });
}

void LiveInspection::clear() {
    lane_.abandon();
    watcher_.clear();
    result_ = {};
    problem_.reset();
    showsPastRun_ = false;
    announce();
}

void LiveInspection::inspect(const Program& program, bool useCache) {
    if (showsPastRun_) {
        clear();
    }
    program_ = program;
    workspace_ = program.workspace();
    problem_.reset();
    if (const QString database = findCompileDatabase(program.anchor()); !database.isEmpty()) {
        watcher_.watch({database});
    }
    const InspectRequest request{.program = program, .useCache = useCache};
    lane_.start(
        {.title = "Inspect " + QFileInfo(program.anchor()).fileName(),
         .command = request.commandLine()},
        [request, earlier = result_](JobContext& job) { return runInspect(request, job, earlier); },
        [this](Outcome<Inspection> outcome) { finish(std::move(outcome)); },
        [this](const std::any& partial) { takePartial(partial); });
    announce();
}

void LiveInspection::showRun(const QString& directory) {
    clear();
    showsPastRun_ = true;
    workspace_ = workspaceOfRun(directory);
    lane_.start(
        {}, [directory](JobContext& job) { return loadInspection(directory, job); },
        [this](Outcome<Inspection> outcome) { finish(std::move(outcome)); });
}

void LiveInspection::takePartial(const std::any& partial) {
    if (const auto* plan = std::any_cast<InspectPlan>(&partial)) {
        result_.plan = *plan;
        QSet<QString> labels;
        QStringList sources;
        for (const InspectPlan::File& file : plan->files) {
            labels.insert(file.label);
            sources.append(file.source);
        }
        std::erase_if(result_.units, [&labels](const InspectedUnit& unit) {
            return !labels.contains(unit.label);
        });
        watcher_.watch(sources);
    } else if (const auto* unit = std::any_cast<InspectedUnit>(&partial)) {
        const auto old = std::ranges::find(result_.units, unit->label, &InspectedUnit::label);
        (old != result_.units.end() ? *old : result_.units.emplace_back()) = *unit;
        watcher_.watch(unit->sourceDigests.keys());
    }
    if (!announcement_.isActive()) {
        announcement_.start();
    }
}

void LiveInspection::finish(Outcome<Inspection> outcome) {
    if (outcome) {
        result_ = std::move(*outcome);
    } else {
        problem_ = outcome.problem();
        if (!outcome.cancelled()) {
            result_ = {}; // They were not made by the compiler and flags that the window now shows.
        }
    }
    announce();
}

void LiveInspection::announce() {
    announcement_.stop();
    QElapsedTimer viewsTime;
    viewsTime.start();
    emit changed();
    // However large the project, the views spend at most a tenth of the time on refreshing.
    announcement_.setInterval(
        static_cast<int>(std::max(shortestPauseMs, 10 * viewsTime.elapsed())));
}

} // namespace gccai
