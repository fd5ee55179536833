#include "bootstrap/stage_runner.h"

#include "bootstrap/cross_grid.h"
#include "core/files/file_io.h"
#include "core/files/machine_trouble.h"
#include "core/files/wording.h"

#include <QDateTime>
#include <QDir>

namespace gccai {
namespace {

constexpr auto markedFile = "selfcc/driver/compilation.c";

class StageRunner {
public:
    StageRunner(Chain chain, const ChainInput& input, JobContext& job)
        : chain_(std::move(chain)), input_(input),
          job_(job), folder_{chain_.pathOf("build"), input.timeLimitSeconds, job} {}

    Outcome<Chain> run() {
        Outcome<> ready = saveChain(chain_);
        for (const auto step :
             {&StageRunner::writeFolders, &StageRunner::prepare, &StageRunner::buildMarkedSeed}) {
            ready = ready ? (this->*step)() : ready;
        }
        if (!ready) {
            return ready.problem();
        }
        job_.publish(chain_);
        job_.forEachInParallel(chain_.lanes.size(), 0,
                               [this](std::size_t lane) { runLane(static_cast<int>(lane)); });
        if (chain_.holdsHere()) {
            runGrid(chain_, sources_, folder_, [this](std::size_t index, const CrossCell& cell) {
                update(cell.label(), [&] { chain_.cross[index] = cell; });
            });
        }
        if (job_.stopRequested()) {
            return cancellation();
        }
        if (const QString verdict = chain_.verdict(); !machineTroubleIn(verdict).isEmpty()) {
            return failure(verdict);
        }
        return saved_ ? Outcome(chain_) : saved_.problem();
    }

private:
    [[nodiscard]] const Recipe& recipe() const { return chain_.recipe; }

    /// The folder appears only once it is whole: half of it would later pass for an edit.
    Outcome<> writeWhole(const SourceTree& tree, const QString& name) const {
        const QString draft = chain_.pathOf("build");
        Outcome<> written = writeSourceTree(tree, draft);
        if (written && !tree.isEmpty() && !QDir().rename(draft, chain_.pathOf(name))) {
            return failure(
                QString("Cannot create %1: %2.").arg(chain_.pathOf(name), qt_error_string()));
        }
        return written;
    }

    /// `source` stays as it is, for verifying. `build` is where commands run and leave their files.
    Outcome<> writeFolders() {
        SourceTree build = input_.source;
        if (!recipe().pack.isEmpty()) {
            build[recipe().pack["file"]] = {runtimePackOf(input_.source, recipe().pack["folder"])};
        }
        const Outcome<QStringList> sources = pathsMatching(recipe().sources, build);
        if (!sources) {
            return sources.problem();
        }
        sources_ = *sources;
        Outcome<> written = writeWhole(input_.source, "source");
        written = written ? writeWhole(input_.checks, "checks") : written;
        return written ? writeSourceTree(build, chain_.pathOf("build")) : written;
    }

    Outcome<> runOrExplain(const QStringList& command) const {
        QByteArray log;
        const Outcome<> done = folder_.run(command, log);
        return done || done.cancelled()
                   ? done
                   : failure(done.problem().message + '\n' + QString::fromUtf8(log.right(2000)));
    }

    Outcome<> prepare() {
        Outcome<> done = Done{};
        for (const QStringList& command : recipe().prepare) {
            done = done ? runOrExplain(command) : done;
        }
        return done;
    }

    [[nodiscard]] QStringList commandFor(const SeedIdentity& seed, const QStringList& sources,
                                         const QString& output) const {
        if (seed.kind == SeedIdentity::Kind::Interpreted) {
            // The compiler's source is interpreted, and what follows "--" is that compiler's work.
            return QStringList{seed.path, "--run"} + sources_ + QStringList{"--"} +
                   fillCommand(recipe().stageCommand, {}, sources, output).mid(1);
        }
        return fillCommand(seed.kind == SeedIdentity::Kind::Foreign ? recipe().seedCommand
                                                                    : recipe().stageCommand,
                           seed.path, sources, output);
    }

    /// The next lane's seed builds it from a changed source, which is then thrown away.
    Outcome<> buildMarkedSeed() {
        SeedIdentity& seed = chain_.lanes.front().seed;
        if (seed.kind != SeedIdentity::Kind::Marked) {
            return Done{};
        }
        job_.report({.activity = "Building the marked seed"});
        const QString changed = "selfcc/driver/marked.c";
        const QByteArray text = "#define open_user_source honest_open_user_source\n" +
                                input_.source[markedFile].bytes +
                                *readFile(":/bootstrap/trusting_trust.inc");
        seed.path = chain_.pathOf("marked-seed");
        Outcome<> built = writeCacheFile(chain_.pathOf("build/" + changed), text);
        built = built ? runOrExplain(commandFor(
                            chain_.lanes[1].seed,
                            QStringList(sources_).replaceInStrings(markedFile, changed), seed.path))
                      : built;
        QFile::remove(chain_.pathOf("build/" + changed));
        seed.sha256 = digestOfFile(seed.path);
        return built;
    }

    [[nodiscard]] QStringList commandFor(StageIndex index, const Lane& lane) const {
        const QString output = "../" + lane.stages[index.stage].path;
        QStringList command =
            index.stage == 0
                ? commandFor(lane.seed, sources_, output)
                : fillCommand(recipe().stageCommand, "../" + lane.stages[index.stage - 1].path,
                              sources_, output) +
                      chain_.wayOptions();
        if (chain_.embedsTime) {
            command << QString("-DSELFCC_STAMP=\", built %1\"")
                           .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
        }
        return command;
    }

    Outcome<> compile(ChainStage& stage, QByteArray& log) const {
        const Outcome<> built = folder_.run(stage.command, log);
        const Outcome<QByteArray> bytes =
            built ? readFile(chain_.pathOf(stage.path), 2000 * mebibyte) : built.problem();
        if (!bytes) {
            return built ? failure("The compiler succeeded, but wrote no program.") : built;
        }
        stage.sha256 = sha256(*bytes);
        return Done{};
    }

    Outcome<> runChecks(const Lane& lane, ChainStage& stage, QByteArray& log) const {
        const Outcome<QStringList> programs = pathsMatching(recipe().checks, input_.checks);
        if (!programs) {
            return programs.problem();
        }
        const QString binary = chain_.pathOf(stage.path);
        for (const QString& program : *programs) {
            Outcome<> passed =
                folder_.run(fillCommand(recipe().checkCommand, "../" + lane.stages[2].path,
                                        {"../checks/" + program}, binary) +
                                chain_.wayOptions(),
                            log);
            passed = passed ? folder_.run({binary}, log) : passed;
            QFile::remove(binary);
            if (!passed) {
                return passed.cancelled() ? passed
                                          : failure(program + ": " + passed.problem().message);
            }
        }
        stage.detail = programs->isEmpty()
                           ? "The recipe has no checks."
                           : "Stage 2 passes " + counted(programs->size(), "check program") + '.';
        return Done{};
    }

    void runLane(int number) {
        Lane lane = chain_.lanes[number];
        QDir().mkpath(QFileInfo(chain_.pathOf(lane.checks.log)).path());
        for (StageIndex index{number, 0}; index.stage <= stageCount; ++index.stage) {
            const bool isChecks = index.stage == stageCount;
            ChainStage& stage = isChecks ? lane.checks : lane.stages[index.stage];
            stage.command = isChecks ? QStringList() : commandFor(index, lane);
            stage.status = ChainStage::Status::Running;
            const auto keepLane = [&] { chain_.lanes[number] = lane; };
            update(chain_.labelOf(index), keepLane);
            const Outcome<> done = performStage(chain_.directory, stage, [&](QByteArray& log) {
                return isChecks ? runChecks(lane, stage, log) : compile(stage, log);
            });
            update(chain_.labelOf(index), keepLane);
            if (!done) {
                break;
            }
        }
    }

    void update(const QString& label, const std::function<void()>& change) {
        const std::scoped_lock lock(mutex_);
        change();
        saved_ = saved_ ? saveChain(chain_) : saved_;
        const int total =
            static_cast<int>(chain_.lanes.size() * (stageCount + 1) + chain_.cross.size());
        job_.report({updates_++ / 2, total, "Running " + label});
        job_.publish(chain_);
    }

    Chain chain_;
    const ChainInput& input_;
    JobContext& job_;
    BuildFolder folder_;
    QStringList sources_;

    std::mutex mutex_; ///< Guards the lanes and the rest.
    Outcome<> saved_ = Done{};
    int updates_ = 0;
};

} // namespace

Outcome<Chain> runStages(Chain chain, const ChainInput& input, JobContext& job) {
    return StageRunner(std::move(chain), input, job).run();
}

} // namespace gccai
