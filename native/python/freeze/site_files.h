#pragma once

#include "native/python/freeze/selection.h"

namespace gccai::freeze {

/// Installs the chosen distributions into a bundle's contents.
class SiteFiles {
public:
    SiteFiles(const Runtime& runtime, Contents& contents, QStringList& notes)
        : runtime_(runtime), contents_(contents), notes_(notes) {}

    Outcome<> add(const Selection& selection, const QString& scratch, JobContext& job);

    /// Makes each RECORD true of what is left in the bundle.
    Outcome<> rewriteRecords();

private:
    Outcome<QMap<QString, QString>> installedPaths(const Distribution& distribution);
    Outcome<> install(const Distribution& distribution, const QMap<QString, QString>& paths);
    Outcome<> relocateScript(BundleFile& script) const;

    const Runtime& runtime_;
    Contents& contents_;
    QStringList& notes_;
    QMap<QString, QStringList> filesByRecord_; ///< Both from the site folder.
};

} // namespace gccai::freeze
