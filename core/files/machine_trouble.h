#pragma once

#include <QString>

namespace gccai {

/// The first line of a message or a log that tells of a full disk, or of no temporary folder; empty
/// if none does. Such a failure says nothing about the code, so nothing may take it for a verdict.
QString machineTroubleIn(const QString& text);

} // namespace gccai
