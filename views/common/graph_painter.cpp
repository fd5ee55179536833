#include "views/common/graph_painter.h"

#include "views/common/theme.h"

#include <QPainterPath>

namespace gccai {
namespace {

constexpr double titleRows = 1.3;
constexpr double firstStatementRow = 1.5;
constexpr double smallestReadableScale = 0.3;

/// Hinted glyphs change their widths with the zoom, and would run out of their boxes.
QFont graphFont() {
    QFont font = codeFont();
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QPen edgePen(EdgeKind kind, bool isBack) {
    const Colors& theme = colors();
    if (isBack) {
        return {theme.accent, 2, Qt::DashLine};
    }
    switch (kind) {
    case EdgeKind::True:
        return {theme.good, 1.4};
    case EdgeKind::False:
        return {theme.bad, 1.4};
    case EdgeKind::Exception:
        return {theme.special, 1.8, Qt::DotLine};
    case EdgeKind::Abnormal:
        return {theme.warning, 1.4, Qt::DashDotLine};
    case EdgeKind::Plain:
        break;
    }
    return {theme.faintInk, 1.2};
}

EdgeKind plainUnlessRare(EdgeKind kind) {
    return kind == EdgeKind::True || kind == EdgeKind::False ? EdgeKind::Plain : kind;
}

QColor colorOf(Change change) {
    const Colors& theme = colors();
    return std::array{theme.faintInk, theme.good, theme.bad,
                      theme.warning}[static_cast<int>(change)];
}

/// In a diff, colour tells of the change. The badges still tell true from false.
QPen changedEdgePen(Change change) {
    return change == Change::Added ? QPen(colorOf(change), 2.6)
                                   : QPen(colorOf(change), 1.2, Qt::DotLine);
}

QPainterPath pathOf(const GraphEdge& edge) {
    QPainterPath path(edge.curve.front());
    for (std::size_t next = 1; next + 2 < edge.curve.size(); next += 3) {
        path.cubicTo(edge.curve[next], edge.curve[next + 1], edge.curve[next + 2]);
    }
    return path;
}

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphEmphasis& emphasis, const QRectF& area,
                 bool showsDiff)
        : painter_(painter), emphasis_(emphasis), area_(area), showsDiff_(showsDiff),
          showsText_(painter.transform().m11() >= smallestReadableScale) {}

    void paintCluster(const GraphCluster& cluster) {
        QColor shade = theme_.accent;
        shade.setAlphaF(0.08F);
        painter_.setPen(theme_.wash(theme_.accent, 0.4F));
        painter_.setBrush(shade);
        painter_.drawRoundedRect(cluster.box, 8, 8);
        text(titleStrip(cluster), "− " + cluster.title, theme_.accent);
    }

    void paintEdge(const GraphEdge& edge) {
        const QPainterPath path = pathOf(edge);
        const double reach = 4 * cell_.height;
        if (!path.controlPointRect().adjusted(-reach, -reach, reach, reach).intersects(area_)) {
            return;
        }
        QPen pen = edgePen(showsDiff_ ? plainUnlessRare(edge.kind) : edge.kind, edge.isBack);
        pen = edge.change == Change::None ? pen : changedEdgePen(edge.change);
        if (emphasis_.selected.contains(edge.from) || emphasis_.selected.contains(edge.to)) {
            pen.setWidthF(pen.widthF() + 1);
        }
        if (!showsText_) {
            painter_.strokePath(path, QPen(pen.color(), 0));
            return;
        }
        painter_.strokePath(path, pen);
        const QPointF base = edge.curve.back();
        const QPointF side = QPointF(edge.tip.y() - base.y(), base.x() - edge.tip.x()) * 0.4;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(pen.color());
        painter_.drawPolygon(QPolygonF({edge.tip, base + side, base - side}));

        QRectF label(0, 0, static_cast<double>(edge.label.size() + 3) * cell_.width, cell_.height);
        label.moveCenter(edge.labelCentre);
        text(label, edge.label, theme_.ink);
        if (plainUnlessRare(edge.kind) != edge.kind && edge.change != Change::Removed) {
            paintOutcome(edge, path.pointAtPercent(path.percentAtLength(0.8 * cell_.height)));
        }
    }

    void paintNode(const GraphNode& node, int index) {
        if (!node.box.intersects(area_)) {
            return;
        }
        const bool selected = emphasis_.selected.contains(index);
        const bool matches = emphasis_.matches.contains(index);
        const bool standsOut = selected || matches || node.change != Change::None;
        QColor tint = selected ? theme_.accent : (matches ? theme_.warning : theme_.faintInk);
        tint = node.change == Change::None ? tint : colorOf(node.change);
        const bool isDashed = (matches && !selected) || node.change == Change::Removed;
        const QPen outline(selected ? theme_.accent : theme_.wash(tint, standsOut ? 1 : 0.7F),
                           selected || matches ? 2.5 : 1, isDashed ? Qt::DashLine : Qt::SolidLine);
        if (!showsText_) {
            painter_.fillRect(node.box, standsOut ? tint : theme_.wash(tint, 0.45F));
            return;
        }
        painter_.setPen(outline);
        painter_.setBrush(theme_.canvas);
        if (!node.block) { // A folded region looks like a stack of blocks.
            painter_.drawRect(node.box.translated(3, 3));
        }
        painter_.fillRect(node.box, theme_.canvas);
        QRectF strip = node.box;
        strip.setHeight(titleRows * cell_.height);
        painter_.fillRect(strip, theme_.wash(tint, standsOut ? 0.28F : 0.16F));
        text(strip, node.title, theme_.ink);
        text(strip, node.place, node.change == Change::None ? theme_.faintInk : theme_.ink,
             Qt::AlignRight);
        paintRows(node);
        painter_.setPen(outline);
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(node.box);
    }

private:
    void paintOutcome(const GraphEdge& edge, QPointF centre) {
        const QColor color = showsDiff_ ? theme_.ink : edgePen(edge.kind, false).color();
        QRectF badge(0, 0, 0.9 * cell_.height, 0.9 * cell_.height);
        badge.moveCenter(centre);
        painter_.setPen(color);
        painter_.setBrush(theme_.canvas);
        painter_.drawEllipse(badge);
        text(badge, edge.kind == EdgeKind::True ? "T" : "F", color, Qt::AlignHCenter);
    }

    void paintRows(const GraphNode& node) {
        QRectF row(node.box.topLeft() + QPointF(0, firstStatementRow * cell_.height),
                   QSizeF(node.box.width(), cell_.height));
        for (const Statement& statement : node.rows) {
            if (statement.line != 0 && statement.line == emphasis_.line) {
                painter_.fillRect(row, theme_.wash(theme_.accent));
            }
            const bool isRemark = statement.text.startsWith("//") || !node.block;
            const QColor ink = statement.text.contains("= PHI <") ? theme_.special : theme_.ink;
            text(row, statement.text, isRemark ? theme_.faintInk : ink);
            row.translate(0, cell_.height);
        }
    }

    void text(const QRectF& box, const QString& words, const QColor& color,
              Qt::Alignment alignment = Qt::AlignLeft) {
        if (showsText_ && !words.isEmpty() && box.intersects(area_)) {
            painter_.setPen(color);
            painter_.drawText(box.adjusted(cell_.width, 0, -cell_.width, 0),
                              static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                              words);
        }
    }

    QPainter& painter_;
    const GraphEmphasis& emphasis_;
    QRectF area_;
    bool showsDiff_;
    bool showsText_;
    const Colors& theme_ = colors();
    TextCell cell_ = graphTextCell();
};

} // namespace

TextCell graphTextCell() {
    const QFontMetricsF metrics(graphFont());
    return {.width = metrics.horizontalAdvance('0'), .height = metrics.height() + 1};
}

void paintGraph(QPainter& painter, const Graph& graph, const GraphEmphasis& emphasis,
                const QRectF& area) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing,
                          painter.transform().m11() >= smallestReadableScale);
    painter.setFont(graphFont());
    GraphPainter parts(painter, emphasis, area, graph.isDiff);
    for (const GraphCluster& cluster : graph.clusters) {
        parts.paintCluster(cluster);
    }
    for (const GraphEdge& edge : graph.edges) {
        parts.paintEdge(edge);
    }
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        parts.paintNode(graph.nodes[index], index);
    }
    painter.restore();
}

const Statement* statementAt(const GraphNode& node, QPointF point) {
    const double row = (point.y() - node.box.top()) / graphTextCell().height - firstStatementRow;
    const auto index = static_cast<std::size_t>(std::max(0.0, row));
    return row >= 0 && index < node.rows.size() ? &node.rows[index] : nullptr;
}

QRectF titleStrip(const GraphCluster& cluster) {
    return {cluster.box.topLeft(), QSizeF(cluster.box.width(), 1.5 * graphTextCell().height)};
}

void paintEdgeLegend(QPainter& painter, const Graph& graph, QPointF origin) {
    const auto sample = [&](const char* name, const QPen& pen, const auto& isOne) {
        if (std::ranges::any_of(graph.edges, isOne)) {
            const QPointF start = origin - QPointF(0, painter.fontMetrics().xHeight() / 2.0);
            painter.setPen(pen);
            painter.drawLine(start, start + QPointF(22, 0));
            painter.setPen(colors().faintInk);
            painter.drawText(origin + QPointF(27, 0), name);
            origin.rx() += painter.fontMetrics().horizontalAdvance(name) + 42;
        }
    };
    const auto sampleKind = [&](const char* name, EdgeKind kind) {
        sample(name, edgePen(kind, false),
               [=](const GraphEdge& edge) { return edge.kind == kind; });
    };
    const auto sampleChange = [&](const char* name, Change change) {
        sample(name, changedEdgePen(change),
               [=](const GraphEdge& edge) { return edge.change == change; });
    };
    if (graph.isDiff) {
        sampleChange("added", Change::Added);
        sampleChange("removed", Change::Removed);
    } else {
        sampleKind("T true", EdgeKind::True);
        sampleKind("F false", EdgeKind::False);
    }
    sample("back edge", edgePen(EdgeKind::Plain, true), &GraphEdge::isBack);
    sampleKind("exception", EdgeKind::Exception);
    sampleKind("abnormal", EdgeKind::Abnormal);
}

} // namespace gccai
