#pragma once

// Graphviz places the graph, as a child process that can be cancelled. It is told only the size of
// each box, never the text, so the drawing fits whatever font the window uses.

#include "core/graph/graph.h"
#include "core/jobs/job_context.h"

namespace gccai {

/// The size of one character of a fixed-width font. A box has a row for its title, one for each
/// statement, and a margin of one character.
struct TextCell {
    double width = 7;
    double height = 15;
};

/// The same graph with its geometry, in pixels from the top left.
Outcome<Graph> layOutGraph(Graph graph, TextCell cell, JobContext& job);

/// Runs Graphviz on `dot`, for a format such as "svg".
Outcome<QByteArray> runGraphviz(const QByteArray& dot, const QString& format, JobContext& job);

} // namespace gccai
