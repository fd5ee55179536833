#include "bootstrap/cross_grid.h"

#include "core/files/file_io.h"
#include "core/targets/image_check.h"

#include <QDir>

namespace gccai {
namespace {

CrossCell newCell(const QString& host, const QString& target) {
    const QString path = QString("%1/%2/selfcc-%3").arg(crossFolderName, host, target);
    return {
        host, target, {.name = target, .path = path + programSuffix(target), .log = path + ".log"}};
}

class GridRunner {
public:
    GridRunner(Chain chain, const QStringList& sources, const BuildFolder& folder,
               const std::function<void(std::size_t, const CrossCell&)>& onChange)
        : chain_(std::move(chain)), sources_(sources), folder_(folder), onChange_(onChange) {}

    void runRows(bool ofThisMachine) {
        folder_.job.forEachInParallel(chain_.cross.size(), 0, [&](std::size_t index) {
            CrossCell& cell = chain_.cross[index];
            if ((cell.host == chain_.buildTriple) != ofThisMachine) {
                return;
            }
            cell.stage.status = ChainStage::Status::Running;
            onChange_(index, cell);
            std::ignore = performStage(chain_.directory, cell.stage, [&](QByteArray& log) {
                return ofThisMachine ? buildHere(cell, log) : buildOnHost(cell, log);
            });
            onChange_(index, cell);
        });
    }

private:
    [[nodiscard]] const ChainStage& builtHere(const QString& target) const {
        return chain_.findCell(chain_.buildTriple, target)->stage;
    }

    Outcome<> compile(CrossCell& cell, const QString& compiler, const TargetRunner& runner,
                      QByteArray& log) const {
        ChainStage& stage = cell.stage;
        QDir().mkpath(QFileInfo(chain_.pathOf(stage.path)).path());
        stage.command = fillCommand(chain_.recipe.stageCommand, "../" + compiler, sources_,
                                    "../" + stage.path) +
                        chain_.wayOptions() + QStringList{"--target", cell.target};
        const Outcome<> built = folder_.run(stage.command, log, runner);
        const Outcome<QByteArray> bytes =
            built ? readFile(chain_.pathOf(stage.path)) : built.problem();
        if (!bytes) {
            return bytes.problem();
        }
        stage.sha256 = sha256(*bytes);
        cell.wasRun = true;
        stage.detail = "built " + runner.manner;
        return checkImage(*bytes, cell.target);
    }

    static Outcome<> compare(ChainStage& stage, const QString& expected) {
        if (stage.sha256 != expected) {
            return failure(QString("It is %1, and should be %2.")
                               .arg(shortHash(stage.sha256), shortHash(expected)));
        }
        stage.detail += ", the same bytes";
        return Done{};
    }

    Outcome<> buildHere(CrossCell& cell, QByteArray& log) const {
        const ChainStage& compiler = chain_.lanes.front().stages[2];
        const Outcome<> built = compile(cell, compiler.path, {.manner = "natively"}, log);
        return built && cell.target == cell.host ? compare(cell.stage, compiler.sha256) : built;
    }

    Outcome<> buildOnHost(CrossCell& cell, QByteArray& log) const {
        const ChainStage& compiler = builtHere(cell.host);
        const ChainStage& expected = builtHere(cell.target);
        if (compiler.status != ChainStage::Status::Passed ||
            expected.status != ChainStage::Status::Passed) {
            return cancellation();
        }
        const Outcome<TargetRunner> runner = TargetRunner::find(cell.host);
        if (!runner) {
            log += runner.problem().message.toUtf8() + "\nThe hash is of what stage 2 built.\n";
            cell.stage.path = expected.path;
            cell.stage.sha256 = expected.sha256;
            cell.stage.detail = "built and checked, not run";
            return Done{};
        }
        const Outcome<> built = compile(cell, compiler.path, *runner, log);
        return built ? compare(cell.stage, expected.sha256) : built;
    }

    Chain chain_;
    const QStringList& sources_;
    const BuildFolder& folder_;
    const std::function<void(std::size_t, const CrossCell&)>& onChange_;
};

} // namespace

std::vector<CrossCell> planGrid(const QStringList& hosts, const QStringList& targets) {
    std::vector<CrossCell> cells;
    const QString here = machineTriple();
    for (const QString& target : knownTargets()) {
        if (target == here || hosts.contains(target) || targets.contains(target)) {
            cells.push_back(newCell(here, target));
        }
    }
    for (const QString& host : knownTargets()) {
        for (const QString& target : knownTargets()) {
            if (host != here && hosts.contains(host) &&
                (target == host || targets.contains(target))) {
                cells.push_back(newCell(host, target));
            }
        }
    }
    return cells.size() > 1 ? cells : std::vector<CrossCell>();
}

std::vector<CrossCell> planGridAgain(const std::vector<CrossCell>& cells) {
    std::vector<CrossCell> fresh;
    fresh.reserve(cells.size());
    for (const CrossCell& cell : cells) {
        fresh.push_back(newCell(cell.host, cell.target));
    }
    return fresh;
}

void runGrid(const Chain& chain, const QStringList& sources, const BuildFolder& folder,
             const std::function<void(std::size_t, const CrossCell&)>& onChange) {
    GridRunner runner(chain, sources, folder, onChange);
    runner.runRows(true);
    runner.runRows(false);
}

} // namespace gccai
