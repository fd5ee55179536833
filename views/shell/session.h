#pragma once

#include "core/project/configuration.h"
#include "core/toolchain/doctor.h"
#include "core/workspace/project_settings.h"
#include "views/shell/live_inspection.h"

namespace gccai {

/// The place that all modes show. It names things, so it outlives a recompile.
struct Selection {
    QString unit;   ///< Its label.
    QString symbol; ///< Empty if only a file is selected.
    QString file;
    int line = 0; ///< A line to go to; 0 for the start of the function.

    static Selection of(const FunctionRecord& function, int line = 0);

    /// The unit's first error if it failed, and otherwise its first function.
    static Selection startOf(const InspectedUnit& unit);

    bool operator==(const Selection&) const = default;
};

/// What the modes of one window share: the project, its functions, the selection and the jobs.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    [[nodiscard]] JobRunner& jobs() { return jobs_; }
    [[nodiscard]] LiveInspection& inspection() { return inspection_; }
    [[nodiscard]] const DoctorReport& doctor() const { return doctor_; }

    /// Opens a file, folder or database. Nothing runs until it is trusted, if it needs to be.
    void open(const QString& path, const QString& workspace = {});
    [[nodiscard]] bool hasProject() const { return !program_.project.isEmpty(); }
    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] std::vector<InspectPlan::File> pythonFiles() const;
    [[nodiscard]] static QStringList recentProjects();

    /// The file of the project's that names programs to run, until the user trusts it.
    [[nodiscard]] const QString& untrustedFile() const { return untrustedFile_; }
    void trust();

    /// The same for any path: the manifest of the pack that it came in, or its compilation
    /// database. Empty if it has neither, or the user has trusted it.
    [[nodiscard]] static QString untrustedFileOf(const QString& path);

    /// Fails unless the project is trusted, and these paths too, which may lie outside it.
    [[nodiscard]] Outcome<> checkTrusted(const QStringList& paths = {}) const;

    /// Remembers the choice in the workspace, and recompiles.
    void chooseBuild(const ProjectSettings& settings);
    [[nodiscard]] const QString& settingsProblem() const { return settingsProblem_; }

    void recompile(bool useCache = true);
    void examineMachine();

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(const Selection& selection);

    /// Where to begin in one of the project's files, whether or not it has been compiled.
    [[nodiscard]] Selection startOf(const InspectPlan::File& file) const;

    /// Selects it, and asks the window for the mode that shows code.
    void reveal(const Selection& selection);

    /// Null if none is selected, or it no longer exists. It lasts until the inspection changes.
    [[nodiscard]] const FunctionRecord* selectedFunction() const;

signals:
    void projectChanged();
    void buildChanged();
    void selectionChanged();
    void doctorChanged();
    void codeRequested();

    // One mode hands something to another, which the window then shows.
    void comparisonRequested(const gccai::Configuration& other);
    void trialRequested(const gccai::Configuration& candidate);
    void rulesOffered(const QString& rules);
    void corpusRequested(const QString& path);

    /// A view asks the window to open a project; the window first asks about unsaved work.
    void openRequested(const QString& path);

private:
    JobRunner jobs_;
    LiveInspection inspection_{jobs_};
    JobLane doctorLane_{jobs_};
    DoctorReport doctor_;
    Program program_;
    QString untrustedFile_;
    QString settingsProblem_;
    Selection selection_;
};

} // namespace gccai
