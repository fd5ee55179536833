#pragma once

#include "core/files/scratch_folder.h"
#include "core/files/texts.h"
#include "core/staging/subject.h"
#include "core/toolchain/diagnostic.h"

#include <QHash>

#include <atomic>

namespace gccai {

struct Objects {
    QStringList files;
    Diagnostics diagnostics; ///< One that several units share is listed once.
};

struct Linked {
    QString program; ///< Empty if the link failed.
    QStringList undefined;
    QString complaint;
};

/// Compiles versions of a subject in a temporary folder. A version is given as the files that
/// differ from those on disk, which are never written. Any thread may call it.
class SubjectBuilder {
public:
    static constexpr qint64 sourceSizeLimit = qint64{16} * 1024 * 1024;

    SubjectBuilder(Subject subject, JobContext& job);

    [[nodiscard]] const Subject& subject() const { return subject_; }
    [[nodiscard]] JobContext& job() const { return job_; }

    /// A file as it was when first asked for; nothing if it must not be edited.
    std::optional<QByteArray> original(const QString& path);

    /// Compiles one unit, and keeps only what GCC says.
    Outcome<Diagnostics> diagnose(const Unit& unit, const Texts& changed, const QStringList& flags);

    /// A unit whose files and flags are those of an earlier call is not compiled again.
    Outcome<Objects> compile(const std::vector<Unit>& units, const Texts& changed,
                             const QStringList& flags);
    Outcome<Linked> link(const QStringList& inputs, const QStringList& flags);

    /// The units that make the program; none unless exactly one `main` can be told.
    const std::vector<Unit>& programUnits();

    /// An error if the whole program has no `main`, and this unit has a misspelling of it.
    Diagnostics misspeltMain(const Unit& unit, const Texts& changed);

    /// Whether the libraries that the program links with define this C function.
    Outcome<bool> librariesDefine(const QString& function);

    /// What must be staged for the unit to see `changed`; nothing if it reads none of it.
    Outcome<Texts> filesToStage(const Unit& unit, const Texts& changed);

    [[nodiscard]] QStringList diagnosticsFlags(const Unit& unit) const;

    /// A new folder, which lasts as long as this object.
    QString newFolder();

private:
    Outcome<Diagnostics> run(const Unit& unit, const Texts& staged, const QStringList& flags);
    Outcome<Objects> compileOne(const Unit& unit, const Texts& changed, const QStringList& flags);
    Outcome<QStringList> headersOf(const Unit& unit);

    Subject subject_;
    JobContext& job_;
    ScratchFolder scratch_;
    std::atomic<int> folders_ = 0;
    std::once_flag mainSought_;
    bool lacksMain_ = false;

    std::mutex mutex_; ///< Guards the rest.
    QHash<QString, std::optional<QByteArray>> originals_;
    QHash<QString, QStringList> headers_;
    QHash<QString, Objects> objects_;
    QHash<QString, bool> definedByLibraries_;
    std::optional<std::vector<Unit>> programUnits_;
};

} // namespace gccai
