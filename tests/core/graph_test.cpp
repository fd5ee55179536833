#include "core/graph/dot_writer.h"
#include "core/graph/graph_layout.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto nestedLoops = "void run(int* p, int n) {\n"
                             "  for (int i = 0; i < n; i++)\n"
                             "    for (int j = 0; j < i; j++)\n"
                             "      p[i] += j;\n"
                             "}\n";

Cfg cfgOf(const QByteArray& code) {
    return compileCode("a.c", code, {"-O0"}).find("function-cfg", "run").get<Cfg>();
}

Graph graphOf(const Cfg& cfg) {
    return buildGraph(cfg, RegionTree(cfg), GraphKind::ControlFlow, {});
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void tellsEdgesApart() {
        const Graph graph = graphOf(cfgOf(nestedLoops));
        QCOMPARE(std::ranges::count(graph.edges, EdgeKind::True, &GraphEdge::kind), 2);
        QCOMPARE(std::ranges::count(graph.edges, EdgeKind::False, &GraphEdge::kind), 2);
        QCOMPARE(std::ranges::count(graph.edges, true, &GraphEdge::isBack), 2);
    }

    void theDominatorTreeIsATree() {
        const Cfg cfg = cfgOf(nestedLoops);
        const Graph tree = buildGraph(cfg, RegionTree(cfg), GraphKind::Dominators, {});
        QCOMPARE(tree.nodes.size(), cfg.blocks.size() - 1);
        QCOMPARE(tree.edges.size(), tree.nodes.size() - 1);
    }

    void aFoldedLoopIsOneNode() {
        const Cfg cfg = cfgOf(nestedLoops);
        const RegionTree regions(cfg);
        const Graph graph = buildGraph(cfg, regions, GraphKind::ControlFlow, regions.allFolded());
        QStringList titles;
        for (const GraphNode& node : graph.nodes) {
            titles.append(node.title);
        }
        QCOMPARE(titles, (QStringList{"entry", "exit", "bb 2", "+ loop 1", "bb 8"}));
        QCOMPARE(graph.nodes[3].rows.at(0).text, "5 blocks, lines 2–4");
        QCOMPARE(graph.edges.size(), 4U);
    }

    void aHugeFunctionOpensFoldedAndRevealsAnyBlock() {
        const Cfg cfg = cfgOf(interpreterWithCases(1000));
        const RegionTree regions(cfg);
        QVERIFY(cfg.blocks.size() > 4000);
        Folding folding = regions.readableFolding();
        const Graph folded = buildGraph(cfg, regions, GraphKind::ControlFlow, folding);
        QVERIFY(folded.nodes.size() <= 80);
        QCOMPARE(folded.nodeOfBlock.size(), cfg.blocks.size());

        const int block = cfg.blocksOnLine(700).at(0);
        QVERIFY(regions.reveal(block, folding));
        const Graph opened = buildGraph(cfg, regions, GraphKind::ControlFlow, folding);
        QCOMPARE(opened.nodes[opened.nodeOfBlock.at(block)].block, block);
        QVERIFY(opened.nodes.size() <= 80 + 2 * 24);
    }

    void laysOutWithoutOverlap() {
        JobContext job;
        const Graph graph = require(layOutGraph(graphOf(cfgOf(interpreterWithCases(4))), {}, job));
        for (const GraphNode& node : graph.nodes) {
            QVERIFY(QRectF({}, graph.size).adjusted(-1, -1, 1, 1).contains(node.box));
            QVERIFY(node.cluster < 0 || graph.clusters[node.cluster].box.contains(node.box));
            QCOMPARE(std::ranges::count_if(
                         graph.nodes,
                         [&](const GraphNode& other) { return other.box.intersects(node.box); }),
                     1);
        }
        for (const GraphEdge& edge : graph.edges) {
            QVERIFY(graph.nodes[edge.from].box.adjusted(-3, -3, 3, 3).contains(edge.curve.front()));
            QVERIFY(graph.nodes[edge.to].box.adjusted(-3, -3, 3, 3).contains(edge.tip));
        }
    }

    void textStaysTextInDot() {
        const Graph graph =
            graphOf(cfgOf("void g(const char*); void run(void) { g(\"\\\\N&lt;<b>\\\"\"); }"));
        JobContext job;
        const QByteArray svg = require(runGraphviz(graphAsDot(graph, "a\"b\\"), "svg", job));
        VERIFY_CONTAINS(svg, "g (&quot;\\\\N&amp;lt;&lt;b&gt;\\&quot;&quot;);");
    }
};

REGISTER_TEST(GraphTest)

} // namespace gccai::test

#include "graph_test.moc"
