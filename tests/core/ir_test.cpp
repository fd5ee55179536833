#include "core/ir/function_filter.h"
#include "core/ir/function_lookup.h"
#include "core/ir/telemetry_reader.h"
#include "core/stats/histogram.h"
#include "tests/support/plugin_run.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QString filesOf(const FunctionRows& rows) {
    QStringList files;
    for (const FunctionRecord* row : rows) {
        files.append(row->file.section('.', 0, 0));
    }
    return files.join(' ');
}

} // namespace

class IrTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        add("parseLine(char*)", "io.cpp", 3);
        add("Zip<4>::size()", "zip.cpp", 0);
        add("main", "parser.cpp", 7);
        add("main", "tool.cpp", 3);
    }

    void filters_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("files");
        QTest::newRow("nothing") << "  "
                                 << "io zip parser tool";
        QTest::newRow("name or file, any case") << "PARSE"
                                                << "io parser";
        QTest::newRow("word and condition") << "parse calls >= 4"
                                            << "parser";
        QTest::newRow("a policy's form") << "calls>0&&calls!=7"
                                         << "io tool";
        QTest::newRow("one equals sign") << "Calls=0"
                                         << "zip";
        QTest::newRow("a template") << "zip<4>"
                                    << "zip";
    }

    void filters() {
        QFETCH(QString, filter);
        QFETCH(QString, files);
        QCOMPARE(filesOf(require(FunctionFilter::parse(filter)).select(rows())), files);
    }

    void refusesABadCondition() {
        VERIFY_FAILS_WITH(FunctionFilter::parse("cals>3"), "no column \"cals\"");
        VERIFY_FAILS_WITH(FunctionFilter::parse("file>3"), "does not compare a count");
        VERIFY_FAILS_WITH(FunctionFilter::parse("calls>99999999999999999999"), "in range");
    }

    void anotherTermNeverAddsARow() {
        RandomText random(7);
        for (int round = 0; round < 1000; ++round) {
            const QString text =
                random.from({"calls", "<", "=", ">", "3", " ", "&&", "a", "-", "é"}, 7);
            if (const Outcome<FunctionFilter> filter = FunctionFilter::parse(text)) {
                const FunctionRows narrower =
                    require(FunctionFilter::parse(text + " main")).select(rows());
                QVERIFY(std::ranges::includes(filter->select(rows()), narrower));
            }
        }
    }

    void sortsStablyAndWithoutRegardToCase() {
        FunctionRows sorted = rows();
        sortFunctions(sorted, *require(findColumns({"calls"}))[0], Qt::DescendingOrder);
        QCOMPARE(filesOf(sorted), "parser io tool zip");
        sortFunctions(sorted, *require(findColumns({"function"}))[0], Qt::AscendingOrder);
        QCOMPARE(filesOf(sorted), "parser tool io zip");
    }

    void findsOneFunctionOrListsTheCandidates() {
        QCOMPARE(require(findFunction(rows(), "parseLine"))->file, "io.cpp");
        QCOMPARE(require(findFunction(rows(), "tool.cpp:main"))->file, "tool.cpp");
        VERIFY_FAILS_WITH(findFunction(rows(), "main"), "parser.cpp:main");
    }

    void aRecordSurvivesARoundTrip() {
        const Json record = compileCode("a.c", interpreterWithCases(2)).find("function-ir", "run");
        QCOMPARE(toJsonLine(record.get<FunctionRecord>()), toJsonLine(record));
    }

    void damagedTelemetryIsReadOrRefused() {
        const SplitTelemetry whole =
            splitTelemetry(compileCode("a.c", interpreterWithCases(1)).lines);
        RandomText random(8);
        for (int round = 0; round < 300; ++round) {
            const auto functions = readFunctions(random.damage(whole.functions));
            QVERIFY(functions ? functions->size() == 1
                              : functions.problem().message.contains("cannot be read"));
            const Outcome<FunctionDetail> detail =
                readFunctionDetail(random.damage(whole.details), "run");
            for (const Edge& edge : detail ? detail->cfg.edges : std::vector<Edge>()) {
                QVERIFY(detail->cfg.findBlock(edge.from) != nullptr &&
                        detail->cfg.findBlock(edge.to) != nullptr);
            }
        }
    }

    void binsCounts() {
        QCOMPARE(histogramOfCounts({0, 2, 2}),
                 (std::vector<HistogramBin>{{0, 0, 1}, {1, 1, 0}, {2, 2, 2}}));
        QCOMPARE(histogramOfCounts({1, 2, 3, 16}),
                 (std::vector<HistogramBin>{
                     {0, 0, 0}, {1, 1, 1}, {2, 3, 2}, {4, 7, 0}, {8, 15, 0}, {16, 31, 1}}));
    }

private:
    void add(const QString& signature, const QString& file, int calls) {
        functions_.push_back({.symbol = signature,
                              .signature = signature,
                              .file = file,
                              .unitLabel = file,
                              .shownFile = file,
                              .foldedSignature = signature.toCaseFolded()});
        functions_.back().features[feature("calls")] = calls;
    }

    FunctionRows rows() const {
        FunctionRows all;
        for (const FunctionRecord& function : functions_) {
            all.push_back(&function);
        }
        return all;
    }

    std::vector<FunctionRecord> functions_;
};

REGISTER_TEST(IrTest)

} // namespace gccai::test

#include "ir_test.moc"
