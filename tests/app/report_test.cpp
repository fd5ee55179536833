#include "core/files/file_io.h"
#include "tests/support/captures.h"
#include "tests/support/model_server.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"
#include "tests/support/written_reports.h"

#include <random>

namespace gccai::test {
namespace {

constexpr auto markupName = "<script>&amp;\"it's\"<b>.cpp";

/// Its one worthwhile change is in a function whose name holds markup.
constexpr auto markupProgram =
    "struct script { int n[64]; };\n"
    "template <typename T> struct b { T value; };\n"
    "__attribute__((noipa)) bool operator<(const b<script>& x, const b<script>& y) {\n"
    "    int sum = 0;\n"
    "    for (int i = 0; i < 64; ++i) sum += x.value.n[i] * y.value.n[i] % 7;\n"
    "    return sum < 0;\n"
    "}\n"
    "b<script> one, two;\n"
    "int main() { return one < two; }\n";

constexpr auto markupSignature = "operator<(b<script> const&, b<script> const&)";

QString withoutSpaces(const QString& text) {
    return text.simplified().remove(' ');
}

QString withCommas(const Json& number) {
    return QLocale(QLocale::English).toString(number.get<qint64>());
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { sandbox_ = std::make_unique<Sandbox>(); }

    void anInspectionShowsWhatWasRecordedAndNotWhatIsThereNow() {
        sandbox_->write(markupName, QByteArray("#warning <img src=x> \"q\"\n") + markupProgram);
        commitEverything(*sandbox_);
        const Json result = answerOf({"inspect", "--source", markupName});
        sandbox_->write(markupName, "int writtenLater() { return 1; }\n");
        const ExportedPage page = checkedPage({markupSignature, "<img src=x> \"q\"", markupName});

        for (const Json& function : result["functions"]) {
            VERIFY_CONTAINS(page.text, QString("%1 | %2 | %3 | %4 | %5 | ")
                                           .arg(stringField(function, "signature"), markupName,
                                                withCommas(function["line"]),
                                                withCommas(function["basic_blocks"]),
                                                withCommas(function["gimple_statements"])));
        }
        VERIFY_CONTAINS(page.text, stringField(result["git"], "commit"));
        VERIFY_CONTAINS(page.text, stringField(result["compilers"][0], "identity"));
        VERIFY_CONTAINS(page.text, result["files"][0]["source_digests"].front().get<QString>());
        VERIFY_CONTAINS(page.text, QString("Changed or gone since the run: ") + markupName);
        QVERIFY(!page.text.contains("writtenLater"));
        QCOMPARE(page.figureTexts.size(), 4);
        VERIFY_CONTAINS(page.figureTexts[2], "= PHI <");
    }

    void aLargeRunGivesABoundedReportOnNumberedPages() {
        QByteArray source = "void f" + QByteArray(3000, 'x') + "(int n) { while (n) n--; }\n";
        for (int index = 0; index < 1500; ++index) {
            source += "int f" + QByteArray::number(index) + "(void) { return 1; }\n";
        }
        sandbox_->write("many.c", source);
        const QString flag = "-D" + QString(400, 'A') + "=1";
        answerOf({"inspect", "--source", "many.c", "--", flag});
        const ExportedPage page = checkedPage({flag});
        VERIFY_CONTAINS(page.text, "This shows 40 of 1,501 functions. The other 1,461 are in");
        VERIFY_CONTAINS(page.text, "[2,601 more characters]");
        VERIFY_CONTAINS(page.altTexts[0], "1 in 1,500 functions; 2 in 1 function");
        QVERIFY(page.html.size() < 400000);

        const QString facts = sandbox_->run("pdfinfo", {"report.pdf"}).output;
        VERIFY_CONTAINS(facts, "(A4)");
        VERIFY_CONTAINS(pdfText_, "1 file, 1,501 functions"); // With no ligature in it.
        const QString pages = facts.section("Pages:", 1).simplified().section(' ', 0, 0);
        QVERIFY(pages.toInt() > 2);
        VERIFY_CONTAINS(pdfText_, QString("Page %1 of %1").arg(pages));
        const QString words = sandbox_->run("pdftotext", {"-bbox", "report.pdf", "-"}).output;
        for (const auto& end : QRegularExpression("xMax=\"([0-9.]+)").globalMatch(words)) {
            QVERIFY2(end.captured(1).toDouble() < 546, qUtf8Printable(end.captured()));
        }
    }

    void anExperimentHasItsVerdictsSamplesAndPolicy() {
        sandbox_->write("a.cpp", markupProgram);
        sandbox_->write("<i>\001.policy", "option=-fno-tree-loop-optimize # </pre><script>\n");
        const Json result =
            answerOf({"lab", "--source", "a.cpp", "--policy", "<i>\001.policy", "--flags=-O1",
                      "--runs", "6", "--seed", "77", "--differential-trials", "0", "--", "-O3"});
        sandbox_->write("<i>\001.policy", "# written later\n");
        const ExportedPage page =
            checkedPage({markupSignature, "# </pre><script>", "<i>\\u0001.policy"});
        for (const Json& variant : result["variants"]) {
            VERIFY_CONTAINS(page.text, QString::asprintf(" | %+.2f%%",
                                                         variant["median_percent"].get<double>()));
            VERIFY_CONTAINS(page.text, stringField(variant, "sha256").left(12) + " | " +
                                           QString::number(variant["text_bytes"].get<int>()));
        }
        VERIFY_CONTAINS(page.text, "each of 6 cycles");
        VERIFY_CONTAINS(page.text, "shuffled from seed 77");
        VERIFY_CONTAINS(page.text, sha256(markupProgram));
        QVERIFY(!page.text.contains("written later"));
        QCOMPARE(page.figureTexts.size(), 3);
        VERIFY_CONTAINS(page.figureTexts[0], "<i>");
    }

    void aSearchHasItsTotalsMapAndPolicy() {
        sandbox_->write("a.cpp", markupProgram);
        const Json result = answerOf({"tune", "--source", "a.cpp", "--builds", "4",
                                      "--differential-trials", "0", "--", "-O3"});
        const ExportedPage page = checkedPage({markupSignature});
        VERIFY_CONTAINS(page.text, "baseline | " + withCommas(result["baseline"]["text_bytes"]));
        VERIFY_CONTAINS(page.text, "tuned | " + withCommas(result["best"]["text_bytes"]));
        VERIFY_CONTAINS(page.text, stringField(result["decision"], "policy"));
        VERIFY_CONTAINS(page.text, "within 4 builds");
        VERIFY_CONTAINS(page.figureTexts.last(), markupSignature);
    }

    void anEvaluationHasEachProjectAndTheMeans() {
        sandbox_->write(markupName, markupProgram);
        sandbox_->write("broken.c", "#error <h1>no</h1>\n");
        sandbox_->write("policy", "option=-fno-tree-loop-optimize\n");
        const Json result =
            answerOf({"evaluate", "--policy", "policy", "--source", markupName, "--source",
                      "broken.c", "--differential-trials", "0", "--", "-O3"});
        const ExportedPage page = checkedPage({markupName, "<h1>no</h1>"});
        for (const Json& way : result["ways"]) {
            VERIFY_CONTAINS(
                page.text,
                QString::asprintf(" | %+.2f | ", way["change_percent"]["mean"].get<double>()));
        }
        VERIFY_CONTAINS(page.text,
                        stringField(result["projects"][0], "compiler").section(" for ", 0, 0));
        VERIFY_CONTAINS(page.figureTexts.value(0), "<script>&amp;\"it's\"");
    }

    void aDifferentialTestHasItsInputAndItsReplay() {
        const Json result =
            answerOf({"differential", "--reference", sandbox_->writeScript("<a>", "cat"),
                      "--candidate", sandbox_->writeScript("b", "cat; echo '<script>'")});
        const ExportedPage page =
            checkedPage({stringField(result, "summary"), stringField(result, "replay_command")});
        VERIFY_CONTAINS(page.text, "<script>");
        VERIFY_CONTAINS(page.text, "they agree | " + withCommas(result["agreed"]));
    }

    void aBisectionHasItsCulprit() {
        sandbox_->write("a.c", programBrokenByATailCall("return 3;"));
        const Json result = answerOf(
            {"bisect", "--source", "a.c", "--test-cmd", "{binary} # <script>", "--", "-O2"});
        const ExportedPage page =
            checkedPage({"{binary} # <script>", stringField(result, "policy")});
        VERIFY_CONTAINS(page.text, "tree-tailc | ask | ");
        VERIFY_CONTAINS(page.text, "Builds | " + withCommas(result["builds"]));
    }

    void aRepairHasTheModelsDiffAsText() {
        sandbox_->write("a.c", programWith("puts(\"old\")"));
        const QByteArray line = "puts(\"</pre><script>alert('x')</script>\");";
        ModelServer server({ModelServer::chatWithCode(programWith(line))});
        const RepairOutput result =
            runRepairCommand(*sandbox_, {"a.c", "--ask-model", "--model-url",
                                         server.url().replace("//", "//me:secret@")});
        QCOMPARE(result.status, 0);
        sandbox_->write("a.c", "int writtenLater;\n");
        const ExportedPage page = checkedPage({"+    " + line, "-    puts(\"old\")"});
        for (const Json& check : result.candidate().at("checks")) {
            VERIFY_CONTAINS(page.text, stringField(check, "name") + " | " +
                                           stringField(check, "result").replace('-', ' '));
        }
        QVERIFY(page.tags.contains("ins") && page.tags.contains("del"));
        QVERIFY(!page.text.contains("writtenLater") && !page.text.contains("secret"));
    }

    void aChainHasItsHashesAndExplainsAMismatchOnlyFromItsOwnFiles() {
        const QString seed = sandbox_->writeScript("<b>&\"cc", "exec tcc \"$@\"");
        const Json result =
            answerOf({"bootstrap", "--seed", seed, "--embed-time", "--out", "chain"});
        const ExportedPage page = checkedPage({"<b>&\"cc", "No fixpoint"}, "chain");
        for (const Json& stage : result["stages"]) {
            VERIFY_CONTAINS(page.text, stringField(stage, "sha256"));
            VERIFY_CONTAINS(page.figureTexts.value(0), stringField(stage, "sha256").left(12));
        }
        VERIFY_CONTAINS(page.figureTexts.value(0), "<b>&\"cc");
        VERIFY_CONTAINS(page.text, "The differences, the most telling first");
        VERIFY_CONTAINS(page.text, "--embed-time --out chain");

        sandbox_->write("chain/seed1/stage2", "another file");
        VERIFY_CONTAINS(exportPage(*sandbox_, "chain/chain.json").text, "are not compared");

        Json record = Json::parse(sandbox_->read("chain/chain.json"));
        Json& stage = record["lanes"][0]["stages"][2];
        stage["status"] = "running";
        sandbox_->write("chain/chain.json", toJsonLine(record));
        VERIFY_CONTAINS(exportPage(*sandbox_, "chain").text, "cancelled or killed");

        sandbox_->write("private", "not for the report");
        stage.update({{"status", "failed"}, {"log", "../private"}});
        sandbox_->write("chain/chain.json", toJsonLine(record));
        const QString failed = exportPage(*sandbox_, "chain").text;
        QVERIFY(failed.contains("What failed") && !failed.contains("not for the report"));
    }

    void aCancelledRunSaysSo() {
        const QString stops = sandbox_->writeScript(
            "stops", "kill -INT $(cat \"" + sandbox_->path("pid").toUtf8() + "\"); sleep 20");
        const ProcessResult run =
            sandbox_->run("sh", {"-c", "echo $$ > pid; exec \"$@\"", "sh", builtProgram("gcc-ai"),
                                 "differential", "--reference", stops, "--candidate", stops});
        QCOMPARE(run.code, 130);
        VERIFY_CONTAINS(checkedPage({"This run was cancelled."}).text, "Status | cancelled");
    }

    void aRunThatWasCutAnywhereSaysThatItIsUnfinished() {
        const QByteArray recorded = smallExperiment();
        for (const qsizetype size : {recorded.indexOf('\n') + 9, recorded.size() - 9,
                                     recorded.size() / 2, recorded.indexOf("\"neutrality\"")}) {
            sandbox_->write("cut/run.jsonl", recorded.left(size));
            VERIFY_CONTAINS(exportPage(*sandbox_, "cut/run.jsonl").text, "This run is unfinished");
        }
    }

    void aRunWithAnyOneValueChangedIsReportedOrRefused() {
        const std::vector<Json> records = parseJsonLines(smallExperiment());
        const std::vector<Json> oddValues{-1, 0, 1e300, "", "%1 <b>", nullptr, Json::array()};
        std::mt19937 random(1);
        QSet<int> statuses;
        for (int trial = 0; trial < 25; ++trial) {
            std::vector<Json> changed = records;
            Json& record = changed[random() % changed.size()];
            const Json places = record.flatten();
            const std::string place = std::next(places.begin(), random() % places.size()).key();
            record[Json::json_pointer(place)] = oddValues[random() % oddValues.size()];
            QByteArray lines;
            for (const Json& each : changed) {
                lines += toJsonLine(each);
            }
            sandbox_->write("odd/run.jsonl", lines);
            const ProcessResult result = tryExport(*sandbox_, {"odd", "odd.html"});
            QVERIFY2(result.ending == ProcessResult::Ending::Exited, place.c_str());
            statuses.insert(result.code);
        }
        QCOMPARE(statuses, QSet({0, 2}));
    }

    void refusesByNameAndKeepsAnEarlierReport() {
        const QByteArray recorded = smallExperiment();
        QByteArrayList withoutPlan = recorded.split('\n');
        withoutPlan.removeAt(1);
        sandbox_->write("out.html", "earlier");
        const std::vector<std::pair<QByteArray, QString>> cases{
            {QByteArray(recorded).replace("policy-lab.v1", "policy-lab.v9"), "policy-lab.v9"},
            {QByteArray(recorded).replace("\"neutrality\"", "\"neutrality"), "bad/run.jsonl, line"},
            {QByteArray(recorded).replace("\"kind\":\"lab\"", "\"kind\":\"dance\""), "\"dance\""},
            {withoutPlan.join('\n'), "bad is damaged"},
            {"", "bad/run.jsonl does not start a run"}};
        for (const auto& [bytes, cause] : cases) {
            sandbox_->write("bad/run.jsonl", bytes);
            VERIFY_CONTAINS(refusalOf({"bad", "out.html"}), cause);
        }
        sandbox_->write("chain.json", "{\"schema\": \"gcc-ai.chain.v2\"}");
        VERIFY_CONTAINS(refusalOf({"chain.json", "out.html"}), "gcc-ai.chain.v2");
        VERIFY_CONTAINS(refusalOf({"nowhere", "out.html"}), "nowhere");
        VERIFY_CONTAINS(refusalOf({newestRun(), "out.txt"}), "must end in .html or .pdf");
        VERIFY_CONTAINS(refusalOf({newestRun(), "no/folder.pdf"}), "Cannot write no/folder.pdf");
        VERIFY_CONTAINS(refusalOf({newestRun()}), "--export RUN OUT");
        QCOMPARE(sandbox_->read("out.html"), "earlier");
    }

private:
    Json answerOf(QStringList arguments) {
        arguments.insert(1, "--json");
        const ProcessResult result = sandbox_->runCli(arguments);
        if (result.code > 1) {
            qFatal("%s", result.errors.constData());
        }
        return require(parseJson(result.output));
    }

    [[nodiscard]] QString newestRun() const {
        const QDir runs(sandbox_->path(".gcc-ai/runs"));
        return runs.filePath(runs.entryList(QDir::Dirs | QDir::NoDotAndDotDot).last());
    }

    QByteArray smallExperiment() {
        sandbox_->write("a.c", "int f(int n) { return n * 3; }\n");
        answerOf({"lab", "--source", "a.c", "--flags=-O2", "--objective", "size"});
        return require(readFile(newestRun() + "/run.jsonl"));
    }

    [[nodiscard]] QString refusalOf(const QStringList& arguments) const {
        const ProcessResult result = tryExport(*sandbox_, arguments);
        return result.code == 2 ? QString(result.errors) : "The export " + result.describeEnding();
    }

    /// Exports both formats, and checks what holds of every report.
    ExportedPage checkedPage(QStringList texts, const QString& chain = {}) {
        const QString run = chain.isEmpty() ? newestRun() : chain;
        if (chain.isEmpty()) {
            const Json start = parseJsonLines(require(readFile(run + "/run.jsonl"))).front();
            texts.append(stringField(start, "command")
                             .replace("me:secret@", "[hidden]@")
                             .replace('\001', "\\u0001"));
            const QByteArray record = require(readFile(run + "/run.jsonl"));
            if (record.contains("\"run-ended\"")) {
                texts << "The sources, as the run read them.";
                texts << (start["kind"] == "differential" ? "SHA-256" : "Its identity");
            }
        }
        const ExportedPage page = exportPage(*sandbox_, run);
        pdfText_ = exportPdfText(*sandbox_, run);
        checkBothFormats(page, texts);
        return page;
    }

    void checkBothFormats(const ExportedPage& page, const QStringList& texts) const {
        const QString pdf = withoutSpaces(
            QString(pdfText_).remove(QRegularExpression("Made by GCC-AI .*|Page \\d+ of \\d+")));
        for (const QString& text : texts) {
            VERIFY_CONTAINS(page.text, text);
            VERIFY_CONTAINS(pdf, withoutSpaces(text));
        }
        const QStringList ownTags =
            QString(
                "html head meta title style body main footer h1 h2 h3 p ul li figure figcaption "
                "div table thead tr th td pre span ins del img")
                .split(' ');
        for (const QString& tag : page.tags) {
            QVERIFY2(ownTags.contains(tag), qUtf8Printable(tag));
        }
        QCOMPARE(page.html.count("<img"), page.svgs.size());
        QVERIFY(!page.altTexts.contains(QString()) && !page.figureTexts.contains("not XML"));
        QVERIFY(!page.svgs.join(' ').contains(QRegularExpression("<script|<image|<b>")));
        const QByteArray style = page.html.section("<style>", 1).section("</style>", 0, 0).toUtf8();
        VERIFY_CONTAINS(page.html, "default-src 'none'; img-src data:; style-src 'sha256-" +
                                       QByteArray::fromHex(sha256(style).toLatin1()).toBase64());
        QCOMPARE(sandbox_->run("pdfimages", {"-list", "report.pdf"}).output.count('\n'), 2);
        QVERIFY(!QFile::exists(sandbox_->path("settings")));
    }

    std::unique_ptr<Sandbox> sandbox_;
    QString pdfText_;
};

REGISTER_TEST(ReportTest)

} // namespace gccai::test

#include "report_test.moc"
