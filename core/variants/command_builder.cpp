#include "core/variants/command_builder.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/project/unit.h"
#include "core/variants/tree_copy.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace gccai {
namespace {

/// A project that has adopted a policy loads the plugin itself, and would bring that policy into
/// every variant, the control too.
constexpr auto dropOwnPluginFlags = R"(case "$*" in *ai_native*)
    for word; do
        shift
        case $word in
            -fplugin=*ai_native* | -fplugin-arg-ai_native-*) ;;
            *) set -- "$@" "$word" ;;
        esac
    done
esac
)";

/// gcc-14 has g++-14 beside it, and cc has c++.
QString cxxDriverBeside(const QString& driver) {
    const QFileInfo file(driver);
    QString name = file.fileName();
    name.replace(QRegularExpression(R"(gcc(?=(-[\d.]+)?$))"), "g++")
        .replace(QRegularExpression("cc$"), "c++");
    return file.path() + '/' + name;
}

/// Its files name the original folder, so building in a copy would build, or clean, the original.
bool isConfiguredBuildTree(const QString& folder) {
    return QFile::exists(folder + "/CMakeCache.txt") || QFile::exists(folder + "/meson-private");
}

/// They hold code that the program runs, so they are part of the variant.
QStringList librariesMadeSince(const QString& tree, const QDateTime& started) {
    QStringList libraries;
    QDirIterator files(tree, {"*.so", "*.so.[0-9]*"}, QDir::Files | QDir::NoSymLinks | QDir::Hidden,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        QFile contents(file.filePath());
        if (file.lastModified() >= started && contents.open(QIODevice::ReadOnly) &&
            contents.read(4) == "\177ELF") {
            libraries.append(file.filePath());
        }
    }
    libraries.sort();
    return libraries;
}

class CommandBuilder : public VariantBuilder {
public:
    CommandBuilder(const BuildRecipe& recipe, Toolchain toolchain, JobContext& job)
        : VariantBuilder(recipe, job), toolchain_(std::move(toolchain)) {}

    [[nodiscard]] bool buildsSideBySide() const override { return false; }
    [[nodiscard]] Stage stage() const override { return {stageLink(), '/' + recipe().binary}; }
    [[nodiscard]] std::vector<Compiler> compilers() const override { return {toolchain_.compiler}; }

private:
    Outcome<> make(const VariantSpec& spec, const QDir& side, BuiltVariant& variant) override {
        const Program& program = recipe().program;
        const QString tree = stageLink();
        QFile::remove(tree);
        const QStringList skipped{program.workspace().directory(),
                                  QDir::cleanPath(program.home() + '/' + recipe().binary)};
        const auto skips = [&skipped](const QString& path) {
            // An old object would stand in for the compile that the variant is about.
            static const QRegularExpression leftOver(R"((/\.git|/\.gcc-ai|\.o|\.lo|\.gch)$)");
            return path.contains(leftOver) || skipped.contains(path) || isConfiguredBuildTree(path);
        };
        const QDateTime started = QFileInfo(side.path()).lastModified();
        Outcome<> done = copyTree(program.home(), tree, skips, job());
        if (done) {
            const Outcome<QStringList> flags = flagsFor(spec, toolchain_, side, "build");
            done = flags ? writeWrappers(program.flags + *flags) : flags.problem();
        }
        if (done) {
            done = runCommand(tree, variant);
        }
        QDir().rename(tree, variant.directory);
        if (!done) {
            return done;
        }
        if (spec.loadsPlugin && spec.reportsGates &&
            QFileInfo(side.filePath("build.jsonl")).size() == 0) {
            return failure("The build command compiled nothing through $CC, $CXX, gcc or g++. It "
                           "must rebuild everything, as make -B does.");
        }
        if (spec.listsPasses) {
            variant.sourceDigests = digestsOfSources();
        }
        if (recipe().binary.isEmpty()) {
            return Done{};
        }
        const QFileInfo binary(variant.directory + '/' + recipe().binary);
        variant.files = QStringList{QDir::cleanPath(binary.filePath())} +
                        librariesMadeSince(variant.directory, started);
        variant.files.removeDuplicates();
        variant.isProgram = binary.isExecutable();
        return binary.isFile() ? Outcome<>(Done{})
                               : failure("The build command did not make " + recipe().binary + '.');
    }

    /// They keep one path for all variants, since a build may record its compiler.
    [[nodiscard]] QString wrapperFolder() const { return stageLink() + "-compilers"; }

    Outcome<> writeWrappers(const QStringList& flags) const {
        for (const QString name : {"gcc", "cc", "g++", "c++"}) {
            const QString& driver = toolchain_.compiler.path;
            const QString script =
                QString("#!/bin/sh\n%1PATH=%2 exec %3 \"$@\" %4\n")
                    .arg(dropOwnPluginFlags, joinWords({qEnvironmentVariable("PATH")}),
                         joinWords({name.endsWith("++") ? cxxDriverBeside(driver) : driver}),
                         joinWords(flags));
            const QString path = wrapperFolder() + '/' + name;
            if (Outcome<> written = writeCacheFile(path, script.toUtf8()); !written) {
                return written;
            }
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
        return Done{};
    }

    Outcome<> runCommand(const QString& tree, BuiltVariant& variant) {
        ProcessSpec spec{.program = "/bin/sh",
                         .arguments = {"-c", recipe().command},
                         .directory = tree,
                         .environment = observedCompilerEnvironment()};
        spec.environment.insert({{"CC", wrapperFolder() + "/gcc"},
                                 {"CXX", wrapperFolder() + "/g++"},
                                 {"PATH", wrapperFolder() + ':' + qEnvironmentVariable("PATH")}});
        const Outcome<ProcessResult> result = runStep(spec, variant);
        if (!result) {
            return result.problem();
        }
        if (!result->succeeded()) {
            return failure(
                QString("The build command %1:\n%2")
                    .arg(result->describeEnding(), result->errors.right(1500).trimmed()));
        }
        return Done{};
    }

    [[nodiscard]] QMap<QString, QString> digestsOfSources() const {
        QStringList sources;
        for (QDirIterator files(recipe().program.home(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (isSourceOrHeader(files.next())) {
                sources.append(files.filePath());
            }
        }
        return digestsOf(sources);
    }

    Toolchain toolchain_;
};

} // namespace

Outcome<std::unique_ptr<VariantBuilder>> createCommandBuilder(const BuildRecipe& recipe,
                                                              Linking linking, JobContext& job) {
    const bool leavesTree =
        QDir::isAbsolutePath(recipe.binary) || QDir::cleanPath(recipe.binary).startsWith("../");
    if (leavesTree || (recipe.binary.isEmpty() && linking != Linking::OnlyForLto)) {
        return failure("With --build-cmd, give --binary: the path of what it makes, from the "
                       "project's folder.");
    }
    if (!QFile::exists(recipe.program.anchor())) {
        return failure(recipe.program.anchor() + " does not exist.");
    }
    if (isConfiguredBuildTree(recipe.program.home())) {
        return failure(recipe.program.home() +
                       " is a configured build tree, which cannot be built in a copy. Open the "
                       "sources, and configure in the command: cmake -B out && cmake --build out");
    }
    const QString& compiler = recipe.program.compiler;
    Outcome<Toolchain> toolchain =
        prepareToolchain(compiler.isEmpty() ? defaultCompiler : compiler, job);
    if (!toolchain) {
        return toolchain.problem();
    }
    return {std::make_unique<CommandBuilder>(recipe, std::move(*toolchain), job)};
}

} // namespace gccai
