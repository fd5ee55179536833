#include "core/lab/ready_programs.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/lab/analysis.h"
#include "core/lab/sampling.h"

#include <QDir>

namespace gccai {

Outcome<Experiment> compareReadyPrograms(const LabRequest& request, const QByteArray& control,
                                         const QByteArray& candidate, JobContext& job) {
    const ScratchFolder folder;
    if (const Outcome<> made = folder.check(); !made) {
        return made.problem();
    }
    LabJournal journal(job);
    journal.add(LabPlan{request, {}});
    Contenders contenders{.stage = {folder.filePath("stage"), "/program"}};
    const std::array<std::pair<QString, QByteArray>, 3> images{
        {{controlName, control},
         {controlCopyName, control},
         {request.candidates.front().name, candidate}}};
    for (const auto& [name, image] : images) {
        const QString directory = folder.filePath(QString::number(contenders.variants.size()));
        const QString path = directory + contenders.stage.inside;
        QDir().mkdir(directory);
        if (const Outcome<> written = writeFile(path, image); !written) {
            return written.problem();
        }
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        contenders.variants[name] = {.directory = directory, .files = {path}, .isProgram = true};
        journal.add(BuildRecord{.variant = name, .isProgram = true});
    }
    if (const Outcome<> sampled = sampleVariants(contenders, journal); !sampled) {
        return sampled.problem();
    }
    journal.add(analyse(journal.experiment(), Effort::Full));
    return journal.experiment();
}

} // namespace gccai
