#include "tests/support/walk.h"

#include "tests/support/walk_moves.h"
#include "tests/support/window_controls.h"
#include "tests/support/window_driver.h"
#include "views/shell/mode.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

#include <condition_variable>

namespace gccai::test {
namespace {

constexpr int mostActionsInOneWindow = 500;
constexpr std::chrono::minutes longestSilence{5};

/// Collects Qt's warnings of misuse, from any thread, and prints all.
class MisuseLog {
public:
    MisuseLog() : former_(qInstallMessageHandler(take)) {}
    ~MisuseLog() { qInstallMessageHandler(former_); }

    [[nodiscard]] static QStringList misuses() {
        const std::scoped_lock lock(mutex);
        return found;
    }

private:
    static void take(QtMsgType type, const QMessageLogContext& context, const QString& message) {
        static const QRegularExpression misuse(
            "[Tt]hread|[Aa]mbiguous|[Rr]ecursive|modeltest|QObject|QAbstractItem|QItemSelection|"
            "QPaint|QBackingStore|QWidget::|Layout|QString::arg|QCP");
        const QString line = context.category + (": " + message);
        std::printf("      %s\n", qUtf8Printable(line));
        std::fflush(stdout);
        if (type >= QtWarningMsg && line.contains(misuse)) {
            const std::scoped_lock lock(mutex);
            found.append(line);
        }
    }

    static inline std::mutex mutex;
    static inline QStringList found;
    QtMessageHandler former_;
};

void watchForHangs(const std::stop_token& stop, const std::atomic<int>& ticks) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    for (int seen = -1; !stop.stop_requested();) {
        if (std::exchange(seen, ticks) == ticks) {
            qFatal("The window hangs");
        }
        std::condition_variable_any().wait_for(lock, stop, longestSilence, [] { return false; });
    }
}

QWidget* blockingSurface() {
    QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? popup : QApplication::activeModalWidget();
}

/// The life of one window. Actions come from a timer, so that they go on inside a dialog's loop.
class WalkLeg {
public:
    WalkLeg(WalkGround& ground, WalkReport& report, std::atomic<int>& ticks)
        : ground_(ground), report_(report), ticks_(ticks) {
        QObject::connect(&user_.session().jobs(), &JobRunner::finished, &loop_,
                         [this](JobId, const JobInfo& info, const std::optional<Problem>& problem) {
                             noteJob(info, problem);
                         });
        for (auto* model : user_.window().findChildren<QAbstractItemModel*>()) {
            if (QByteArray(model->metaObject()->className()).startsWith("gccai")) {
                new QAbstractItemModelTester(
                    model, QAbstractItemModelTester::FailureReportingMode::Warning, model);
            }
        }
    }

    void walk(unsigned seed, int first, int end, std::chrono::milliseconds patience) {
        patience_ = patience;
        seed_ = seed;
        next_ = first;
        end_ = end;
        baseLevel_ = QThread::currentThread()->loopLevel() + 1;
        scheduleTick();
        loop_.exec();
    }

private:
    void scheduleTick() {
        QTimer::singleShot(std::chrono::milliseconds(10), &loop_, [this] { tick(); });
    }

    void tick() {
        scheduleTick();
        // An action is interrupted only by the loop of a dialog or a menu that is still open.
        const int level = QThread::currentThread()->loopLevel();
        if (level <= actingLevel_ || (level > baseLevel_ && blockingSurface() == nullptr)) {
            return;
        }
        ++ticks_;
        const QScopedValueRollback acting(actingLevel_, level);
        if (next_ < end_) {
            act();
        } else if (QWidget* surface = blockingSurface()) {
            surface->close();
        } else {
            loop_.quit();
        }
    }

    void act() {
        if (!rest_.hasExpired() && !user_.session().jobs().isIdle()) {
            return;
        }
        rest_ = {};
        user_.window().show(); // After Quit.
        RandomText random((seed_ * 1'000'003 + next_) * 101 + misses_);
        QWidget& surface = chooseSurface(random);
        if (!surface.isActiveWindow() && !std::exchange(wasActivated_, true)) {
            return surface.activateWindow();
        }
        wasActivated_ = false;
        ++misses_;
        WalkStep step{user_.window(),
                      surface,
                      ground_,
                      random,
                      rest_,
                      patience_,
                      [this](const QString& kind, const QString& detail) { note(kind, detail); }};
        makeRandomMove(step);
    }

    QWidget& chooseSurface(RandomText& random) {
        if (QWidget* surface = blockingSurface()) {
            return *surface;
        }
        QList<QWidget*> others = user_.window().findChildren<QWidget*>();
        others.removeIf([](const QWidget* widget) {
            return !widget->isWindow() || !widget->isVisible() ||
                   widget->windowType() == Qt::ToolTip;
        });
        return others.isEmpty() || random.below(2) == 0 ? user_.window() : *anyOf(others, random);
    }

    void note(const QString& kind, const QString& detail) {
        const Mode* mode = usable<Mode>(user_.window()).value(0);
        const QString place = mode != nullptr ? mode->name() : "none";
        misses_ = 0;
        ++report_.actions[kind];
        ++report_.actionsInMode[place];
        std::printf("%5d %-9s %s: %s\n", ++next_, qUtf8Printable(place), qUtf8Printable(kind),
                    qUtf8Printable(detail.simplified()));
        std::fflush(stdout);
    }

    void noteJob(const JobInfo& info, const std::optional<Problem>& problem) {
        const QString title = info.title.isEmpty() ? "unlisted" : info.title;
        const QString ending = !problem ? "done" : (problem->cancelled ? "cancelled" : "failed");
        ++report_.jobs[title.section(' ', 0, 0) + ' ' + ending];
        if (ending == "failed") {
            std::printf("      %s: %s\n", qUtf8Printable(title),
                        qUtf8Printable(problem->message.left(120).simplified()));
        }
    }

    WalkGround& ground_;
    WalkReport& report_;
    std::atomic<int>& ticks_;
    WindowDriver user_;
    QEventLoop loop_;
    QDeadlineTimer rest_;
    std::chrono::milliseconds patience_{};
    unsigned seed_ = 0;
    int next_ = 0;
    int end_ = 0;
    int misses_ = 0; ///< Moves since the last action that found no control.
    int baseLevel_ = 0;
    int actingLevel_ = 0;
    bool wasActivated_ = false;
};

/// The first compile also builds the plugin, and the walk's cancels would never let that end.
void compileOnce(const QString& project) {
    WindowDriver user;
    user.open(project);
    if (user.session().inspection().result().functions().empty()) {
        qFatal("The walk's project does not compile. %s", qUtf8Printable(user.banners()));
    }
}

QString describeCounts(const QMap<QString, int>& counts) {
    QStringList parts;
    for (const auto [name, count] : counts.asKeyValueRange()) {
        parts.append(name + ' ' + QString::number(count));
    }
    return parts.join(", ");
}

} // namespace

QString WalkReport::describe() const {
    return QString("Actions: %1\nIn modes: %2\nJobs: %3")
        .arg(describeCounts(actions), describeCounts(actionsInMode), describeCounts(jobs));
}

WalkReport walkThroughWindow(unsigned seed, int actions) {
    QApplication::setQuitOnLastWindowClosed(false);
    const MisuseLog log;
    WalkGround ground;
    compileOnce(ground.soundProject());
    WalkReport report;
    std::atomic<int> ticks = 0;
    const std::jthread watchdog(watchForHangs, std::cref(ticks));
    // A longer walk waits longer for a job, and so sees the results of slower ones.
    const std::chrono::milliseconds patience(std::clamp(actions, 700, 5000));
    for (int first = 0; first < actions; first += mostActionsInOneWindow) {
        WalkLeg(ground, report, ticks)
            .walk(seed, first, std::min(actions, first + mostActionsInOneWindow), patience);
    }
    report.misuses = MisuseLog::misuses();
    return report;
}

} // namespace gccai::test
