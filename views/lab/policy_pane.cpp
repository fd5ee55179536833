#include "views/lab/policy_pane.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/policy/policy_completion.h"
#include "core/policy/policy_diagnostics.h"
#include "views/common/banner.h"
#include "views/common/code_editor.h"
#include "views/common/file_editor.h"
#include "views/common/widget_kit.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QSplitter>

#include <span>

namespace gccai {
namespace {

constexpr int matchRole = Qt::UserRole;
constexpr std::size_t mostListedMatches = 5000;

constexpr auto draftText =
    "# A rule makes one decision for GCC, everywhere or where its conditions hold:\n"
    "#   disable_pass=evrp\n"
    "#   disable_pass=tree-ccp2 if max_loop_depth>=2 && function!=\"main\"\n"
    "#   option=-Os if loops==0\n\n";

} // namespace

PolicyPane::PolicyPane(Session& session, std::function<BuildRecipe()> recipe)
    : session_(session), recipe_(std::move(recipe)), matchLane_(session.jobs()),
      auditLane_(session.jobs()), title_(plainLabel()), banner_(new Banner),
      rules_(makeList({"Rule", "Matches", "Evaluated", "Fired"}, [this](QTreeWidgetItem* item) {
          if (item->parent() != nullptr) {
              session_.reveal(matched_.at(item->data(0, matchRole).toUInt()));
          }
      })) {
    rules_->setAccessibleName("Rules");
    rules_->setRootIsDecorated(true);
    rules_->header()->setStretchLastSection(false);
    rules_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rules_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* sides = new QSplitter;
    auto* editorSide = new QWidget;
    editorColumn_ = tightColumn(editorSide);
    sides->addWidget(editorSide);
    sides->addWidget(rules_);
    sides->setSizes({5500, 4500});
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(makeControls());
    column->addWidget(banner_);
    column->addWidget(sides, 1);

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(250));
    connect(&pause_, &QTimer::timeout, this, &PolicyPane::check);
    connect(&session.inspection(), &LiveInspection::changed, &pause_, qOverload<>(&QTimer::start));
}

QLayout* PolicyPane::makeControls() {
    QAction* open = makeAction(this, "Open…", [this] {
        const QString path = QFileDialog::getOpenFileName(this, "Open a policy");
        if (!path.isEmpty() && resolveEdits()) {
            openFile(path);
        }
    });
    QAction* auditAction = makeAction(this, "Audit", [this] { audit(); });
    auditAction->setToolTip(
        "Build under this policy, and count how often each rule is evaluated and fires");
    QAction* tryAction = makeAction(this, "Try as a candidate", [this] {
        if (save()) {
            emit tryRequested(file_->path());
        }
    });
    return controlRow({title_, buttonFor(open),
                       buttonFor(makeAction(this, "Save", [this] { save(); })),
                       buttonFor(makeAction(this, "Save as…", [this] { saveAs(); })),
                       buttonFor(auditAction), buttonFor(tryAction)},
                      title_);
}

void PolicyPane::setPasses(PassCatalog passes) {
    passes_ = std::move(passes);
    check();
}

void PolicyPane::openFile(const QString& path) {
    closeFile();
    file_ = new FileEditor(path, CodeEditor::Syntax::Policy);
    editorColumn_->addWidget(file_);
    const auto outdate = [this] {
        auditLane_.abandon();
        audit_.reset();
        pause_.start();
    };
    connect(file_, &FileEditor::reloaded, this, outdate);
    connect(&file_->editor(), &CodeEditor::textChanged, this, outdate);
    connect(&file_->editor(), &CodeEditor::modificationChanged, this, outdate);
    connect(&file_->editor(), &CodeEditor::completionWanted, this, &PolicyPane::complete);
    file_->editor().goToLine(file_->editor().lines());
    check();
}

void PolicyPane::closeFile() {
    matchLane_.abandon();
    auditLane_.abandon();
    audit_.reset();
    banner_->clear();
    rules_->clear();
    delete std::exchange(file_, nullptr);
}

bool PolicyPane::save() {
    return file_ != nullptr && (!file_->editor().isModified() || file_->save());
}

bool PolicyPane::resolveEdits() {
    if (file_ == nullptr || !file_->editor().isModified()) {
        return true;
    }
    const std::optional<bool> saves = askToSave(this, {file_->path()});
    return saves && (!*saves || save());
}

QString PolicyPane::commandLine() const {
    const BuildRecipe recipe = recipe_();
    return recipe.program.commandLine(
        "audit", recipe.options() << "--policy" << (file_ != nullptr ? file_->path() : ""));
}

void PolicyPane::showEvent(QShowEvent* /*event*/) {
    if (file_ != nullptr || !session_.hasProject()) {
        return check();
    }
    openDraft();
}

void PolicyPane::addRules(const QString& rules) {
    if (file_ == nullptr) {
        openDraft();
    }
    if (file_ != nullptr && !file_->editor().text().contains('\n' + rules)) {
        CodeEditor& editor = file_->editor();
        const QString lineEnd = editor.eolMode() == QsciScintilla::EolWindows ? "\r\n" : "\n";
        const bool endsLine = editor.lineLength(editor.lines() - 1) == 0;
        editor.insertAt((endsLine ? "" : lineEnd) + QString(rules).replace('\n', lineEnd),
                        editor.lines() - 1, editor.text(editor.lines() - 1).size());
        editor.goToLine(editor.lines());
    }
}

void PolicyPane::openDraft() {
    const Workspace workspace = session_.program().workspace();
    if (!QFile::exists(workspace.draftPolicyFile())) {
        const Outcome<> created = workspace.create();
        if (const Outcome<> written =
                created ? writeFile(workspace.draftPolicyFile(), draftText) : created;
            !written) {
            return banner_->say(Banner::Tone::Problem, written.problem().message);
        }
    }
    openFile(workspace.draftPolicyFile());
}

void PolicyPane::saveAs() {
    exportFile(this, "rules", {"policy", "txt"}, [this](const QString& path) {
        Outcome<> saved =
            saveTextBuffer(path, file_ != nullptr ? file_->editor().buffer() : TextBuffer());
        if (saved) {
            openFile(path);
        }
        return saved;
    });
}

void PolicyPane::complete() {
    CodeEditor& editor = file_->editor();
    const Completions found = completePolicyLine(editor.lineBeforeCursor(), passes_,
                                                 session_.inspection().result().functions());
    editor.offerCompletions(found.typed, found.words);
}

void PolicyPane::check() {
    if (file_ == nullptr || !isVisible()) {
        return;
    }
    CodeEditor& editor = file_->editor();
    if (editor.isListActive()) { // A new message would move the text from under the list.
        return pause_.start();
    }
    title_->setText(displayPath(file_->path(), session_.program().home()) +
                    (editor.isModified() ? "  ·  edited" : ""));
    const CheckedPolicy checked =
        checkPolicy(QString::fromUtf8(editor.buffer().bytes), passes_, recipe_().allowUnsafePasses);
    editor.showDiagnostics(diagnosticsOf(checked));
    const auto inspection = std::make_shared<const Inspection>(session_.inspection().result());
    matchLane_.start(
        {},
        [checked, inspection](JobContext& /*job*/) {
            return Outcome(functionsMatching(checked, inspection->functions()));
        },
        [this, checked, inspection](const Outcome<std::vector<FunctionRows>>& matches) {
            if (matches) {
                showRules(checked, *matches);
            }
        });
}

void PolicyPane::audit() {
    if (const Outcome<> trusted = session_.checkTrusted(); !trusted) {
        return banner_->say(Banner::Tone::Problem, trusted.problem().message);
    }
    if (!save()) {
        return;
    }
    banner_->clear();
    auditLane_.start(
        {.title = "Audit the policy", .command = commandLine()},
        [recipe = recipe_(),
         text = withModelsAnchored(file_->editor().buffer().bytes, file_->path()),
         name = file_->path()](JobContext& job) { return surveyGates(recipe, text, name, job); },
        [this](Outcome<GateReport> report) {
            if (!report) {
                return banner_->say(Banner::Tone::Problem, report.problem().message);
            }
            audit_ = std::move(*report);
            check();
        });
}

void PolicyPane::showRules(const CheckedPolicy& checked, const std::vector<FunctionRows>& matches) {
    rules_->clear();
    matched_.clear();
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const CheckedPolicy::Rule& rule = checked.rules[index];
        const QString text = QString::fromStdString(rule.rule.text);
        auto* item =
            new QTreeWidgetItem(rules_, {text, counted(std::ssize(matches[index]), "function")});
        item->setToolTip(0, plainToolTip(text + '\n' + rule.passes.join(' ')));
        if (audit_) {
            item->setText(2, QString::number(audit_->rules[rule.rule.line].evaluated));
            item->setText(3, QString::number(audit_->rules[rule.rule.line].fired));
        }
        for (const FunctionRecord* function :
             std::span(matches[index])
                 .first(std::min(matches[index].size(),
                                 std::max<std::size_t>(1, mostListedMatches / matches.size())))) {
            auto* child = new QTreeWidgetItem(item, {function->signature.left(200)});
            child->setData(0, matchRole, static_cast<uint>(matched_.size()));
            matched_.push_back(Selection::of(*function));
        }
        item->setExpanded(!rule.rule.conditions.empty() && item->childCount() <= 12);
    }
}

} // namespace gccai
