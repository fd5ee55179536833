#include "core/passes/capture_reader.h"
#include "core/passes/explanations.h"
#include "core/passes/journeys.h"
#include "core/passes/tour.h"
#include "core/snapshot/alignment.h"
#include "core/snapshot/grid_drawing.h"
#include "tests/support/captures.h"
#include "tests/support/plugin_run.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

/// Every `x_2` counts as an SSA name, unless it is a `g_2`.
SharedSnapshot codeOf(const QByteArray& text, Form form = Form::Gimple) {
    static const QRegularExpression version(R"(\b[^g\W]\w*_(\d+))");
    Snapshot code{.form = form, .blocks = {{}}};
    for (const QByteArray& line : text.split('\n')) {
        Row row{.kind = line.contains("PHI") ? RowKind::Phi : RowKind::Statement, .text = line};
        std::vector<int> versions;
        for (const QRegularExpressionMatch& match : version.globalMatch(line)) {
            versions.push_back(match.captured(1).toInt());
        }
        row.findNames(form, versions);
        code.rows.push_back(std::make_shared<Row>(row));
    }
    code.blocks[0].rowCount = static_cast<int>(code.rows.size());
    code.finish();
    return std::make_shared<Snapshot>(code);
}

QByteArray diffOf(const QByteArray& before, const QByteArray& after, Form form = Form::Gimple,
                  Numbering numbering = Numbering::Independent) {
    return CodeDiff(codeOf(before, form), codeOf(after, form), numbering).unified(0);
}

Tour tourOf(const QByteArray& code, const QString& function) {
    JobContext job;
    return require(
        planTour(std::make_shared<Timeline>(require(captureCode("a.c", code, function, {"-O3"}))),
                 0, {}, job));
}

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void tellsARenumberingFromAChange_data() {
        QTest::addColumn<Form>("form");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<bool>("changed");
        const auto row = [](Form form, const char* before, const char* after, bool changed) {
            QTest::newRow(after) << form << QByteArray(before) << QByteArray(after) << changed;
        };
        row(Form::Gimple, "_1 = a_2(D) + 1;\nreturn _1;", "x_7 = a_3(D) + 1;\nreturn x_7;", false);
        row(Form::Gimple, "# i_1 = PHI <0(2), i_4(3)>\ngoto <bb 3>;",
            "# i_2 = PHI <0(5), i_9(8)>\ngoto <bb 8>;", false);
        row(Form::Gimple, "D.19 = ivtmp.5_7;\n<L3>:", "D.22 = ivtmp.6_1;\n<L0>:", false);
        row(Form::Gimple, "switch (_1) <default: <L2> [INV]>",
            "switch (_1) <default: <L2> [50.00%]>", false);
        row(Form::Gimple, "_3 = _1 - _2;\nreturn _1;", "_3 = _1 - _2;\nreturn _2;", true);
        row(Form::Gimple, "return a_1(D);", "return b_1(D);", true);
        row(Form::Gimple, "g_1 = 0;", "g_2 = 0;", true);
        row(Form::Gimple, "puts (\"_1 D.5\");", "puts (\"_2 D.5\");", true);
        row(Form::Gimple, "_1 = 1.5e+0;", "_1 = 1.6e+0;", true);
        row(Form::Rtl, "(set (reg:SI 87 [ x ]) (label_ref 23))", "(set (reg:SI 90) (label_ref 5))",
            false);
        row(Form::Rtl, "(use (reg:SI 0 ax [ x ]))", "(use (reg:SI 0 ax))", false);
        row(Form::Rtl, "(use (reg:SI 0 ax))", "(use (reg:SI 1 dx))", true);
        row(Form::Rtl, "(use (reg:SI 87))", "(use (reg:DI 87))", true);
        row(Form::Assembly, ".L2:\n  leaq .LC0(%rip), %rdi\n  jne .L2",
            ".L7:\n  leaq .LC3(%rip), %rdi\n  jne .L7", false);
        row(Form::Assembly, ".L2:\n.L3:\n  jne .L2", ".L2:\n.L3:\n  jne .L3", true);
    }

    void tellsARenumberingFromAChange() {
        QFETCH(Form, form);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(bool, changed);
        QCOMPARE(!diffOf(before, after, form).isEmpty(), changed);
    }

    void showsOnlyTheChangeAmongRenumberedNames() {
        QCOMPARE(diffOf("_1 = *p_9(D);\n_2 = _1 * 1;\n_3 = _2 + 4;\nuse (_3, _1);\nreturn _3;",
                        "_3 = *p_8(D);\n_1 = _3 + 4;\nuse (_1, _3);\nreturn _1;"),
                 "@@ -2,2 +2,1 @@\n-_2 = _3 * 1;\n-_1 = _2 + 4;\n+_1 = _3 + 4;\n");
        // Within one compile a name keeps its meaning, so the diff shows what the pass really did.
        QCOMPARE(diffOf("_1 = f ();\n_2 = f ();\nuse (_2);", "_1 = f ();\nuse (_1);", Form::Gimple,
                        Numbering::Shared),
                 "@@ -2,2 +2,1 @@\n-_2 = f ();\n-use (_2);\n+use (_1);\n");
    }

    void anInsertionSurvivesAnyRenumbering() {
        RandomText random(6);
        for (int trial = 0; trial < 200; ++trial) {
            const int count = 2 + random.below(30);
            const int shift = 1 + random.below(count);
            QByteArrayList before;
            QByteArrayList after;
            for (int row = 0; row < count; ++row) {
                const int operand = random.below(count);
                const QString form = "_%1 = _%2 + " + QString::number(row) + ';';
                before << form.arg(row).arg(operand).toUtf8();
                after << form.arg((row + shift) % count).arg((operand + shift) % count).toUtf8();
            }
            QCOMPARE(diffOf(before.join('\n'), after.join('\n')), "");
            after.insert(random.below(count), "mark ();");
            const QByteArray diff = diffOf(before.join('\n'), after.join('\n'));
            QCOMPARE(diff.mid(diff.indexOf('\n')), "\n+mark ();\n");
        }
    }

    void alignsOnlyEqualItemsInOrder() {
        RandomText random(7);
        for (const int size : {0, 1, 40, 3000}) {
            std::vector<std::size_t> before(size);
            std::ranges::generate(before, [&] { return random.below(1 + size / 4); });
            std::vector<std::size_t> after;
            std::ranges::copy_if(before, std::back_inserter(after),
                                 [&](std::size_t) { return random.below(10) > 0; });
            Match last{-1, -1};
            const std::vector<Match> matches = alignSequences(before, after);
            for (const Match& match : matches) {
                QVERIFY(match.first > last.first && match.second > last.second);
                QCOMPARE(before.at(match.first), after.at(match.second));
                last = match;
            }
            QCOMPARE(matches.size(), after.size());
        }
    }

    void scansAnyText() {
        RandomText random(8);
        const QStringList pieces{"<bb ", "<L", "(reg:",       "(label_ref", ".L", "D.",
                                 "_",    "1",  "99999999999", "(",          ")",  "\"",
                                 "\\",   " [", "%]",          " ",          "é",  "PHI"};
        for (int trial = 0; trial < 4000; ++trial) {
            const SharedSnapshot code = codeOf(random.from(pieces, 9).toUtf8(), Form(trial % 4));
            int end = 0;
            for (const NameUse& use : code->rows[0]->names) {
                QVERIFY(use.offset >= end);
                end = use.offset + use.length;
            }
            QVERIFY(end <= code->rows[0]->text.size());
        }
    }

    void readsOrRefusesADamagedCapture() {
        const Sandbox sandbox;
        const QByteArray whole =
            runWithPlugin(sandbox,
                          {"-O0", "-c", sandbox.write("a.c", "int f(int x) { return x ? 1 : 2; }"),
                           "-fplugin-arg-ai_native-capture=f"})
                .lines;
        const std::size_t passes = require(readCapture(whole)).bodies.at(0).passes.size();
        QVERIFY(require(readCapture(whole.left(whole.size() / 2))).bodies.at(0).passes.size() <
                passes);
        RandomText random(9);
        int refusals = 0;
        for (int trial = 0; trial < 200; ++trial) {
            refusals += readCapture(random.damage(whole)) ? 0 : 1;
        }
        QVERIFY(refusals > 50);
    }

    void survivingBlocksStayWhereTheyWere() {
        const Tour tour =
            tourOf(exampleFile("loops/arrays.c").replace("#include \"loops.h\"", "#define SIDE 8"),
                   "insertion_sort");
        int survivors = 0;
        int inTheirColumn = 0;
        int inTheirCell = 0;
        for (std::size_t index = 1; index < tour.stops.size(); ++index) {
            const TourStop& stop = tour.stops[index];
            std::set<GridCell> cells;
            for (const GridBlock& block : stop.grid) {
                QVERIFY(cells.insert(block.cell).second);
                if (block.before >= 0 && stop.diff->changed()) {
                    const GridCell was = std::ranges::find(tour.stops[index - 1].grid, block.before,
                                                           &GridBlock::after)
                                             ->cell;
                    ++survivors;
                    inTheirColumn += was.column == block.cell.column ? 1 : 0;
                    inTheirCell += was == block.cell ? 1 : 0;
                }
            }
            const Graph graph = drawGrid(*stop.diff, stop.grid, {});
            for (const GraphEdge& edge : graph.edges) {
                QVERIFY(edge.isBack || edge.change == Change::Removed ||
                        graph.nodes[edge.from].box.top() < graph.nodes[edge.to].box.top());
            }
        }
        QVERIFY(survivors > 200);
        QVERIFY2(
            inTheirColumn > 0.9 * survivors && inTheirCell > 0.8 * survivors,
            qPrintable(
                QString("%1 and %2 of %3").arg(inTheirColumn).arg(inTheirCell).arg(survivors)));
    }

    void marksAddedRemovedAndChangedBlocks() {
        const Tour tour = tourOf(
            "int f(int a, int b) {\nint least = b;\nif (a < b) least = a;\nreturn least;\n}", "f");
        const auto changesAt = [&tour](const QString& pass) {
            const TourStop& stop = tour.stops[tour.stopOf(pass).value()];
            std::multiset<Change> changes;
            for (const GraphNode& node : drawGrid(*stop.diff, stop.grid, {}).nodes) {
                changes.insert(node.change);
            }
            return changes;
        };
        QCOMPARE(changesAt("tree-cfg").count(Change::Added), 3);
        QCOMPARE(changesAt("tree-ssa").count(Change::Changed), 3);
        QCOMPARE(changesAt("tree-phiopt1"),
                 (std::multiset{Change::Removed, Change::Removed, Change::Changed}));
    }

    void knowsWhenOnlyEmptyBlocksMove() {
        const Tour tour = tourOf(exampleFile("journey/journey.c"), "brighten");
        QVERIFY(tour.stops[tour.stopOf("tree-crited1").value()].onlyShufflesEmptyBlocks);
        QVERIFY(!tour.stops[tour.stopOf("tree-lim2").value()].onlyShufflesEmptyBlocks);
    }

    void explainsTheWordUnderThePointer() {
        const auto title = [](Form form, const QByteArray& line, const char* word) {
            return explainWordAt(form, line, line.indexOf(word)).value_or(Explanation()).title;
        };
        for (const auto& [form, line, word, part] :
             {std::tuple(Form::Gimple, "# i_1 = PHI <0(2)>", "PHI", "paths meet"),
              std::tuple(Form::Gimple, "# i_1 = PHI <0(2)>", "i_1", "SSA"),
              std::tuple(Form::Gimple, "# .MEM_5 = VDEF <.MEM_3(D)>", "VDEF", "write memory"),
              std::tuple(Form::Gimple, "# .MEM_5 = VDEF <.MEM_3(D)>", "MEM_3", "emory"),
              std::tuple(Form::Gimple, "_1 = ivtmp.5_7;", "ivtmp", "Loop counter"),
              std::tuple(Form::Rtl, "(set (reg:SI 87) (const_int 87))", "set", "ssign"),
              std::tuple(Form::Rtl, "(set (reg:SI 87) (const_int 87))", "SI", "nteger"),
              std::tuple(Form::Rtl, "(set (reg:SI 87) (const_int 87))", "87", "seudo"),
              std::tuple(Form::Rtl, "(use (reg:V4SI 20 xmm0))", "V4SI", "ector"),
              std::tuple(Form::Assembly, "  vpaddd  %ymm1, %ymm0, %ymm0", "vpaddd", "dd"),
              std::tuple(Form::Assembly, "  movl    %edi, %eax", "movl", "Copy")}) {
            VERIFY_CONTAINS(title(form, line, word), part);
        }
        QCOMPARE(title(Form::Rtl, "(const_int 87)", "87"), "");
        QCOMPARE(title(Form::Gimple, "total = 0;", "total"), "");
    }
};

REGISTER_TEST(SnapshotTest)

} // namespace gccai::test

#include "snapshot_test.moc"
