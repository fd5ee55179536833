#include "core/corpus/corpus_store.h"

#include "core/corpus/corpus_lines.h"
#include "core/files/file_io.h"

#include <QDir>
#include <QLockFile>

namespace gccai {
namespace {

constexpr qint64 corpusSizeLimit = 8000 * mebibyte;

Problem damageIn(const QString& file, const Problem& problem) {
    return failure(file + " cannot be used: " + problem.message);
}

Outcome<> checkOneDesign(const std::vector<CorpusWorkload>& workloads) {
    for (const CorpusWorkload& workload : workloads) {
        const CorpusWorkload& first = workloads.front();
        if (Outcome<> same =
                checkSameDesign(workload.design, workload.path, first.design, first.path);
            !same) {
            return same;
        }
    }
    return Done{};
}

/// A measurement beats a failure. Between two of a kind the bytes decide, which is fair to both.
bool isPreferred(const CorpusWorkload& workload, const CorpusWorkload& other) {
    return std::pair(!workload.problem.isEmpty(), sha256(linesOfWorkload(workload))) <
           std::pair(!other.problem.isEmpty(), sha256(linesOfWorkload(other)));
}

void keepOneOfEach(std::vector<CorpusWorkload>& workloads) {
    std::ranges::sort(workloads, [](const CorpusWorkload& one, const CorpusWorkload& other) {
        return one.id != other.id ? one.id < other.id : isPreferred(one, other);
    });
    const auto areOne = [](const auto& one, const auto& other) { return one.id == other.id; };
    workloads.erase(std::unique(workloads.begin(), workloads.end(), areOne), workloads.end());
}

Outcome<std::vector<CorpusWorkload>> readWorkloadFiles(const QStringList& files, JobContext& job) {
    std::vector<Outcome<std::vector<CorpusWorkload>>> parts(files.size(), cancellation());
    job.forEachInParallel(parts.size(), 0, [&](std::size_t index) {
        const QString& file = files[static_cast<qsizetype>(index)];
        const Outcome<QByteArray> lines = readFile(file, corpusSizeLimit);
        parts[index] = lines ? readWorkloadLines(*lines) : lines.problem();
        if (lines && !parts[index]) {
            parts[index] = damageIn(file, parts[index].problem());
        }
    });
    std::vector<CorpusWorkload> workloads;
    for (Outcome<std::vector<CorpusWorkload>>& part : parts) {
        if (!part) {
            return part.problem();
        }
        std::ranges::move(*part, std::back_inserter(workloads));
    }
    return workloads;
}

QStringList workloadFilesIn(const QString& folder) {
    QStringList files;
    for (const QFileInfo& file :
         QDir(folder + "/workloads").entryInfoList({"*.jsonl"}, QDir::Files, QDir::Name)) {
        files.append(file.filePath());
    }
    return files;
}

} // namespace

Outcome<> checkSameDesign(const CorpusDesign& design, const QString& name,
                          const CorpusDesign& other, const QString& otherName) {
    if (design == other) {
        return Done{};
    }
    return failure(QString("%1 cannot be mixed with %2: it has %3.")
                       .arg(name, otherName, design.differenceFrom(other)));
}

bool CorpusStore::hasOnlyJoinedFile() const {
    return QFileInfo(joinedFile()).size() > 0 && workloadFilesIn(folder_).isEmpty();
}

Outcome<std::vector<CorpusWorkload>> CorpusStore::headings() const {
    std::vector<CorpusWorkload> workloads;
    for (const QString& file : workloadFilesIn(folder_)) {
        const Outcome<QByteArray> lines = readFile(file, corpusSizeLimit);
        const Outcome<CorpusWorkload> heading =
            lines ? readWorkloadHeading(*lines) : lines.problem();
        if (!heading) {
            return damageIn(file, heading.problem());
        }
        workloads.push_back(*heading);
    }
    const Outcome<> alike = checkOneDesign(workloads);
    return alike ? Outcome(workloads) : alike.problem();
}

Outcome<> CorpusStore::keep(const CorpusWorkload& workload) const {
    QDir().mkpath(folder_ + "/workloads");
    // The id may come from somebody else's shard, and must not lead out of the folder.
    const QString name = QString(workload.id).replace('/', '_');
    return writeFile(folder_ + "/workloads/" + name + ".jsonl", linesOfWorkload(workload));
}

Outcome<> CorpusStore::merge(const QStringList& corpora, JobContext& job) const {
    Outcome<std::vector<CorpusWorkload>> all = readWorkloadFiles(workloadFilesIn(folder_), job);
    for (const QString& path : corpora) {
        Outcome<Corpus> shard = all ? loadCorpus(path, job) : all.problem();
        const Outcome<> fits =
            !shard ? shard.problem()
                   : checkSameDesign(shard->design, path,
                                     all->empty() ? shard->design : all->front().design,
                                     "the other shards");
        if (!fits) {
            return fits;
        }
        std::ranges::move(shard->workloads, std::back_inserter(*all));
    }
    keepOneOfEach(*all);
    for (const CorpusWorkload& workload : *all) {
        if (Outcome<> kept = keep(workload); !kept) {
            return kept;
        }
    }
    return Done{};
}

Outcome<> CorpusStore::join() const {
    // Or a shard that listed the files earlier could write later.
    QLockFile lock(folder_ + "/corpus.lock");
    if (!lock.lock()) {
        return failure(QString("Cannot write in %1: %2.").arg(folder_, qt_error_string()));
    }
    QByteArray joined;
    for (const QString& file : workloadFilesIn(folder_)) {
        const Outcome<QByteArray> lines = readFile(file, corpusSizeLimit);
        if (!lines) {
            return lines.problem();
        }
        joined += *lines;
    }
    return writeFile(joinedFile(), joined);
}

Outcome<Corpus> loadCorpus(const QString& path, JobContext& job) {
    job.report({.activity = "Reading the corpus"});
    const bool isFolder = QFileInfo(path).isDir();
    QStringList files = isFolder ? workloadFilesIn(path) : QStringList{path};
    if (const QString joined = CorpusStore(path).joinedFile();
        files.isEmpty() && QFile::exists(joined)) {
        files = {joined};
    }
    Outcome<std::vector<CorpusWorkload>> workloads = readWorkloadFiles(files, job);
    if (const Outcome<> alike = workloads ? checkOneDesign(*workloads) : workloads.problem();
        !alike) {
        return alike.problem();
    }
    if (workloads->empty()) {
        return failure(path + " holds no corpus. Make one with gcc-ai corpus.");
    }
    keepOneOfEach(*workloads);
    const CorpusDesign design = workloads->front().design;
    return Corpus{path, design, std::move(*workloads)};
}

} // namespace gccai
