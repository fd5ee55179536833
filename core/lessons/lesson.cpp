#include "core/lessons/lesson.h"

#include <QRegularExpression>

namespace gccai {
namespace {

constexpr std::size_t mostLessonSteps = 100;
constexpr std::size_t longestLessonBlock = 1000;

struct FencedBlock {
    LessonLine fence;
    QString marks; ///< The backticks or tildes that opened it.
    QString kind;
    LessonLines lines;

    /// Any other block is code for the student to read.
    [[nodiscard]] bool isOurs() const { return kind == "view" || kind == "claims"; }
    [[nodiscard]] bool isClosedBy(const QString& line) const {
        return line.startsWith(marks) && line.count(marks.front()) == line.size();
    }
};

class LessonParser {
public:
    explicit LessonParser(QStringList files) : files_(std::move(files)) {}

    Outcome<Lesson> parse(const QString& text) {
        static const QRegularExpression lineEnd("\r\n|\r|\n");
        if (text.contains(QChar::Null)) {
            return LessonLine{1}.mistake("This is not UTF-8 text. Save it as UTF-8.");
        }
        int number = 0;
        for (const QString& content : text.split(lineEnd)) {
            const LessonLine line{++number, content};
            if (const Outcome<> read = block_ ? readFenced(line) : readLine(line); !read) {
                return read.problem();
            }
        }
        if (block_) {
            return block_->fence.mistake("This block is never closed.");
        }
        if (lesson_.steps.empty()) {
            return LessonLine{1}.mistake("A lesson needs a \"# Title\", and a \"## Step\".");
        }
        const Outcome<> ended = endStep();
        lesson_.introduction = lesson_.introduction.trimmed();
        return ended ? Outcome(lesson_) : ended.problem();
    }

private:
    enum class Part { Prose, Question, Answer };

    Outcome<> readLine(const LessonLine& line) {
        static const QRegularExpression fence("^(`{3,}+|~{3,}+) ?([^`]*)$");
        static const QRegularExpression heading("^(#{1,3}) (.+?)( #+)?$");
        const QString bare = line.text.simplified();
        const bool isIndentedCode = line.text.startsWith("    ") || line.text.startsWith('\t');
        const QRegularExpressionMatch headed = heading.match(isIndentedCode ? QString() : bare);
        const qsizetype level = headed.capturedLength(1);
        if (lesson_.title.isEmpty() && !bare.isEmpty() && level != 1) {
            return line.mistake("A lesson starts with \"# Title\".");
        }
        if (const QRegularExpressionMatch opened = fence.match(bare); opened.hasMatch()) {
            block_ = FencedBlock{line, opened.captured(1), opened.captured(2).toLower()};
            if (block_->isOurs()) {
                return Done{};
            }
        }
        const QString title = headed.captured(2);
        if (level == 1 && !lesson_.title.isEmpty()) {
            return line.mistake("A lesson has one title. A step starts with \"##\".");
        }
        if (level == 2) {
            return beginStep(line, title);
        }
        if (level == 1) {
            lesson_.title = title;
        } else if (level == 3 && QStringList{"predict", "answer"}.contains(title.toLower())) {
            return beginPart(line, title.toLower() == "predict" ? Part::Question : Part::Answer);
        } else {
            currentText() += line.text + '\n';
        }
        return Done{};
    }

    Outcome<> readFenced(const LessonLine& line) {
        const QString bare = line.text.trimmed();
        if (!block_->isOurs()) {
            currentText() += line.text + '\n';
        }
        if (block_->isClosedBy(bare)) {
            const FencedBlock block = *std::exchange(block_, std::nullopt);
            return block.isOurs() ? takeBlock(block) : Done{};
        }
        if (block_->isOurs() && !bare.isEmpty() && !bare.startsWith('#')) {
            block_->lines.push_back(line);
        }
        return block_->lines.size() > longestLessonBlock
                   ? block_->fence.mistake("A block may have up to 1,000 lines.")
                   : Outcome<>(Done{});
    }

    Outcome<> takeBlock(const FencedBlock& block) {
        if (lesson_.steps.empty()) {
            return block.fence.mistake("This block belongs in a step, after a \"##\" heading.");
        }
        LessonStep& step = lesson_.steps.back();
        if (block.kind == "claims") {
            for (const LessonLine& line : block.lines) {
                const Outcome<Claim> claim = parseClaim(line);
                if (!claim) {
                    return claim.problem();
                }
                step.claims.push_back(*claim);
            }
            return Done{};
        }
        if (!step.scene.file.isEmpty()) {
            return block.fence.mistake("A step has one view.");
        }
        const Outcome<Scene> scene = parseScene(block.fence, block.lines, files_);
        if (!scene) {
            return scene.problem();
        }
        step.scene = *scene;
        return Done{};
    }

    Outcome<> beginStep(const LessonLine& line, const QString& title) {
        if (lesson_.steps.size() == mostLessonSteps) {
            return line.mistake("A lesson may have up to 100 steps.");
        }
        const Outcome<> ended = lesson_.steps.empty() ? Done{} : endStep();
        lesson_.steps.push_back({.line = line.number, .title = title});
        part_ = Part::Prose;
        return ended;
    }

    Outcome<> beginPart(const LessonLine& line, Part part) {
        if (lesson_.steps.empty() || static_cast<int>(part) != static_cast<int>(part_) + 1) {
            return line.mistake("A step has one \"### Predict\", and then one \"### Answer\".");
        }
        part_ = part;
        return Done{};
    }

    Outcome<> endStep() {
        LessonStep& step = lesson_.steps.back();
        const LessonLine heading{step.line};
        for (QString* text : {&step.prose, &step.question, &step.answer}) {
            *text = text->trimmed().isEmpty() ? QString() : *text;
        }
        if (step.scene.file.isEmpty()) {
            return heading.mistake("This step has no ```view block.");
        }
        if (step.question.isEmpty() || step.answer.isEmpty()) {
            return heading.mistake(
                "This step needs text under \"### Predict\" and \"### Answer\".");
        }
        return Done{};
    }

    QString& currentText() {
        if (lesson_.steps.empty()) {
            return lesson_.introduction;
        }
        LessonStep& step = lesson_.steps.back();
        return part_ == Part::Prose ? step.prose
                                    : (part_ == Part::Question ? step.question : step.answer);
    }

    QStringList files_;
    Lesson lesson_;
    Part part_ = Part::Prose;
    std::optional<FencedBlock> block_;
};

} // namespace

Outcome<Lesson> parseLesson(const QString& text, const QString& path, const QStringList& files) {
    Outcome<Lesson> lesson = LessonParser(files).parse(text);
    if (!lesson) {
        return failure(path + ':' + lesson.problem().message);
    }
    lesson->path = path;
    return lesson;
}

} // namespace gccai
