#include "bootstrap/seed_store.h"

#include "bootstrap/chain_json.h"
#include "core/files/file_io.h"

#include <QDateTime>
#include <QDir>

namespace gccai {
namespace {

constexpr auto seedSchema = "gcc-ai.seed.v1";
constexpr auto lineageFile = "/lineage.json";

} // namespace

QString describeLineage(const Lineage& lineage) {
    QStringList paragraphs;
    for (const PinnedSeed& seed : lineage) {
        QString text = QString("%1  %2\nPinned  %3\nSource  %4")
                           .arg(&seed == &lineage.back() ? "Seed  " : "Before", seed.sha256,
                                seed.pinned, seed.sourceSha256);
        for (const SeedIdentity& parent : seed.builtFrom) {
            text += "\nFrom    " + (parent.kind == SeedIdentity::Kind::Pinned
                                        ? "the seed " + parent.sha256
                                        : parent.version);
        }
        paragraphs.prepend(text);
    }
    return lineage.empty() ? "No seed is pinned." : paragraphs.join("\n\n");
}

SeedStore::SeedStore(const QString& home, const QString& recipeName)
    : folder_((home.isEmpty() ? userDataDirectory() + "/seeds" : home) + '/' + recipeName) {}

Outcome<Lineage> SeedStore::lineage() const {
    if (!QFile::exists(folder_ + lineageFile)) {
        return Lineage();
    }
    const Outcome<QByteArray> text = readFile(folder_ + lineageFile, 16 * mebibyte);
    const Outcome<Json> json = text ? parseJson(*text) : text.problem();
    const Outcome<> known = json ? checkSchema(*json, seedSchema) : json.problem();
    const Outcome<Lineage> seeds =
        known ? decode<Lineage>(json->value("seeds", Json())) : known.problem();
    return seeds ? seeds
                 : failure(QString("Cannot read %1: %2.")
                               .arg(folder_ + lineageFile, seeds.problem().message));
}

Outcome<QString> SeedStore::pathOf(const QString& sha256) const {
    const QString path = folder_ + '/' + sha256;
    const Outcome<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return bytes.problem();
    }
    if (gccai::sha256(*bytes) != sha256) {
        return failure(QString("The pinned seed %1 is refused: its hash is now %2.")
                           .arg(path, gccai::sha256(*bytes)));
    }
    return path;
}

Outcome<Lineage> SeedStore::save(const Lineage& lineage) const {
    const Outcome<> written = writeFile(
        folder_ + lineageFile, toIndentedJson({{"schema", seedSchema}, {"seeds", lineage}}));
    return written ? Outcome(lineage) : written.problem();
}

Outcome<Lineage> SeedStore::add(const Chain& chain) const {
    const ChainStage& stage = chain.at({0, 2});
    const QString path = folder_ + '/' + stage.sha256;
    QDir().mkpath(folder_);
    const Outcome<QByteArray> bytes = readFile(chain.pathOf(stage.path));
    const Outcome<> written = bytes ? writeFile(path, *bytes) : bytes.problem();
    const Outcome<QString> intact = written ? pathOf(stage.sha256) : written.problem();
    Outcome<Lineage> seeds = intact ? lineage() : intact.problem();
    if (!seeds) {
        return seeds;
    }
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    PinnedSeed seed{stage.sha256, QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                    chain.sourceSha256};
    std::ranges::transform(chain.lanes, std::back_inserter(seed.builtFrom), &Lane::seed);
    seeds->push_back(seed);
    return save(*seeds);
}

Outcome<Lineage> SeedStore::undo() const {
    Outcome<Lineage> seeds = lineage();
    if (!seeds || seeds->empty()) {
        return seeds ? failure("No seed is pinned.") : seeds;
    }
    seeds->pop_back();
    return save(*seeds);
}

} // namespace gccai
