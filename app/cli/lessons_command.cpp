#include "app/cli/command.h"
#include "app/cli/selfcc_facts.h"
#include "app/cli/text_table.h"
#include "core/files/wording.h"
#include "core/lessons/lesson_library.h"

namespace gccai {
namespace {

constexpr qsizetype longestFindingShown = 2000;

Json lessonAsJson(const Lesson& lesson) {
    Json steps = Json::array();
    for (const LessonStep& step : lesson.steps) {
        steps.push_back(
            {{"title", step.title}, {"line", step.line}, {"mode", step.scene.modeName()}});
    }
    return {{"name", lesson.name},
            {"title", lesson.title},
            {"path", lesson.path},
            {"shipped", lesson.isShipped()},
            {"steps", steps}};
}

void addCheckedClaims(Answer& answer, const Lesson& lesson,
                      const std::vector<ClaimResult>& results) {
    Json& claims = answer.json["lessons"].back()["claims"] = Json::array();
    for (const ClaimResult& result : results) {
        claims.push_back({{"line", result.line.number},
                          {"claim", result.line.text},
                          {"holds", result.holds},
                          {"found", result.found}});
        if (!result.holds) {
            QString found = result.found.trimmed().left(longestFindingShown);
            answer.checkHeld = false;
            answer.text +=
                QString("%1:%2: does not hold: %3\n    %4\n")
                    .arg(lesson.path, QString::number(result.line.number), result.line.text,
                         found.isEmpty() ? "(empty)" : found.replace('\n', "\n    "))
                    .toUtf8();
        }
    }
    answer.text +=
        QString("%1: %2 of %3 held.\n")
            .arg(lesson.name, QString::number(std::ranges::count_if(results, &ClaimResult::holds)),
                 counted(std::ssize(results), "claim"))
            .toUtf8();
}

class LessonsCommand : public Command {
public:
    explicit LessonsCommand(CLI::App& parent)
        : Command(parent, "lessons", "List the lessons, or check what they claim") {
        addText(options(), "lesson", chosen_, "A lesson's name, folder or Markdown file [all]")
            ->type_name("NAME|PATH");
        options().add_flag("--check", checks_, "Run each step, and check its claims");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const Outcome<LessonLibrary> library = chosenLessons();
        if (!library) {
            return library.problem();
        }
        Answer answer{.json = {{"lessons", Json::array()}, {"folder", userLessonsFolder()}},
                      .failure = library->problems.join('\n')};
        QList<QStringList> rows{{"Name", "Steps", "Title"}};
        for (const Lesson& lesson : library->lessons) {
            answer.json["lessons"].push_back(lessonAsJson(lesson));
            rows << QStringList{lesson.name, QString::number(lesson.steps.size()), lesson.title};
            if (checks_) {
                const auto results = checkLesson(lesson, selfccFactFinders(), invocation.job);
                if (!results) {
                    return results.problem();
                }
                addCheckedClaims(answer, lesson, *results);
            }
        }
        answer.text = checks_ ? answer.text : textTable(rows, {1});
        return answer;
    }

private:
    [[nodiscard]] Outcome<LessonLibrary> chosenLessons() const {
        if (chosen_.isEmpty()) {
            return loadLessonLibrary();
        }
        const Outcome<Lesson> lesson = loadLesson(chosen_);
        return lesson ? Outcome(LessonLibrary{{*lesson}}) : lesson.problem();
    }

    QString chosen_;
    bool checks_ = false;
};

} // namespace

void addLessonsCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<LessonsCommand>(parent));
}

} // namespace gccai
