#include "native/python/freeze/selection.h"

#include "core/files/file_io.h"
#include "core/files/json.h"
#include "native/python/freeze/resolver.h"
#include "native/python/interpreter/interpreter.h"

#include <QDir>
#include <QSet>

namespace gccai::freeze {
namespace {

/// One pass over all that is wanted. It is repeated while the resolver learns of new conditions.
class Selector {
public:
    Selector(const FreezeRequest& request, const Runtime& runtime, Catalogue& catalogue,
             VersionConditions& learned, JobContext& job)
        : request_(request), runtime_(runtime), catalogue_(catalogue), job_(job),
          resolver_(request, runtime, catalogue, learned, selection_) {}

    Selection select(const std::vector<Want>& wants) {
        takeNamedWheels();
        for (const QString& requirement : request_.distributions) {
            resolver_.require(requirement, nullptr);
        }
        pending_ = {wants.begin(), wants.end()};
        do {
            while (!pending_.isEmpty() && !job_.stopRequested()) {
                satisfy(pending_.takeFirst());
            }
            resolver_.followRequirements();
            wantEditableModules();
        } while (!pending_.isEmpty() && !job_.stopRequested());
        noteUselessWheels();
        selection_.notes.removeDuplicates();
        return selection_;
    }

private:
    void takeNamedWheels() {
        for (const Distribution* wheel : catalogue_.namedWheels()) {
            const QString name = QFileInfo(wheel->wheel).fileName();
            if (!wheel->misfit.isEmpty()) {
                selection_.obstacles.push_back({{.message = wheel->misfit}});
            } else if (resolver_.hasTaken(*wheel)) {
                selection_.obstacles.push_back(
                    {{.message = name + " is the second wheel of " + wheel->name + ". Name one."}});
            } else {
                resolver_.take(*wheel, "it was named");
            }
        }
    }

    void satisfy(const Want& want) {
        const QString& module = want.import.module;
        const QString top = module.section('.', 0, 0);
        if (runtime_.hasModule(top) || (top == "test" && !runtime_.testFolder.isEmpty())) {
            return;
        }
        Candidates refused;
        if ((isShadowed(top) && takeLocated(top, want.reason)) || takeOwners(want, refused) ||
            (refused.isEmpty() && takeLocated(top, want.reason)) ||
            takeAmong(catalogue_.withRedirectedModule(top), want.reason, refused)) {
            return;
        }
        if (refused.isEmpty()) {
            refused = catalogue_.withName(normalisedName(top));
        }
        const QString misfits = misfitsOf(refused);
        if (want.need == Want::Need::Possible) {
            selection_.notes << QString(want.reason).replace(" imports ", " may import ") +
                                    ", which the bundle lacks." + misfits;
        } else if (want.need == Want::Need::Certain && !reported_.contains(want.reason)) {
            reported_.insert(want.reason);
            selection_.obstacles.push_back({want.place, module});
            selection_.obstacles.back().diagnostic.message =
                QString("There is no module %1 for the bundle.").arg(module) +
                (misfits.isEmpty() ? adviceOnMissing() : misfits);
        }
    }

    [[nodiscard]] QString adviceOnMissing() const {
        return runtime_.askedInterpreter.isEmpty()
                   ? QString(" Give its wheel for %1, or do without it by --exclude.")
                         .arg(runtime_.target)
                   : QString(" Install it for %1, give its wheel, or do without it by --exclude.")
                         .arg(runtime_.askedInterpreter);
    }

    /// Whether Python finds it, as on PYTHONPATH, before the installed distribution that has it.
    bool isShadowed(const QString& top) {
        const Distribution* owner = catalogue_.withModule(top).value(0);
        if (owner == nullptr || !owner->wheel.isEmpty()) {
            return false;
        }
        const QFileInfo first(locateByName(top).value(0));
        return first.path() != owner->siteFolder &&
               (first.isFile() || QFileInfo::exists(first.filePath() + "/__init__.py"));
    }

    /// A package and its parts may come from different distributions, or be a mere namespace.
    bool takeOwners(const Want& want, Candidates& refused) {
        bool isFound = false;
        for (QString name = want.import.deepestName(); !name.isEmpty();
             name = name.contains('.') ? name.section('.', 0, -2) : QString()) {
            isFound = takeAmong(catalogue_.withModule(name), want.reason, refused) || isFound;
        }
        for (const QString& package : {want.import.deepestName(), want.import.module}) {
            if (!isFound && refused.isEmpty()) {
                for (const Distribution* part : catalogue_.withPartOf(package)) {
                    isFound = takeAmong({part}, want.reason, refused) || isFound;
                }
            }
        }
        return isFound;
    }

    /// One of them is enough.
    bool takeAmong(const Candidates& owners, const QString& reason, Candidates& refused) {
        const auto isTaken = [this](const Distribution* each) { return resolver_.hasTaken(*each); };
        if (std::ranges::any_of(owners, isTaken)) {
            return true;
        }
        for (const Distribution* owner : owners) {
            if (owner->misfit.isEmpty()) {
                return resolver_.takeBest(normalisedName(owner->name), reason) != nullptr;
            }
            refused << owner;
        }
        return false;
    }

    /// Only the interpreter knows what its .pth files and import hooks lead to.
    bool takeLocated(const QString& top, const QString& reason) {
        if (!located_.contains(top)) {
            const QStringList paths = locate(top);
            located_.insert(top, !paths.isEmpty());
            for (const QString& path : paths) {
                const Distribution* owner = catalogue_.withPath(path).value(0);
                if (owner != nullptr) {
                    resolver_.take(*owner, reason);
                }
                if (owner == nullptr || !owner->projectFolder.isEmpty()) {
                    takeLoose(top, path);
                }
            }
        }
        return located_[top];
    }

    QStringList locate(const QString& top) {
        if (runtime_.askedInterpreter.isEmpty()) {
            return locateByName(top);
        }
        const Outcome<QByteArray> answer = runCarriedScript(
            ":/python/freeze/locate_module.py",
            {.program = runtime_.askedInterpreter, .arguments = {"-B"}, .input = top.toUtf8()},
            job_);
        const Outcome<QStringList> paths =
            answer ? decodeText<QStringList>(answer->trimmed().split('\n').last())
                   : answer.problem();
        return paths ? *paths : QStringList();
    }

    [[nodiscard]] QStringList locateByName(const QString& top) const {
        for (const QString& folder : runtime_.siteFolders) {
            for (const QFileInfo& entry : QDir(folder).entryInfoList({top, top + ".*"})) {
                if (entry.fileName() == top || moduleOfFile(entry.fileName()) == top) {
                    return {entry.filePath()};
                }
            }
        }
        return {};
    }

    /// It has no metadata to say what it needs, so its imports are followed.
    void takeLoose(const QString& top, const QString& path) {
        const QFileInfo entry(path);
        const QString name = entry.isDir() ? top : top + '.' + entry.completeSuffix();
        selection_.looseModules.insert(name, path);
        Contents files;
        std::ignore = addTree(files, name, path, isHiddenPath); // Copying will report it.
        for (auto file = files.begin(); file != files.end(); ++file) {
            const bool isTest = file.key().contains("/tests/") || file.key().contains("/test_");
            const Outcome<QByteArray> source =
                file.key().endsWith(".py") && !isTest ? file->read() : QByteArray();
            for (const ImportLine& import : importLinesOf(source ? *source : "", file.key())) {
                if (!isWithinModule(import.module, top) && !isExcluded(import.module, request_)) {
                    pending_.append(
                        {import, Want::Need::Guessed, top + " imports " + import.module});
                }
            }
        }
    }

    /// An editable install that is required, and not imported, lists no modules.
    void wantEditableModules() {
        for (; examined_ < selection_.distributions.size(); ++examined_) {
            const Distribution& distribution = selection_.distributions[examined_].distribution;
            if (distribution.projectFolder.isEmpty()) {
                continue;
            }
            const Outcome<QByteArray> names = readFile(
                distribution.siteFolder + '/' + distribution.metadataFolder + "/top_level.txt");
            const QString usualName = normalisedName(distribution.name).replace('-', '_');
            for (const QString& name :
                 (names ? QString(*names) : usualName).simplified().split(' ')) {
                pending_.append({{name}, Want::Need::Guessed, distribution.name + " has it"});
            }
        }
    }

    void noteUselessWheels() {
        for (const Distribution* wheel : catalogue_.folderWheels()) {
            const auto fitsInstead = [wheel](const Distribution* other) {
                return other->misfit.isEmpty() &&
                       normalisedName(other->name) == normalisedName(wheel->name);
            };
            if (std::ranges::none_of(catalogue_.folderWheels(), fitsInstead)) {
                selection_.notes << wheel->misfit;
            }
        }
    }

    const FreezeRequest& request_;
    const Runtime& runtime_;
    Catalogue& catalogue_;
    JobContext& job_;
    Selection selection_;
    Resolver resolver_;
    QList<Want> pending_;
    QMap<QString, bool> located_;
    QSet<QString> reported_;
    std::size_t examined_ = 0; ///< How many of the chosen `wantEditableModules` has seen.
};

} // namespace

Selection selectDistributions(const FreezeRequest& request, const Runtime& runtime,
                              const std::vector<Want>& wants, JobContext& job) {
    Catalogue catalogue(request, runtime, job);
    VersionConditions learned;
    Selection selection;
    // It ends, since conditions are only added, and the catalogue holds only so many.
    for (bool hasLearned = true; hasLearned;) {
        const VersionConditions before = learned;
        selection = Selector(request, runtime, catalogue, learned, job).select(wants);
        hasLearned = learned != before;
    }
    std::ranges::stable_sort(selection.distributions, {}, [&](const ChosenDistribution& chosen) {
        return runtime.siteFolders.indexOf(chosen.distribution.siteFolder);
    });
    return selection;
}

} // namespace gccai::freeze
