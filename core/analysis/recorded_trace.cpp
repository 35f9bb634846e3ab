#include "core/analysis/recorded_trace.h"

#include "core/assets/decoded_text.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/replay/trace.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

std::optional<Vec3> vectorIn(const Json& value) {
    const Json::Array& items = value.items();
    if (items.size() != 3 || !std::ranges::all_of(items, &Json::isNumber))
        return std::nullopt;
    return glm::clamp(Vec3(items[0].number(), items[1].number(), items[2].number()), -1e12, 1e12);
}

/// Why a line cannot be this tick's. Empty if it can.
std::string faultOfLine(const ParsedJson& parsed, size_t tick) {
    if (!parsed.tree || hasErrors(parsed.diagnostics))
        return "this line is not one whole JSON object: " + parsed.diagnostics.front().message;
    const Json& given = (*parsed.tree)["tick"];
    if (!given.isNumber())
        return "this line has no tick. A trace has one object on each line, such as {\"tick\": 0, \"players\": [...]}.";
    if (given.number() == static_cast<double>(tick))
        return {};
    return fmt::format("this line is of tick {}, but tick {} must come here. A trace has every tick from 0, once and "
                       "in order. Record it again.",
                       writeJsonLine(given), tick);
}

class TraceHolder {
public:
    TraceHolder(TraceComparison& result, double tolerance) : result_(result), tolerance_(tolerance) {}

    void look(const Json& theirs, const Json& ours, long long tick, double time) {
        now_ = {tick, time};
        for (const Json::Member& member : theirs.members())
            if (member.name != "tick" && member.name != "tickRate" && member.name != "take" && member.name != "hash")
                hold(member.value, ours.find(member.name), pointer::child({}, member.name), member.name);
    }

    /// A field of a line or of a player that the preview never had is not known, and so no difference.
    void finish() {
        for (auto& [path, gap] : gaps_) {
            const std::vector<std::string> tokens = pointer::split(path);
            const bool isOuter = tokens.size() == 1 || (tokens.size() == 3 && tokens.front() == "players");
            if (isOuter && !known_.contains(path))
                result_.unknownFields.push_back(path);
            else
                result_.gaps.push_back(std::move(gap));
        }
        std::ranges::stable_sort(result_.gaps, {}, [](const FieldGap& gap) { return gap.first.tick; });
    }

private:
    /// `name` is that of the nearest field around it.
    void hold(const Json& theirs, const Json* ours, const std::string& path, std::string_view name) {
        if (!ours) {
            if (!theirs.isNull() && !(theirs.isArray() && theirs.items().empty()))
                noteGap(theirs, {}, path, 0);
            return;
        }
        known_.insert(path);
        const bool isOfPlayers = name == "players" || name == "clients";
        if (theirs.isObject() && ours->isObject()) {
            for (const Json::Member& member : theirs.members())
                hold(member.value, ours->find(member.name), pointer::child(path, member.name), member.name);
        } else if (theirs.isArray() && ours->isArray() && !vectorIn(theirs) &&
                   (isOfPlayers ? theirs.items().size() <= ours->items().size()
                                : theirs.items().size() == ours->items().size())) {
            for (size_t index = 0; index < theirs.items().size(); ++index)
                hold(theirs.items()[index], &ours->items()[index], pointer::child(path, static_cast<int>(index)), {});
        } else {
            holdValue(theirs, *ours, path, name);
        }
    }

    void holdValue(const Json& theirs, const Json& ours, const std::string& path, std::string_view name) {
        ++result_.valuesCompared;
        const bool isAngle = name == "yaw" || name == "pitch" || name == "facing";
        const double allowed =
            isAngle || name == "position" || name == "velocity" || name == "speed" ? tolerance_ : tolerance_ / 100;
        std::optional<double> gap;
        if (const auto one = vectorIn(theirs), other = vectorIn(ours); one && other)
            gap = distance(*one, *other);
        else if (const double apart = std::clamp(theirs.number() - ours.number(), -1e12, 1e12);
                 theirs.isNumber() && ours.isNumber())
            gap = std::abs(isAngle ? math::wrapAngle(apart) : apart);
        const bool isSame =
            theirs == ours || (theirs.isText() && ours.isText() && sameName(theirs.text(), ours.text()));
        if (gap ? *gap > allowed : !isSame)
            noteGap(theirs, ours, path, gap.value_or(0));
    }

    void noteGap(const Json& theirs, const Json& ours, const std::string& path, double gap) {
        const auto [found, isNew] = gaps_.try_emplace(path);
        if (isNew)
            found->second.first = {now_.tick, now_.time, path, theirs, ours};
        found->second.widest = std::max(found->second.widest, gap);
    }

    TraceComparison& result_;
    double tolerance_;
    Difference now_;
    std::map<std::string, FieldGap> gaps_;
    std::set<std::string> known_;
};

} // namespace

std::optional<RecordedTrace> readTrace(std::string_view bytes, const std::string& file, Diagnostics& problems) {
    int line = 0;
    const auto refuse = [&](std::string message) {
        problems.push_back({Severity::error, "bad-trace", file, {}, line, std::move(message)});
        return std::nullopt;
    };
    const std::optional<DecodedText> text = decodeText(bytes);
    if (!text)
        return refuse("it is not text. Give a .jsonl file, as stirrup play writes.");
    RecordedTrace trace{file};
    for (std::string_view rest = text->utf8; !rest.empty();) {
        const size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
        const std::string_view written = trim(rest.substr(0, end));
        rest.remove_prefix(std::min(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1), rest.size()));
        ++line;
        if (written.empty())
            continue;
        ParsedJson parsed = parseJson(written);
        if (!parsed.tree && written.starts_with('{') && !written.ends_with('}') && trim(rest).empty())
            return refuse("the file is cut short in the middle of this line. Record it again.");
        if (std::string fault = faultOfLine(parsed, trace.ticks.size()); !fault.empty())
            return refuse(std::move(fault));
        trace.ticks.push_back(std::move(parsed.tree).value_or(Json()));
        trace.ticks.back().line = line;
    }
    if (trace.ticks.empty())
        return refuse("it has no ticks. Record it again.");
    return trace;
}

std::optional<RecordedTrace> readTraceFile(const std::filesystem::path& file, Diagnostics& problems) {
    try {
        return readTrace(readFile(file, mostBytesInTrace), toUtf8(file), problems);
    } catch (const FileError& error) {
        problems.push_back({Severity::error, "unreadable", toUtf8(file), {}, 0, error.what()});
        return std::nullopt;
    }
}

Diagnostics checkTraceIsOf(const RecordedTrace& trace, const Take& take, std::string_view name) {
    const auto errorAt = [&](const Json& tick, std::string message) {
        return Diagnostics{{Severity::error, "bad-trace", trace.file, {}, tick.line, std::move(message)}};
    };
    if (!trace.takeName().empty() && !sameName(trace.takeName(), name))
        return errorAt(trace.ticks.front(), fmt::format("it is a trace of the take {}, and not of {}. Give that take.",
                                                        inQuotes(trace.takeName()), inQuotes(name)));
    for (const Json& tick : trace.ticks)
        if (const Json& rate = tick["tickRate"]; !rate.isNull() && rate != Json(take.tickRate))
            return errorAt(
                tick, fmt::format("it states a tick rate of {}, but the take's is {} Hz. Record it again at that rate.",
                                  writeJsonLine(rate), take.tickRate));
    if (std::ssize(trace.ticks) > take.length())
        return errorAt(
            trace.ticks[take.length()],
            fmt::format("it goes on past the take's {} ticks. Check that it is a trace of this take.", take.length()));
    if (std::ssize(trace.ticks) < take.length())
        return errorAt(trace.ticks.back(),
                       fmt::format("it ends at tick {}, but the take goes on to tick {}. Record it again, to the end.",
                                   trace.ticks.size() - 1, take.length() - 1));
    return {};
}

TraceComparison compareWithTrace(const RecordedTrace& trace, const Variant& preview, double tolerance,
                                 const std::atomic<bool>* stop) {
    TraceComparison result;
    Comparison& paths = result.comparison;
    TraceHolder holder(result, tolerance);
    Playback playback(preview.take, preview.project);
    const auto player = [&]() -> const Player& { return playback.world.players.front(); };
    const auto pointAt = [&](double time) {
        const CharacterState& body = player().character;
        return Path::Point{time, body.position, body.facing, body.isCrouched};
    };
    paths.first.points = paths.second.points = {pointAt(0)};
    const double firstYaw = player().controller.pending.yaw;
    for (; paths.ticks < std::ssize(trace.ticks) && !playback.isOver() && !(stop && *stop); ++paths.ticks) {
        playback.tick();
        const Json& theirs = trace.ticks[paths.ticks];
        const double time = static_cast<double>(paths.ticks + 1) * playback.world.dt();
        holder.look(theirs, traceWithoutHash(playback, IdleActions::included), paths.ticks, time);

        const Path::Point own = paths.second.points.emplace_back(pointAt(time));
        const Json ghost = theirs["players"].items().empty() ? Json() : theirs["players"].items().front();
        const Vec3 feet = vectorIn(ghost["position"]).value_or(own.feet);
        paths.first.points.push_back(
            {time, feet, ghost.find("facing") ? ghost["facing"].number() : own.facing, ghost["crouched"].boolean()});
        paths.finalGap = distance(feet, own.feet);
        paths.widestGap = std::max(paths.widestGap, paths.finalGap);
        result.previewMoves =
            result.previewMoves || !isZero(player().character.velocity) || player().commands.yaw != firstYaw;
    }
    holder.finish();
    if (!result.gaps.empty())
        paths.difference = result.gaps.front().first;
    return result;
}

} // namespace stirrup
