#include "core/files/file_io.h"
#include "core/git/text_diff.h"
#include "core/search/ranking.h"
#include "core/syntax/recogniser.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

const QStringList pieces{"int",       "for", "if",   "else", "struct", "class", "x",   "f",
                         "1",         "2x",  "(",    ")",    "[",      "]",     "{",   "}",
                         ";",         ",",   "=",    "*",    "<",      ">",     "::",  "->",
                         "\"",        "'",   "/*",   "*/",   "//",     "\\",    "#",   "#define ",
                         "#include ", "“",   "R\"(", " ",    " ",      "\n",    "\r\n"};

std::optional<qsizetype> firstErrorIn(const QByteArray& bytes, Dialect dialect) {
    const Source code(bytes, dialect);
    return Recogniser::firstError(bytes, dialect, Declarations(code));
}

} // namespace

class SyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void tokensAreInOrderAndBracketsPairBothWays() {
        RandomText random(1);
        for (int round = 0; round < 3000; ++round) {
            const Source code(random.from(pieces, 30).toUtf8(),
                              round % 2 == 0 ? Dialect::C : Dialect::Cxx);
            for (int index = 0; index < code.size(); ++index) {
                QVERIFY2(!code[index].text.empty() && code[index].begin >= code[index - 1].end(),
                         code.bytes());
                QCOMPARE(code.bytes().mid(code[index].begin, std::ssize(code[index].text)),
                         code[index].bytes());
                QVERIFY(code.partner(index) == Source::none ||
                        code.partner(code.partner(index)) == index);
            }
        }
    }

    void everyProposalForAnyTextCanBeApplied() {
        const QStringList messages{"expected ';' before 'x'",
                                   "'x' undeclared",
                                   "lvalue required",
                                   "redeclaration of 'x'",
                                   "too few arguments to function 'f'",
                                   "invalid operands",
                                   "unknown type name 'x'",
                                   "subscripted value",
                                   "storage size",
                                   "'else' without a previous 'if'",
                                   "invalid initializer"};
        RandomText random(2);
        qsizetype proposals = 0;
        for (int round = 0; round < 600; ++round) {
            const QByteArray bytes = random.from(pieces, 25).toUtf8();
            Site site(bytes, round % 2 == 0 ? Dialect::C : Dialect::Cxx,
                      {.message = messages[round % messages.size()],
                       .line = random.below(3),
                       .column = random.below(30)});
            for (const RankedProposal& proposal : rankProposals(site, {}, false)) {
                QVERIFY2(applyEdits(bytes, proposal.edits).value_or(bytes) != bytes, bytes);
                ++proposals;
            }
        }
        QVERIFY(proposals > 1000);
    }

    void theRecogniserTakesRealCodeAndStopsAtAMistake() {
        for (const QString name :
             {"tests/programs/calibration.c", "resources/examples/loops/calculator.c",
              "resources/examples/shapes/shapes.cpp"}) {
            const QByteArray bytes = require(readFile(GCC_AI_SOURCE_DIR "/" + name));
            QCOMPARE(
                firstErrorIn(bytes, name.endsWith(".c") ? Dialect::C : Dialect::Cxx).value_or(-1),
                -1);
        }
        QCOMPARE(firstErrorIn("int f(void) { return 1 }", Dialect::C).value_or(-1), 23);
        QVERIFY(firstErrorIn("int x = " + QByteArray(100'000, '('), Dialect::C));
    }

    void editsAreTakenTogetherOrNotAtAll() {
        QCOMPARE(applyEdits("abcd", {{3, 4, "D"}, {0, 0, "<"}, {1, 3, ""}}).value(), "<aD");
        QVERIFY(!applyEdits("abcd", {{0, 2, "x"}, {1, 3, "y"}}));
        QVERIFY(!applyEdits("abcd", {{0, 1, "x"}, {4, 5, "y"}}));
    }

    void aPatchAndItsHunksGiveTheNewText() {
        const Sandbox sandbox;
        RandomText random(3);
        for (int round = 0; round < 60; ++round) {
            const QStringList lines{"a\n", "b\r\n", "\n", "-- c\n", "é", "\t"};
            const FileChange change{sandbox.path("a b.c"), random.from(lines, 12).toLatin1() + '1',
                                    random.from(lines, 12).toLatin1() + "2\n"};
            const QByteArrayList before = splitLines(change.before);
            const QByteArrayList after = splitLines(change.after);
            QCOMPARE(applyHunks(before, after, diffItems(before, after)), change.after);
            sandbox.write("a b.c", change.before);
            QVERIFY(
                sandbox.run("git", {"apply", sandbox.write("patch", unifiedPatch(change, "a b.c"))})
                    .succeeded());
            QCOMPARE(sandbox.read("a b.c"), change.after);
        }
    }
};

REGISTER_TEST(SyntaxTest)

} // namespace gccai::test

#include "syntax_test.moc"
