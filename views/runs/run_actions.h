#pragma once

#include <QAction>

namespace gccai {

class ProjectPanel;
class Session;

/// Gives the panel's runs their menu: pack, repeat, copy the command. Returns those entries and
/// the workspace's, for the File menu.
QList<QAction*> addRunActions(ProjectPanel& panel, Session& session);

} // namespace gccai
