#include "core/files/file_io.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class SystemHeadersTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheJobsLayerIncludesThem() {
        QStringList files;
        for (const char* folder : {"app", "bootstrap", "core", "native/jobs", "native/python",
                                   "plugin/policy", "plugin/schema", "views"}) {
            files += filesWithSystemHeaders(folder);
        }
        QVERIFY(files.contains("core/jobs/spawn.cpp"));
        // The runtimes are C for the user's programs, and have headers of their own.
        const QRegularExpression allowed("^core/jobs/|^native/python/\\w*runtime/");
        files.removeIf([&allowed](const QString& file) { return file.contains(allowed); });
        QCOMPARE(files.join(' '), "");
    }

private:
    static QStringList filesWithSystemHeaders(const QString& folder) {
        static const QRegularExpression include(
            "#\\s*include\\s*<((sys|linux|asm|net|netinet|arpa)/|csignal>|(dirent|dlfcn|fcntl|grp|"
            "netdb|poll|pthread|pty|pwd|sched|signal|spawn|termios|unistd|utime)\\.h>)");
        QStringList found;
        QDirIterator files(GCC_AI_SOURCE_DIR "/" + folder, {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            if (QString(require(readFile(files.next()))).contains(include)) {
                found << displayPath(files.filePath(), GCC_AI_SOURCE_DIR);
            }
        }
        return found;
    }
};

REGISTER_TEST(SystemHeadersTest)

} // namespace gccai::test

#include "system_headers_test.moc"
