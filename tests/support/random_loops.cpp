#include "tests/support/random_loops.h"

#include "tests/support/selfcc_runs.h"

#include <QRandomGenerator>

#include <mutex>

namespace gccai::test {
namespace {

constexpr int functionCount = 4;
constexpr int deepestLoop = 3;

// Counters stay below 8 and `n` below 6, so every index is within 500 of the middle of its array.
constexpr auto prelude = R"(#include <stdio.h>
#include <string.h>
typedef struct { unsigned a; unsigned short b; unsigned char c; double d; } S;
typedef struct { unsigned a; unsigned short row[8]; unsigned z; } R;
typedef union { unsigned long long all; unsigned half[2]; unsigned char byte[8]; } U;
unsigned words[2000], total; unsigned char bytes[2000]; unsigned long long longs[2000];
static unsigned turn(unsigned x, int by) { return x << by | x >> (32 - by); }
static S mixed(S s, unsigned x) { s.a += x; s.c ^= s.b; s.d += 0.5; return s; }
__attribute__((noinline)) S swapped(S s) { return (S){s.b, s.a, s.c + 1, s.d}; }
__attribute__((noinline)) unsigned note(unsigned x) { return total = total * 31 + x; }
static int finds(unsigned x, unsigned* out) { if (x % 3 == 0) return 0; *out = x >> 1; return 1; }
)";

class LoopWriter {
public:
    explicit LoopWriter(int seed) : random_(seed) {}

    QString program() {
        QString text = prelude;
        QString calls;
        for (int index = 0; index < functionCount; ++index) {
            text += function(index);
            calls +=
                fill("f%1(words + 1000, words + 1000 + @, 1 + @ % 5 * count, @);\n").arg(index);
        }
        return text +
               "int main(int count, char** arguments) {\n"
               "for (int i = 0; i < 2000; i++) longs[i] = bytes[i] = words[i] = i * "
               "2654435761u;\n" +
               calls +
               "for (int i = 0; i < 2000; i++) note(words[i] + bytes[i] + (longs[i] >> 7));\n"
               "printf(\"%u\\n\", total); }\n";
    }

private:
    QString pick(const QStringList& choices) { return choices[random_.bounded(choices.size())]; }

    /// Each mark becomes a fresh random part.
    QString fill(const QString& pattern) {
        const int outerDepth = depth_++;
        QString text;
        for (const QChar mark : pattern) {
            text += partFor(mark);
        }
        depth_ = outerDepth;
        return text;
    }

    QString partFor(QChar mark) {
        switch (mark.unicode()) {
        case '@':
            return QString::number(random_.bounded(1, 8));
        case '$':
            return QString("v%1").arg(random_.bounded(variableCount_));
        case '#':
            return loopDepth_ == 0 ? "n" : QString("i%1").arg(random_.bounded(loopDepth_));
        case '`':
            return place();
        case '~':
            return expression();
        case '\\':
            return statements();
        default:
            return mark;
        }
    }

    QString place() {
        const QString index = pick({"#", "# + @", "# - @", "# * n + #", "n - #", "# * @ - n", "@",
                                    "(# + @) * @", "# * n * @ - #", "$ & 7"});
        return fill(pick({"p[%1]", "q[%1]", "words[1000 + (%1)]", "bytes[1000 + (%1)]",
                          "longs[1000 + (%1)]", "s.a", "s.b", "s.c", "t.a", "u.half[1]", "u.all",
                          "r.row[#]", "r.row[@]", "r.a", "r.z", "u.byte[@]"})
                        .replace("%1", index));
    }

    QString expression() {
        if (depth_ > loopDepth_ + 4) {
            return fill(pick({"$", "$", "$", "(unsigned)`", "@u", "(unsigned)#"}));
        }
        return fill(pick({"$", "(unsigned)`", "(~ + ~)", "(~ - ~)", "(~ ^ ~)", "(~ * ~)", "(~ & ~)",
                          "(~ << @)", "(~ >> @)", "(~ / @)", "turn(~, @)", "($ < ~ ? ~ : $)",
                          "((int)$ > (int)$ ? $ : @u)", "($ & @ ? ~ : ~)", "(unsigned)(~ && $ < $)",
                          "(unsigned)((int)~ % 4 == 0)", "(unsigned)(signed char)~"}));
    }

    QString loop() {
        const QString head =
            fill(pick({"for (int I = 0; I < n; I++)", "for (int I = n; I > 0; I--)",
                       "for (int I = 1; I <= n; I += 2)", "for (int I = 0; I < @ && $ != 3; ++I)",
                       "for (int I = #; I < 7; I++)"}))
                .replace('I', QString("i%1").arg(loopDepth_));
        ++loopDepth_;
        const QString body = statements();
        --loopDepth_;
        return head + " {\n" + body + "}";
    }

    QString statement() {
        if (loopDepth_ < deepestLoop && depth_ < 3 && random_.bounded(4) == 0) {
            return loop();
        }
        QStringList kinds{"$ = ~;",
                          "$ += ~;",
                          "$ ^= ~;",
                          "` = ~;",
                          "` += ~;",
                          "if (~ & 1) $ = ~;",
                          pick({"s = mixed(t, $);", "t = swapped(s);", "$ += note($);",
                                "memcpy(&u, p + #, 8);", "t.d += s.d < t.d ? s.d : t.d; s.d /= 4;",
                                "if (finds($, &w)) $ = w;", "if (~ % 97 == 0) goto end;"})};
        if (depth_ < 2) {
            kinds << pick({"if ($ < ~) {\\} else {\\}",
                           "switch ($ % 6) { case 0: \\ case 1: \\ break; case 2: $++; break;"
                           " case 3: $--; break; case 4: \\}"});
        }
        if (loopDepth_ > 0) {
            kinds << pick({"if ($ % 5 == 0) continue;", "if ($ % 11 == 0) break;", "$ -= `;"});
        }
        return fill(pick(kinds));
    }

    QString statements() {
        QString text;
        for (int left = random_.bounded(1, 6); left > 0; --left) {
            text += statement() + '\n';
        }
        return text;
    }

    QString function(int index) {
        variableCount_ = random_.bounded(2, 30);
        QString text =
            QString("__attribute__((noinline)) void f%1(unsigned* p, unsigned* q, int n, "
                    "unsigned w) {\nS s = {w, 2, 3, 1}, t = s; U u = {w}; R r = {w};\n")
                .arg(index);
        QString end =
            "end: note(s.a + s.b + s.c + t.a + r.a + r.row[n] + r.z + u.all % 1001 + (t.d > 9));\n";
        for (int variable = 0; variable < variableCount_; ++variable) {
            text += QString("unsigned v%1 = p[%1];\n").arg(variable);
            end += QString("note(v%1);\n").arg(variable);
        }
        for (int part = 0; part < 2; ++part) {
            text += statements();
            text += loop();
        }
        return text + end + "}\n";
    }

    QRandomGenerator random_;
    int variableCount_ = 1;
    int loopDepth_ = 0;
    int depth_ = 0;
};

} // namespace

QByteArray randomLoopProgram(int seed) {
    return LoopWriter(seed).program().toLatin1();
}

QStringList loopProgramsThatDifferOn(const QString& target, int firstSeed, int count) {
    QStringList differing;
    std::mutex mutex;
    JobContext().forEachInParallel(count, 0, [&](std::size_t index) {
        const Sandbox sandbox;
        const int seed = firstSeed + static_cast<int>(index);
        sandbox.write("a.c", randomLoopProgram(seed));
        const QString expected = behaviourWith("gcc", sandbox, {"-w", "a.c"});
        const QString found = behaviourOn(target, "selfcc", sandbox, {"a.c"});
        if (found != expected || !expected.endsWith("status 0")) {
            const std::scoped_lock lock(mutex);
            differing << QString("%1: %2, and not %3").arg(seed).arg(found, expected);
        }
    });
    return differing;
}

} // namespace gccai::test
