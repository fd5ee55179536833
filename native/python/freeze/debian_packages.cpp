#include "native/python/freeze/installed.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gccai::freeze {
namespace {

/// "a (>= 1) | b:any, c" is {{a, b}, {c}}.
QList<QStringList> parseRelations(QString text) {
    static const QRegularExpression details("\\([^)]*\\)|:\\w+|\\s");
    QList<QStringList> choices;
    for (const QString& choice : text.remove(details).split(',', Qt::SkipEmptyParts)) {
        choices << choice.split('|');
    }
    return choices;
}

/// Each package has a line of fields, and then an indented line for each file.
std::vector<Distribution> parseDebianPackages(const QByteArray& listing,
                                              const QString& siteFolder) {
    const QString prefix = ' ' + siteFolder + '/';
    std::vector<Distribution> packages;
    for (const QString& line : linesOf(listing)) {
        if (const QStringList fields = line.split('\t'); fields.size() == 4) {
            packages.push_back({.name = fields[0],
                                .version = fields[1],
                                .siteFolder = siteFolder,
                                .debianNames = {fields[0]},
                                .debianNeeds = parseRelations(fields[3])});
            for (const QStringList& provided : parseRelations(fields[2])) {
                packages.back().debianNames << provided;
            }
        } else if (!packages.empty() && line.startsWith(prefix) && QFileInfo::exists(line.mid(1))) {
            packages.back().files << line.mid(prefix.size());
        }
    }
    std::erase_if(packages, [](const Distribution& package) { return package.files.isEmpty(); });
    return packages;
}

} // namespace

void completeFromDebian(std::vector<Distribution>& distributions, const QString& siteFolder,
                        const JobContext& job) {
    const QString format = "${Package}\t${Version}\t${Provides}\t${Depends}\n${db-fsys:Files}\n";
    const Outcome<ProcessResult> listing =
        job.run({.program = "dpkg-query", .arguments = {"--show", "-f", format, "python3-*"}});
    for (Distribution& package : parseDebianPackages(listing ? listing->output : "", siteFolder)) {
        const QStringList entries = package.files;
        // The list has folders too. Of those, only a link stands for files that it does not name.
        package.files.removeIf([&siteFolder](const QString& entry) {
            const QFileInfo file(siteFolder + '/' + entry);
            return file.isDir() && !file.isSymLink();
        });
        bool hasMetadata = false;
        for (Distribution& distribution : distributions) {
            if (entries.contains(distribution.metadataFolder)) {
                hasMetadata = true;
                distribution.files = package.files;
                distribution.debianNames = package.debianNames;
                distribution.debianNeeds = package.debianNeeds;
            }
        }
        if (!hasMetadata) {
            distributions.push_back(package);
        }
    }
}

} // namespace gccai::freeze
