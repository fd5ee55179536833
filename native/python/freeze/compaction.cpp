#include "native/python/freeze/compaction.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace gccai::freeze {
namespace {

class Compactor {
public:
    Compactor(Contents& contents, const Runtime& runtime)
        : contents_(contents), runtime_(runtime), site_(runtime.sitePlace() + '/') {}

    void run(const std::vector<Want>& wants) {
        findTestFolders();
        for (const QString& place : contents_.keys()) {
            sort(place);
        }
        for (const Want& want : wants) {
            keepImported(want.import.deepestName());
            keepWholeIfTests(want.import.deepestName());
        }
        while (!unscanned_.isEmpty()) {
            const QString place = unscanned_.takeLast();
            const Outcome<QByteArray> source =
                place.endsWith(".py") ? contents_[place].read() : QByteArray();
            for (const ImportLine& import : importLinesOf(source ? *source : "", pathOf(place))) {
                keepImported(import.deepestName());
            }
        }
        for (const QString& place : doomed_) {
            contents_.remove(place);
        }
    }

private:
    /// From the folder that Python searches.
    [[nodiscard]] QString pathOf(const QString& place) const {
        for (const QString& folder : {site_, runtime_.extensionPlace() + '/',
                                      runtime_.libraryPlace + '/', QString("program/")}) {
            if (place.startsWith(folder)) {
                return place.mid(folder.size());
            }
        }
        return {};
    }

    /// A folder named "test" may be part of a library's interface, as django.test is. So it must
    /// hold tests too.
    void findTestFolders() {
        static const QRegularExpression testFile(
            "^((?:[^/]+/)*?tests?)/(?:[^/]+/)*(?:test_[^/]*|[^/]*_test)\\.py$");
        for (const QString& place : contents_.keys()) {
            if (place.startsWith(site_)) {
                testFolders_.insert(testFile.match(pathOf(place)).captured(1));
            }
        }
    }

    [[nodiscard]] bool isTest(const QString& path) const {
        for (qsizetype end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
            if (testFolders_.contains(path.left(end))) {
                return true;
            }
        }
        return path.endsWith("/conftest.py");
    }

    [[nodiscard]] bool isForBuilding(const QString& place) const {
        static const QRegularExpression buildFile(
            "\\.(h|hh|hpp|hxx|c|cc|cpp|cxx|f|f90|pyf|pyx|pxd|pxi|pyi|a|lib|pdb|pc|cmake)$|"
            "/py\\.typed$|^python/include/");
        static const QRegularExpression metadata("\\.(dist|egg)-info/");
        // With lazy_loader, a package reads its stub to learn what it holds.
        if (place.endsWith("/__init__.pyi")) {
            const Outcome<QByteArray> source = contents_.value(place.chopped(1)).read();
            return source && !source->contains("attach_stub");
        }
        return place.contains(buildFile) && !place.contains(metadata);
    }

    void sort(const QString& place) {
        static const QRegularExpression toolsAndTests(
            "^(_?tkinter|distutils|ensurepip|idlelib|lib2to3|nis|pydoc_data|turtle|turtledemo|venv|"
            "_test\\w+|_ctypes_test|_xxtestfuzz|xx\\w+)$");
        const QString path = pathOf(place);
        const QString top = path.section('/', 0, 0).section('.', 0, 0);
        const bool isOwn = place.startsWith("program/");
        const bool isInSite = place.startsWith(site_);
        if (!isOwn && !isInSite && top.contains(toolsAndTests)) {
            doom(place, top);
        } else if (isInSite && isTest(path)) {
            doom(place, moduleOfFile(path));
        } else if (!isOwn && isForBuilding(place)) {
            doom(place, {});
        } else if (isOwn || isInSite) {
            unscanned_ << place;
        }
    }

    /// An import of `module` saves it.
    void doom(const QString& place, const QString& module) {
        doomed_.insert(place);
        if (!module.isEmpty()) {
            savedByImportOf_[module] << place;
        }
    }

    void keepImported(const QString& module) {
        for (qsizetype parts = 0; parts <= module.count('.'); ++parts) {
            for (const QString& place : savedByImportOf_.take(module.section('.', 0, parts))) {
                keep(place);
            }
        }
        if (isWithinModule(module, "venv")) {
            keepImported("ensurepip"); // It runs that as a command.
        }
    }

    /// A program that imports a library's tests means to run them, with their data.
    void keepWholeIfTests(const QString& module) {
        for (const QString& folder : testFolders_) {
            if (isWithinModule(module, QString(folder).replace('/', '.'))) {
                for (const QString& place : contents_.keys().filter(site_ + folder + '/')) {
                    keep(place);
                }
            }
        }
    }

    void keep(const QString& place) {
        if (doomed_.remove(place)) {
            unscanned_ << place;
        }
    }

    Contents& contents_;
    const Runtime& runtime_;
    QString site_;
    QSet<QString> testFolders_;
    QSet<QString> doomed_;
    QHash<QString, QStringList> savedByImportOf_;
    QStringList unscanned_;
};

} // namespace

void compact(Contents& contents, const Runtime& runtime, const std::vector<Want>& wants) {
    Compactor(contents, runtime).run(wants);
}

} // namespace gccai::freeze
