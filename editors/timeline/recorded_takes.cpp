#include "editors/timeline/recorded_takes.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/replay/cut.h"
#include "core/replay/expectations.h"
#include "core/replay/pin.h"
#include "editors/document/asset_operations.h"
#include "editors/widgets/text.h"

namespace stirrup {

RecordedTakes::RecordedTakes(const Services& services) : services_(services) {
    connect(&services.preview, &Preview::takeStarted, this, [this](const std::string& name) {
        covers_.insert(covers_.begin(), {name, services_.preview.transport.history().end()});
    });
}

std::string RecordedTakes::latest() const {
    for (const auto& [name, first] : covers_)
        if (const Asset* asset = services_.document.project().named(name))
            return asset->name;
    return {};
}

QString RecordedTakes::save(const Span& span) {
    return create(span, {});
}

QString RecordedTakes::create(const Span& span, const Json::Array& expectations) {
    const Project& project = services_.document.project();
    const History& history = services_.preview.transport.history();
    if (!canStartAt(history, span.first))
        return tr("No take was made: an online take starts at an orange mark, and the timeline has dropped the last "
                  "one. Press Restart, and play it again.");
    Json tree = cutTake(history, span.first, span.second, project, CutValues::recorded);
    tree.set("expect", expectations);
    const AssetFilePtr saved = assetFileFromBytes("take.json", writeJson(tree));
    if (!saved->type)
        return tr("That span is too much for one file. Select a shorter one.");
    if (const auto tick = firstTickAstray(project.compileAlone(saved).as<Take>(), history, span.first, project))
        return tr("No take was made: by tick %1 it would differ from what was played. Select a span that ends before "
                  "that, or press Restart and play it again.")
            .arg(*tick);
    const std::string name = freeName(project, "Take");
    const size_t edits = tree["edits"].items().size();
    Edit edit(project);
    const std::string path = addAsset(edit, Take::typeName, name);
    edit.create(path, std::move(tree));
    services_.document.commit(edit, tr("recording of %1").arg(qs(name)));
    covers_.insert(covers_.begin(), {name, span.first});
    emit services_.document.revealRequested(path, expectations.empty() ? "" : "/expect/0");
    return (expectations.empty() ? tr("Made the take %1.") : tr("Pinned in a new take, %1.")).arg(qs(name)) +
           (edits > 0 ? tr(" Values have been edited since it began, so it keeps the ones that it was played with, "
                           "under Edits.")
                      : "");
}

QString RecordedTakes::pin(const std::optional<Lanes::Id>& lane, const Span& span) {
    const Project& project = services_.document.project();
    const long long tick = services_.preview.transport.shownTick();
    Moment moment = services_.preview.transport.history().before(tick);
    moment.tick();
    for (const auto& [name, first] : covers_) {
        const Asset* asset = project.named(name);
        const auto take = asset && !asset->hasErrors() ? asset->as<Take>() : nullptr;
        if (!take || tick < first || tick >= first + take->length())
            continue;
        // The take, the project or the history may have changed since.
        const Json::Array pins = pinOf(moment, lane, static_cast<int>(tick - first));
        Json trial = asset->canonical.tree;
        trial.set("expect", pins);
        if (!runExpectations(project, project.compileAlone(assetFileFromTree(asset->file->path, trial))).empty())
            continue;
        const std::string path = asset->file->path;
        const QString title = qs(asset->name);
        Edit edit(project);
        Json::Array& expectations = pointer::make(edit.tree(path), "/expect").editItems();
        const int place = static_cast<int>(expectations.size());
        std::ranges::copy_if(pins, std::back_inserter(expectations), [&](const Json& one) {
            return std::ranges::count(asset->canonical.tree["expect"].items(), one) == 0;
        });
        services_.document.commit(edit, tr("pin in %1").arg(title));
        emit services_.document.revealRequested(path, pointer::child("/expect", place));
        return tr("Pinned in %1.").arg(title);
    }
    // A take that spans an edit keeps both values, and so could never fail on a change to the one just tuned.
    const History& history = services_.preview.transport.history();
    long long first = span.first;
    if (const size_t later = history.edits().firstAfter(tick); later > 0)
        first = std::max(first, history.edits().entries()[later - 1].tick);
    first = exactStartFor(history, first);
    return create({first, span.second}, pinOf(moment, lane, static_cast<int>(tick - first)));
}

} // namespace stirrup
