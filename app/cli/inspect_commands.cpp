#include "app/cli/program_options.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/files/machine_trouble.h"
#include "core/inspect/inspect_job.h"
#include "core/ir/function_filter.h"
#include "core/workspace/run_reader.h"

namespace gccai {
namespace {

QByteArray functionTable(const FunctionRows& functions, const FunctionColumns& columns) {
    QList<QStringList> rows(std::ssize(functions) + 1);
    QSet<qsizetype> numeric;
    for (const FunctionColumn* column : columns) {
        if (column->isNumeric()) {
            numeric.insert(rows.first().size());
        }
        rows.first().append(column->title);
        for (qsizetype row = 0; row < std::ssize(functions); ++row) {
            rows[row + 1].append(column->cell(*functions[row]));
        }
    }
    return textTable(rows, numeric);
}

Json inspectionAsJson(const Inspection& inspection, const FunctionRows& functions) {
    Json json{{"run", inspection.run.directory},
              {"git", inspection.run.git},
              {"compilers", inspection.plan.compilers},
              {"notes", inspection.plan.notes},
              {"files", inspection.units},
              {"functions", Json::array()}};
    Json& records = json["functions"];
    for (const FunctionRecord* function : functions) {
        records.push_back(*function);
        records.back()["label"] = function->unitLabel;
    }
    return json;
}

void tellProblems(const Inspection& inspection) {
    for (const QString& note : inspection.plan.notes) {
        tell("note: " + note);
    }
    for (const auto& [unit, diagnostic] : inspection.diagnostics()) {
        tell((diagnostic->file.isEmpty() ? unit->label + ": " : "") + diagnostic->describe());
    }
    tell(inspection.summary() + '.');
}

/// A file that the machine kept from compiling is a job that could not run, not a failed check.
QString machineTroubleOf(const Inspection& inspection) {
    QStringList errors;
    for (const auto& [unit, diagnostic] : inspection.diagnostics()) {
        if (diagnostic->isError() && diagnostic->file.isEmpty()) {
            errors << diagnostic->message;
        }
    }
    return machineTroubleIn(errors.join('\n'));
}

class InspectCommand : public ProgramCommand {
public:
    explicit InspectCommand(CLI::App& parent)
        : ProgramCommand(parent, "inspect", "List every function with its features") {
        CLI::App& parser = options();
        addText(parser, "--filter", filter_, "Words and conditions, such as 'parse calls>=3'");
        addText(parser, "--sort", sortKey_, "Sort by this column; counts go from the largest")
            ->type_name("COLUMN");
        parser.add_flag("--reverse", reverse_, "Sort the other way")->needs("--sort");
        addList(parser, "--columns", columnKeys_, "The columns to print, or all", ',')
            ->type_name("A,B");
        addText(parser, "--csv", csvFile_, "Also write the table to this file")->type_name("FILE");
        parser.add_flag("--no-system-headers", skipSystemHeaders_,
                        "Leave out functions that system headers define");
        parser.add_option("-j,--jobs", workers_, "Compiles at a time [one for each core]")
            ->check(CLI::Range(1, 1024));
        parser.add_flag("--no-cache", skipCache_, "Compile every file again");
        addText(parser, "--run", runDirectory_, "Open this recorded run; compile nothing")
            ->type_name("DIR")
            ->excludes("--source", "--project");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<FunctionFilter> filter = FunctionFilter::parse(filter_);
        if (!filter) {
            return filter.problem();
        }
        const Outcome<FunctionColumns> columns = findColumns(chosenColumnKeys());
        const Outcome<FunctionColumns> sortBy =
            findColumns(sortKey_.split(',', Qt::SkipEmptyParts));
        if (!columns || !sortBy) {
            return columns ? sortBy.problem() : columns.problem();
        }
        const Outcome<Inspection> inspection = inspect(invocation);
        if (!inspection) {
            return inspection.problem();
        }
        tellProblems(*inspection);

        FunctionRows functions = filter->select(inspection->functions());
        if (skipSystemHeaders_) {
            std::erase_if(functions, std::mem_fn(&FunctionRecord::inSystemHeader));
        }
        std::for_each(sortBy->rbegin(), sortBy->rend(), [&](const FunctionColumn* column) {
            const bool ascending = (column->naturalOrder() == Qt::AscendingOrder) != reverse_;
            sortFunctions(functions, *column, ascending ? Qt::AscendingOrder : Qt::DescendingOrder);
        });
        if (!csvFile_.isEmpty()) {
            if (Outcome<> saved = writeFile(csvFile_, functionsAsCsv(functions, *columns));
                !saved) {
                return saved.problem();
            }
        }
        Answer answer{.checkHeld = inspection->failedUnits() == 0,
                      .failure = machineTroubleOf(*inspection)};
        if (invocation.wantsJson) {
            answer.json = inspectionAsJson(*inspection, functions);
        } else {
            answer.text = functionTable(functions, *columns);
        }
        return answer;
    }

private:
    [[nodiscard]] QStringList chosenColumnKeys() const {
        return columnKeys_ == QStringList{"all"} ? allColumnKeys() : columnKeys_;
    }

    Outcome<Inspection> inspect(const Invocation& invocation) const {
        if (!runDirectory_.isEmpty()) {
            return loadInspection(runDirectory_, invocation.job);
        }
        const Outcome<Program> chosen = program(invocation);
        if (!chosen) {
            return chosen.problem();
        }
        return runInspect({.program = *chosen, .workers = workers_, .useCache = !skipCache_},
                          invocation.job);
    }

    QString filter_;
    QString sortKey_;
    QStringList columnKeys_ = defaultColumnKeys();
    QString csvFile_;
    QString runDirectory_;
    bool reverse_ = false;
    bool skipSystemHeaders_ = false;
    bool skipCache_ = false;
    int workers_ = 0;
};

class FeaturesCommand : public Command {
public:
    explicit FeaturesCommand(CLI::App& parent)
        : Command(parent, "features", "Say what each feature counts") {
        options().add_flag("--markdown", asMarkdown_, "Print the manual's table");
    }

    Outcome<Answer> run(const Invocation& /*invocation*/) override {
        QList<QStringList> rows;
        QString markdown = "| Key | Meaning |\n| --- | --- |\n";
        Json features = Json::array();
        for (const Feature& feature : featureTable) {
            rows.append({QString::fromUtf8(feature.key), QString::fromUtf8(feature.meaning)});
            markdown += QString("| `%1` | %2 |\n").arg(rows.last().first(), rows.last().last());
            features.push_back(
                {{"key", feature.key}, {"title", feature.title}, {"meaning", feature.meaning}});
        }
        return Answer{.text = asMarkdown_ ? markdown.toUtf8() : textTable(rows),
                      .json = {{"features", features}}};
    }

private:
    bool asMarkdown_ = false;
};

class RunsCommand : public ProgramCommand {
public:
    explicit RunsCommand(CLI::App& parent)
        : ProgramCommand(parent, "runs", "List the workspace's recorded runs, newest first") {}

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<Program> chosen = program(invocation);
        if (!chosen) {
            return chosen.problem();
        }
        QList<QStringList> rows{{"Status", "Result", "Run"}};
        Json runs = Json::array();
        for (const RunInfo& run : listRuns(chosen->workspace(), -1)) {
            rows.append({run.status, run.summary + run.problem, run.directory});
            runs.push_back(run);
            runs.back().update({{"directory", run.directory},
                                {"status", run.status},
                                {"summary", run.summary},
                                {"problem", run.problem}});
        }
        return Answer{.text = textTable(rows), .json = {{"runs", runs}}};
    }
};

} // namespace

void addInspectCommands(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<InspectCommand>(parent));
    commands.push_back(std::make_unique<FeaturesCommand>(parent));
    commands.push_back(std::make_unique<RunsCommand>(parent));
}

} // namespace gccai
