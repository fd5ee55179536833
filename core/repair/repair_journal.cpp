#include "core/repair/repair_journal.h"

#include "core/files/file_io.h"
#include "core/repair/repair_json.h"
#include "core/workspace/run_reader.h"

#include <QFileInfo>

namespace gccai {
namespace {

QByteArrayList textsIn(const CaseJournal::What& what) {
    QByteArrayList texts;
    if (const auto* diagnosis = std::get_if<Diagnosis>(&what)) {
        texts = diagnosis->sources.values();
    } else if (const auto* candidate = std::get_if<RepairCandidate>(&what)) {
        for (const FileChange& change : candidate->changes) {
            texts << change.before << change.after;
        }
    }
    return texts;
}

Json diagnosisAsJson(const Diagnosis& diagnosis) {
    Json json = diagnosis;
    json["sources"] = Json::object();
    for (auto source = diagnosis.sources.begin(); source != diagnosis.sources.end(); ++source) {
        json["sources"][source.key().toStdString()] = sha256(*source);
    }
    return json;
}

Outcome<CaseJournal::What> readDiagnosis(const Json& record, const TextStore& store) {
    auto diagnosis = record.get<Diagnosis>();
    const auto digests = record.at("sources").get<QMap<QString, QString>>();
    for (auto digest = digests.begin(); digest != digests.end(); ++digest) {
        const Outcome<QByteArray> text = store.get(*digest);
        if (!text) {
            return text.problem();
        }
        diagnosis.sources[digest.key()] = *text;
    }
    return {diagnosis};
}

Outcome<> readChanges(const Json& files, const TextStore& store, std::vector<FileChange>& changes) {
    for (const StoredChange& change : files.get<std::vector<StoredChange>>()) {
        const Outcome<QByteArray> before = store.get(change.before);
        const Outcome<QByteArray> after = before ? store.get(change.after) : before;
        if (!after) {
            return after.problem();
        }
        changes.push_back({change.path, *before, *after});
    }
    return Done{};
}

Outcome<CaseJournal::What> readCandidate(const Json& record, const TextStore& store) {
    auto candidate = record.get<RepairCandidate>();
    const Outcome<> read = readChanges(record.at("files"), store, candidate.changes);
    return read ? Outcome<CaseJournal::What>(candidate) : read.problem();
}

Outcome<CaseJournal::What> readPromotion(const Json& record, const TextStore& store) {
    auto promotion = record.get<Promotion>();
    const Outcome<> read =
        readChanges(record.value("files", Json::array()), store, promotion.written);
    return read ? Outcome<CaseJournal::What>(promotion) : read.problem();
}

Json changesAsJson(const std::vector<FileChange>& changes) {
    Json json = Json::array();
    for (const FileChange& change : changes) {
        json.push_back(StoredChange{change.path, sha256(change.before), sha256(change.after)});
    }
    return json;
}

Json promotionAsJson(const Promotion& promotion) {
    Json json = promotion;
    json["files"] = changesAsJson(promotion.written);
    return json;
}

Outcome<> readRepairRecord(const Json& record, const TextStore& store, RepairRun& run) {
    const QString event = stringField(record, "event");
    std::optional<Outcome<CaseJournal::What>> what;
    if (event == "run-started") {
        record.at("request").get_to(run.request);
    } else if (event == "diagnosed") {
        what = readDiagnosis(record, store);
    } else if (event == "candidate") {
        what = readCandidate(record, store);
    } else if (event == "note") {
        what = CaseJournal::What(record.get<RepairNote>());
    } else if (event == "promotion") {
        what = readPromotion(record, store);
    }
    if (what && *what) {
        applyRepairEvent({stringField(record, "program"), **what}, run.cases);
    }
    return what && !*what ? what->problem() : Outcome<>(Done{});
}

} // namespace

void CaseJournal::add(What what) {
    for (const QByteArray& text : textsIn(what)) {
        if (const Outcome<QString> stored = store_.put(text, false); !stored) {
            job_.log(stored.problem().message);
        }
    }
    const RepairEvent event{case_.name, std::move(what)};
    case_.apply(event);
    job_.publish(event);
}

Json candidateAsJson(const RepairCandidate& candidate) {
    Json json = candidate;
    json["acceptable"] = candidate.isAcceptable();
    json["files"] = changesAsJson(candidate.changes);
    QByteArray patch;
    for (const FileChange& change : candidate.changes) {
        patch += unifiedPatch(change, QFileInfo(change.path).fileName());
    }
    json["patch"] = QString::fromUtf8(patch);
    return json;
}

QByteArray runLine(const RepairEvent& event) {
    const auto line = [&event](const char* name, const Json& fields) {
        Json record = runRecord(name, {{"program", event.program}}, repairSchema);
        record.update(fields);
        return toJsonLine(record);
    };
    if (const auto* diagnosis = std::get_if<Diagnosis>(&event.what)) {
        return line("diagnosed", diagnosisAsJson(*diagnosis));
    }
    if (const auto* candidate = std::get_if<RepairCandidate>(&event.what)) {
        return line("candidate", candidateAsJson(*candidate));
    }
    const auto* note = std::get_if<RepairNote>(&event.what);
    return note != nullptr ? line("note", *note)
                           : line("promotion", promotionAsJson(std::get<Promotion>(event.what)));
}

Outcome<RepairRun> loadRepairRun(const QString& directory) {
    const TextStore store(
        workspaceOfRun(QFileInfo(directory).isFile() ? QFileInfo(directory).path() : directory));
    RepairRun run;
    const Outcome<RunInfo> info =
        readRun(directory, repairRunKind, [&](const Json& record) -> Outcome<> {
            try {
                return readRepairRecord(record, store, run);
            } catch (const Json::exception& error) {
                return failure(describeJsonError(error));
            }
        });
    if (!info) {
        return info.problem();
    }
    run.info = *info;
    return run;
}

} // namespace gccai
