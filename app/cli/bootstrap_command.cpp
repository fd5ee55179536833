#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "bootstrap/chain_json.h"
#include "bootstrap/verification.h"
#include "core/files/file_io.h"

namespace gccai {
namespace {

constexpr qsizetype logShown = 3000;

/// With absolute paths.
Json chainAsJson(Chain chain) {
    for (Lane& lane : chain.lanes) {
        for (ChainStage* stage :
             {&lane.stages[0], &lane.stages[1], &lane.stages[2], &lane.checks}) {
            stage->path = chain.pathOf(stage->path);
            stage->log = chain.pathOf(stage->log);
        }
    }
    for (CrossCell& cell : chain.cross) {
        cell.stage.path = chain.pathOf(cell.stage.path);
        cell.stage.log = chain.pathOf(cell.stage.log);
    }
    Json json{{"stages", chain.lanes.front().stages}, {"fixpoint", chain.reachesFixpoint()},
              {"seeds_agree", chain.seedsAgree()},    {"holds", chain.holds()},
              {"verdict", chain.verdict()},           {"record", chain.pathOf(chainFileName)}};
    json.update(chain);
    return json;
}

QByteArray tableOf(const Chain& chain) {
    QList<QStringList> rows{{"Seed", "Step", "Status", "Time", "SHA-256"}};
    for (int lane = 0; lane < std::ssize(chain.lanes); ++lane) {
        for (int step = 0; step <= stageCount; ++step) {
            const ChainStage& stage = chain.at({lane, step});
            rows.append({step == 0 ? chain.lanes[lane].seed.name : "", stage.name,
                         describeStatus(stage.status),
                         QString("%1 s").arg(stage.seconds, 0, 'f', 2), stage.sha256});
        }
    }
    QList<QStringList> cells{{"Host", "Target", "SHA-256", "How"}};
    for (const CrossCell& cell : chain.cross) {
        const ChainStage& stage = cell.stage;
        cells.append({cell.host, cell.target, shortHash(stage.sha256),
                      stage.detail.isEmpty() ? describeStatus(stage.status) : stage.detail});
    }
    return textTable(rows, {3}) + (chain.cross.empty() ? "" : '\n' + textTable(cells));
}

class BootstrapCommand : public Command {
public:
    explicit BootstrapCommand(CLI::App& parent)
        : Command(parent, "bootstrap",
                  "Have a compiler compile itself, and compare the stages by hash") {
        CLI::App& parser = options();
        addList(parser, "--seed", request_.seeds,
                "A compiler to start from, \"pinned\" or \"interpreter\"; may be repeated [pinned, "
                "or else gcc]",
                ',')
            ->type_name("CC");
        CLI::Option* out =
            addText(parser, "--out", request_.out, "The folder for the stages and their record")
                ->type_name("DIR");
        addText(parser, "--recipe", request_.recipe, "selfcc, tcc, or a recipe's file [selfcc]")
            ->type_name("RECIPE");
        addText(parser, "--source", request_.source, "The compiler's source [the recipe's]")
            ->type_name("DIR");
        addText(parser, "--build", request_.build, "The machine that builds: this one")
            ->type_name("TRIPLE");
        addList(parser, "--host", request_.hosts,
                "Make a compiler that runs there, or \"all\"; may be repeated [the targets]", ',')
            ->type_name("TRIPLE");
        addList(parser, "--target", request_.targets,
                "Have each host build selfcc for it, or \"all\"; may be repeated [the hosts]", ',')
            ->type_name("TRIPLE");
        addText(parser, "--way", request_.way, "release, debug or profile [release]")
            ->type_name("WAY");
        parser.add_option("--timeout", request_.timeLimitSeconds, "Seconds for each command")
            ->capture_default_str();
        parser.add_flag("--embed-time", request_.embedsTime,
                        "For teaching: build the time in, and miss the fixpoint");
        parser.add_flag("--trusting-trust", request_.usesMarkedSeed,
                        "For teaching: add a seed that marks every compiler that it builds");
        addText(parser, "--seed-store", request_.seedHome,
                "Where pinned seeds are kept [~/.local/share/gcc-ai/seeds]")
            ->type_name("DIR");

        CLI::App& other = *parser.add_option_group("Instead of building a chain");
        addText(other, "--verify", toVerify_, "Build a record's chain again, and compare")
            ->type_name("RECORD");
        addText(other, "--pin", toPin_, "Verify it, and pin its stage 2 as the seed")
            ->type_name("RECORD");
        addText(other, "--refresh", toRefresh_, "Verify it, and let its stage 2 replace the seed")
            ->type_name("RECORD");
        other.add_flag("--undo-refresh", undoes_, "Go back to the seed before, or to none");
        other.add_flag("--show-seed", showsSeed_, "Show the pinned seed's lineage");
        addList(other, "--compare", toCompare_, "Explain how two programs differ")
            ->type_name("FILE")
            ->expected(2);
        other.require_option(0, 1);
        for (CLI::Option* option : other.get_options(
                 [](const CLI::Option* each) { return each->get_name() != "--help"; })) {
            option->excludes(out);
        }
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        resolveGiven({&request_.seedHome});
        if (!toCompare_.isEmpty()) {
            return compare();
        }
        if (undoes_ || showsSeed_) {
            return showOrUndoSeed();
        }
        return (toVerify_ + toPin_ + toRefresh_).isEmpty() ? build(invocation.job)
                                                           : verify(invocation.job);
    }

private:
    [[nodiscard]] Outcome<Answer> build(JobContext& job) const {
        const Outcome<Chain> chain = runBootstrap(request_, job);
        if (!chain) {
            return chain.problem();
        }
        QStringList paragraphs{chain->verdict()};
        Answer answer{.json = chainAsJson(*chain), .checkHeld = chain->holds()};
        if (const std::optional<StageIndex> failed = chain->firstFailure()) {
            paragraphs << logOf(*chain, chain->at(*failed)).right(logShown).trimmed();
            answer.json["log"] = paragraphs.last();
        }
        if (const CrossCell* failed = chain->firstFailedCell()) {
            paragraphs << logOf(*chain, failed->stage).right(logShown).trimmed();
            answer.json["log"] = paragraphs.last();
        }
        if (const auto pair = chain->firstMismatch()) {
            const Outcome<Mismatch> mismatch = compareStages(*chain, pair->first, pair->second);
            if (!mismatch) {
                return mismatch.problem();
            }
            paragraphs << QString("The first is %1, and the second %2.\n")
                                  .arg(chain->labelOf(pair->first), chain->labelOf(pair->second)) +
                              mismatch->report();
            answer.json["mismatch"] = *mismatch;
        }
        paragraphs << "Recorded in " + chain->pathOf(chainFileName);
        answer.text = tableOf(*chain) + '\n' + paragraphs.join("\n\n").toUtf8() + '\n';
        return answer;
    }

    [[nodiscard]] Outcome<Answer> verify(JobContext& job) const {
        using Goal = VerifyRequest::Goal;
        const Goal goal =
            !toPin_.isEmpty() ? Goal::Pin : (!toRefresh_.isEmpty() ? Goal::Refresh : Goal::Verify);
        const Outcome<Verification> verification = verifyChain(
            {toVerify_ + toPin_ + toRefresh_, goal, request_.seedHome, request_.timeLimitSeconds},
            job);
        if (!verification) {
            return verification.problem();
        }
        Json json = chainAsJson(verification->chain);
        json.update({{"verified", verification->holds()},
                     {"objections", verification->objections},
                     {"notes", verification->notes},
                     {"pinned", verification->pinned}});
        return Answer{.text = verification->describe().toUtf8() + '\n',
                      .json = json,
                      .checkHeld = verification->holds()};
    }

    [[nodiscard]] Outcome<Answer> showOrUndoSeed() const {
        const Outcome<Recipe> recipe = loadRecipe(request_.recipe);
        if (!recipe) {
            return recipe.problem();
        }
        const SeedStore store(request_.seedHome, recipe->name);
        const Outcome<Lineage> lineage = undoes_ ? store.undo() : store.lineage();
        if (!lineage) {
            return lineage.problem();
        }
        Answer answer{.text = (undoes_ ? "Went back one seed.\n" : "") +
                              describeLineage(*lineage).toUtf8() + '\n',
                      .json = {{"seeds", *lineage}}};
        if (!lineage->empty()) {
            const Outcome<QString> path = store.pathOf(lineage->back().sha256);
            answer.json["path"] = path ? Json(*path) : Json();
            answer.failure = path ? QString() : path.problem().message;
        }
        return answer;
    }

    [[nodiscard]] Outcome<Answer> compare() const {
        const Outcome<Mismatch> mismatch = compareBinaries(toCompare_.first(), toCompare_.last());
        if (!mismatch) {
            return mismatch.problem();
        }
        return Answer{.text = mismatch->report().toUtf8() + '\n',
                      .json = {{"mismatch", *mismatch}},
                      .checkHeld = mismatch->isNone()};
    }

    BootstrapRequest request_;
    QString toVerify_;
    QString toPin_;
    QString toRefresh_;
    QStringList toCompare_;
    bool undoes_ = false;
    bool showsSeed_ = false;
};

} // namespace

void addBootstrapCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<BootstrapCommand>(parent));
}

} // namespace gccai
