#include "plugin/capture/recorder.h"

#include "plugin/capture/assembly_tap.h"
#include "plugin/capture/followed_bodies.h"
#include "plugin/capture/pass_places.h"
#include "plugin/capture/remark_tap.h"
#include "plugin/capture/rtl_listing.h"
#include "plugin/capture/tree_listing.h"
#include "plugin/record.h"

namespace gccai::plugin {
namespace {

/// A pass whose result is not recorded yet.
struct RunningPass {
    const PassPlace* place = nullptr;
    FollowedBody* body = nullptr; ///< Null for a pass over the whole unit.
    bool appliesPlan = false;
    std::optional<RemarkTap> remarks;
    std::optional<AssemblyTap> assembly;
};

PassPlace frontEndStage(const char* name) {
    PassPlace place;
    place.info.dumpName = name;
    return place;
}

Listing listCode(function* fun) {
    const bool isCurrent = fun == cfun;
    if (!isCurrent) {
        push_cfun(fun);
    }
    Listing listing = (fun->curr_properties & PROP_rtl) != 0 ? listRtl(fun) : listGimple(fun);
    if (!isCurrent) {
        pop_cfun();
    }
    return listing;
}

/// GCC writes a function as "name/12".
bool mentions(const std::string& text, const std::string& name) {
    for (std::size_t place = text.find(name + '/'); place != std::string::npos;
         place = text.find(name + '/', place + 1)) {
        if (place == 0 || !ISIDNUM(text[place - 1])) {
            return true;
        }
    }
    return false;
}

/// A pass over the whole unit remarks on every function.
std::vector<Remark> remarksAbout(const FollowedBody& body, const RunningPass& pass) {
    std::vector<Remark> remarks =
        pass.remarks ? pass.remarks->remarks(body.file) : std::vector<Remark>();
    std::erase_if(remarks, [&](const Remark& remark) {
        return pass.body == nullptr && (remark.line < body.line || remark.line > body.endLine) &&
               !mentions(remark.text, body.nameInRemarks) && !mentions(remark.text, body.symbol);
    });
    return remarks;
}

class Recorder {
public:
    Recorder(const Options& options, TelemetryFile output)
        : output_(std::move(output)), bodies_(options.capture),
          stopsWhenDone_(options.stopsAfterCapture) {}

    void unitParsed() {
        places_ = placePasses();
        bodies_.findInUnit();
        for (FollowedBody& body : bodies_.all()) {
            recordStep(body, frontEndStage("tree-original"), store(listGeneric(body.code())));
        }
        flush();
    }

    void passStarts(const opt_pass* pass, bool appliesPlan) {
        // A pass that makes a new function may run other passes on it before it ends itself.
        if (running_ && running_->remarks && running_->remarks->passIsRunning()) {
            return;
        }
        recordFinishedPass();
        if (stopsWhenDone_ && symtab->state == EXPANSION && bodies_.haveAllEnded()) {
            bodies_.notePlannedInlinings();
            unitIsDone = true;
            exit(SUCCESS_EXIT_CODE);
        }
        const auto place = places_.find(pass);
        if (place == places_.end() || place->second.info.name.starts_with("ai_")) {
            return;
        }
        FollowedBody* body = cfun != nullptr ? currentBody(place->second) : nullptr;
        if (cfun != nullptr && (body == nullptr || body->node == nullptr)) {
            return;
        }
        running_.emplace();
        running_->place = &place->second;
        running_->body = body;
        running_->appliesPlan = appliesPlan;
        if (!appliesPlan) {
            running_->remarks.emplace(*pass);
        }
        if (place->second.phase == capture::Phase::Output) {
            running_->assembly.emplace(cfun);
        }
    }

    /// Also when GCC crashes: it then leaves through `exit`, in the middle of a pass.
    void compilerExits() {
        if (current_pass != nullptr && !unitIsDone) {
            beginRecord(json_, capture::interruptionEvent, cfun);
            json_.key("pass").string(currentPassName());
            endRecord(json_);
        }
        for (const FollowedBody& body : bodies_.all()) {
            body.write(json_);
        }
        flush();
    }

    bool unitIsDone = false;

private:
    FollowedBody* currentBody(const PassPlace& place) {
        if (place.info.dumpName == "tree-ssa" && DECL_ARTIFICIAL(cfun->decl)) {
            const auto outliner = std::ranges::find(places_, "tree-ompexp", [](const auto& entry) {
                return entry.second.info.dumpName;
            });
            bodies_.followIfWanted(cgraph_node::get(cfun->decl));
            bodies_.followIfOutlined(cgraph_node::get(cfun->decl), outliner->first);
            recordNewClones();
        }
        FollowedBody* body = bodies_.find(cfun->decl);
        if (body != nullptr && body->node != nullptr &&
            place.info.dumpName == "*warn_unused_result") { // The first pass of all.
            recordStep(*body, frontEndStage("tree-gimple"), store(listCode(cfun)));
        }
        return body;
    }

    void recordFinishedPass() {
        if (running_ && running_->assembly) {
            recordStep(*running_->body, *running_->place, store(running_->assembly->finish()));
            running_->body->node = nullptr;
        } else if (running_) {
            for (FollowedBody& body : bodies_.all()) {
                const bool wasRunOn =
                    running_->body == nullptr ? body.hasStarted : running_->body == &body;
                const bool endedInIt = body.endedBy == running_->place->info.dumpName;
                if (wasRunOn && (body.node != nullptr || endedInIt)) {
                    recordAfterRunningPass(body);
                }
            }
            if (running_->body == nullptr) {
                bodies_.noteEndings(running_->place->info.dumpName);
            }
        }
        running_.reset();
        recordNewClones();
        flush();
    }

    void recordNewClones() {
        for (FollowedBody& body : bodies_.all()) {
            if (!body.hasStarted && places_.contains(body.madeBy) && body.code() != nullptr) {
                recordStep(body, places_[body.madeBy], store(listCode(body.code())));
            }
        }
    }

    void recordAfterRunningPass(FollowedBody& body) {
        // A function that was just inlined or merged still gets the remarks that say so.
        function* code = body.code();
        const bool hasCode = code != nullptr && gimple_has_body_p(code->decl);
        const bool isRtl = code != nullptr && (code->curr_properties & PROP_rtl) != 0;
        recordStep(body, *running_->place,
                   hasCode || isRtl ? store(listCode(code)) : latestSnapshots_[body.number],
                   running_->appliesPlan, remarksAbout(body, *running_));
    }

    int store(const Listing& listing) { return listings_.add(listing, json_); }

    void recordStep(FollowedBody& body, const PassPlace& place, int snapshot,
                    bool appliesPlan = false, const std::vector<Remark>& remarks = {}) {
        if (body.code() != nullptr) {
            body.describe();
        }
        if (!std::exchange(body.hasStarted, true)) {
            body.write(json_);
        }
        latestSnapshots_[body.number] = snapshot;
        beginRecord(json_, capture::stepEvent, nullptr);
        json_.key("body").number(body.number);
        json_.key("pass").string(place.info.dumpName);
        json_.key("phase").string(capture::phaseNames[static_cast<std::size_t>(place.phase)]);
        json_.key("allowed").boolean(place.info.allowed);
        json_.key("per_function").boolean(place.info.perFunction);
        json_.key("applies_plan").boolean(appliesPlan);
        json_.key("snapshot").number(snapshot);
        json_.key("remarks").beginArray();
        for (const Remark& remark : remarks) {
            json_.beginObject();
            json_.key("missed").boolean(remark.missed);
            json_.key("line").number(remark.line);
            json_.key("text").string(remark.text);
            json_.endObject();
        }
        json_.endArray();
        endRecord(json_);
    }

    void flush() {
        if (!json_.text().empty()) {
            output_.append(std::exchange(json_, {}).text());
        }
    }

    TelemetryFile output_;
    JsonWriter json_;
    std::unordered_map<const opt_pass*, PassPlace> places_;
    FollowedBodies bodies_;
    bool stopsWhenDone_;
    ListingStore listings_;
    std::map<int, int> latestSnapshots_; ///< By body.
    std::optional<RunningPass> running_;
};

// GCC's function pointers carry no data of ours.
Recorder* recorder = nullptr;
void (*realParser)() = nullptr;
std::map<const opt_pass*, unsigned (*)(cgraph_node*)>* realTransforms = nullptr;

void wrapParser() {
    realParser = std::exchange(lang_hooks.parse_file, [] {
        realParser();
        if (!seen_error()) {
            recorder->unitParsed();
        }
    });
}

void wrapTransforms() {
    realTransforms = new std::remove_pointer_t<decltype(realTransforms)>;
    for (opt_pass* pass = g->get_passes()->all_regular_ipa_passes; pass != nullptr;
         pass = pass->next) {
        auto* planner = pass->type == IPA_PASS ? static_cast<ipa_opt_pass_d*>(pass) : nullptr;
        if (planner != nullptr && planner->function_transform != nullptr) {
            (*realTransforms)[pass] =
                std::exchange(planner->function_transform, [](cgraph_node* node) {
                    recorder->passStarts(current_pass, true);
                    return (*realTransforms)[current_pass](node);
                });
        }
    }
}

} // namespace

void startCapture(const char* pluginName, const Options& options, const TelemetryFile& output) {
    recorder = new Recorder(options, output);
    wrapParser();
    wrapTransforms();
    register_callback(
        pluginName, PLUGIN_PASS_EXECUTION,
        [](void* pass, void* /*unused*/) {
            recorder->passStarts(static_cast<opt_pass*>(pass), false);
        },
        nullptr);
    register_callback(
        pluginName, PLUGIN_FINISH,
        [](void* /*unused*/, void* /*unused*/) { recorder->unitIsDone = true; }, nullptr);
    atexit([] { recorder->compilerExits(); });
}

} // namespace gccai::plugin
