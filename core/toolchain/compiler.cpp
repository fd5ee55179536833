#include "core/toolchain/compiler.h"

#include "core/files/file_io.h"
#include "core/files/json.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>

namespace gccai {

NLOHMANN_JSON_SERIALIZE_ENUM(Compiler::Family, {{Compiler::Family::Other, "other"},
                                                {Compiler::Family::Gcc, "gcc"},
                                                {Compiler::Family::Clang, "clang"}})

namespace {

constexpr int oldestSupportedGcc = 12;

Outcome<ProcessResult> ask(const QString& driver, const QString& option, JobContext& job) {
    return job.run({.program = driver,
                    .arguments = {option},
                    .environment = observedCompilerEnvironment(),
                    .timeLimit = std::chrono::seconds(30),
                    .outputLimit = mebibyte});
}

QString firstCapture(const QString& pattern, const QString& text) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

/// Reads the answer to `-v`. Clang's mentions GCC too, so it is looked for first.
void readBanner(const QString& banner, Compiler& compiler) {
    compiler.target = firstCapture(R"(^Target: (\S+))", banner);
    if (const QString clang = firstCapture(R"(clang version (\S+))", banner); !clang.isEmpty()) {
        compiler.family = Compiler::Family::Clang;
        compiler.version = clang;
    } else if (const QString gcc = firstCapture(R"(^gcc version (\S+))", banner); !gcc.isEmpty()) {
        compiler.family = Compiler::Family::Gcc;
        compiler.version = gcc;
    }
}

QString pluginHeaderPackage(const Compiler& compiler) {
    QString package = QString("gcc-%1-plugin-dev").arg(compiler.majorVersion());
    const QString processor = QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64");
    if (!compiler.target.isEmpty() && !compiler.target.startsWith(processor)) {
        package += '-' + QString(compiler.target).replace('_', '-');
    }
    return package;
}

} // namespace

bool Compiler::hasPluginHeaders() const {
    return !pluginDirectory.isEmpty() && QFile::exists(pluginDirectory + "/include/gcc-plugin.h");
}

QString Compiler::prefix() const {
    // The plugin folder is PREFIX/lib/gcc/TARGET/VERSION/plugin.
    return QDir::cleanPath(pluginDirectory + "/../../../../..");
}

bool Compiler::ownsHeader(const QString& header) const {
    const QString root = prefix();
    return header.startsWith("/usr/include/") || header.startsWith(root + "/include/") ||
           header.startsWith(root + "/lib/gcc") || header.startsWith(root + '/' + target + '/');
}

QString Compiler::describe() const {
    if (family == Family::Other) {
        return path;
    }
    return QString("%1 %2 (%3)").arg(family == Family::Gcc ? "GCC" : "Clang", version, path);
}

Outcome<Compiler> identifyCompiler(const QString& name, JobContext& job, const QString& base) {
    Compiler compiler;
    compiler.path = name.contains('/') ? QDir(base).absoluteFilePath(name)
                                       : QStandardPaths::findExecutable(name);
    const QFileInfo driver(compiler.path);
    if (!driver.isFile()) {
        return failure(QString("The compiler %1 was not found. Choose another; "
                               "gcc-ai doctor lists those on this machine.")
                           .arg(name));
    }
    const Outcome<ProcessResult> banner = ask(compiler.path, "-v", job);
    if (!banner) {
        return banner.problem();
    }
    readBanner(QString::fromUtf8(banner->errors), compiler);
    compiler.identity = sha256(banner->errors + QByteArray::number(driver.size()) + ' ' +
                               QByteArray::number(driver.lastModified().toMSecsSinceEpoch()));
    if (compiler.family == Compiler::Family::Gcc) {
        const Outcome<ProcessResult> answer = ask(compiler.path, "-print-file-name=plugin", job);
        if (!answer) {
            return answer.problem();
        }
        // GCC echoes the bare name when it has no such folder.
        const QString directory = QFile::decodeName(answer->output.trimmed());
        compiler.pluginDirectory = directory.contains('/') ? resolvePath(directory) : QString();
    }
    return compiler;
}

Outcome<> checkPluginSupport(const Compiler& compiler) {
    if (compiler.family == Compiler::Family::Clang) {
        return failure(QString("%1 is Clang %2, which cannot load GCC plugins. Choose a GCC.")
                           .arg(compiler.path, compiler.version));
    }
    if (compiler.family == Compiler::Family::Other) {
        return failure(
            QString("%1 is not GCC: it reports no GCC version for -v.").arg(compiler.path));
    }
    if (compiler.majorVersion() < oldestSupportedGcc) {
        return failure(QString("%1 is too old: the plugin needs GCC %2 or later.")
                           .arg(compiler.describe(), QString::number(oldestSupportedGcc)));
    }
    if (!compiler.hasPluginHeaders()) {
        return failure(QString("%1 has no plugin headers. On Debian: sudo apt install %2")
                           .arg(compiler.describe(), pluginHeaderPackage(compiler)));
    }
    return Done{};
}

QMap<QString, QString> observedCompilerEnvironment() {
    return {{"LC_ALL", "C.UTF-8"}, {"LANGUAGE", "C"}, {"CCACHE_DISABLE", "1"}};
}

void to_json(Json& json, const Compiler& compiler) {
    json = {{"path", compiler.path},
            {"family", compiler.family},
            {"version", compiler.version},
            {"target", compiler.target},
            {"plugin_directory", compiler.pluginDirectory},
            {"identity", compiler.identity}};
}

void from_json(const Json& json, Compiler& compiler) {
    json.at("path").get_to(compiler.path);
    json.at("family").get_to(compiler.family);
    json.at("version").get_to(compiler.version);
    json.at("target").get_to(compiler.target);
    json.at("plugin_directory").get_to(compiler.pluginDirectory);
    json.at("identity").get_to(compiler.identity);
}

} // namespace gccai
