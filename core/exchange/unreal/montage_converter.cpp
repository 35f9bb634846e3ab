#include "core/exchange/unreal/montage_converter.h"

#include "core/assets/names.h"
#include "core/exchange/unreal/properties.h"
#include "core/gameplay/montage.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

constexpr double engineBlendTime = 0.25;
/// What a montage's fields can hold.
constexpr double longestClip = 600;
constexpr size_t mostImportedSections = 1000;
constexpr size_t mostNotifies = 10'000;
constexpr double noticeableTime = 1e-3;
constexpr std::string_view notifyTagPrefix = "Notify.";
constexpr auto importedSectionFields =
    std::to_array<std::string_view>({"name", "clip", "start", "end", "playRate", "reversed", "loop", "next"});

double numberOr(const Json& stored, double otherwise) {
    return stored.isNumber() ? stored.number() : otherwise;
}

double tidyTime(double seconds) {
    return std::round(std::clamp(seconds, 0.0, longestClip) * 1e5) / 1e5;
}

/// When a section or a notify starts.
double timeOfLink(const Json& link) {
    const std::string& method = link["LinkMethod"].text();
    const double value = numberOr(link["LinkValue"], link["StartTime"].number());
    if (method.ends_with("Relative"))
        return link["SegmentBeginTime"].number() + value;
    if (method.ends_with("Proportional"))
        return link["SegmentBeginTime"].number() + value * link["SegmentLength"].number();
    return value;
}

/// A span of a clip on the montage's first track.
struct Segment {
    std::string clip;
    double from = 0; ///< In the montage.
    double clipStart = 0;
    double clipEnd = 0;
    double rate = 1;
    double loops = 1;

    double to() const { return from + (clipEnd - clipStart) / std::abs(rate) * loops; }
    double clipTimeAt(double time) const {
        const double played = std::clamp((time - from) * std::abs(rate), 0.0, clipEnd - clipStart);
        return rate < 0 ? clipEnd - played : clipStart + played;
    }
};

std::vector<Segment> segmentsOf(const Json& montage) {
    std::vector<Segment> segments;
    const Json::Array& tracks = montage["SlotAnimTracks"].items();
    if (tracks.empty())
        return segments;
    for (const Json& stored : tracks.front()["AnimTrack"]["AnimSegments"].items()) {
        const double start = tidyTime(stored["AnimStartTime"].number());
        const double rate = numberOr(stored["AnimPlayRate"], 1);
        segments.push_back({stored["AnimReference"][nameField].text(), stored["StartPos"].number(), start,
                            std::max(start, tidyTime(stored["AnimEndTime"].number())), std::abs(rate) < 1e-4 ? 1 : rate,
                            std::max(numberOr(stored["LoopingCount"], 1), 1.0)});
    }
    segments.resize(std::min(segments.size(), mostImportedSections));
    return segments;
}

/// The built-in clip that is most like one of this name.
std::string_view standInFor(const std::string& names) {
    constexpr auto byWord = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"reload", "Reload"},  {"fire", "Fire"},     {"shoot", "Fire"},   {"roll", "Tumble"},     {"dodge", "Dash"},
         {"dash", "Dash"},      {"death", "Die"},     {"die", "Die"},      {"knock", "KnockDown"}, {"stun", "Stagger"},
         {"react", "HitFront"}, {"hurt", "HitFront"}, {"parry", "Parry"},  {"block", "Parry"},     {"kick", "Kick"},
         {"heavy", "Smash"},    {"attack", "Cross"},  {"melee", "Cross"},  {"combo", "Cross"},     {"punch", "Jab"},
         {"hit", "HitFront"},   {"land", "LandSoft"}, {"mantle", "Climb"}, {"climb", "Climb"},     {"vault", "Hurdle"},
         {"jump", "Jump"}});
    const std::string folded = foldName(names);
    const auto found =
        std::ranges::find_if(byWord, [&](const auto& one) { return folded.find(one.first) != std::string::npos; });
    return found != byWord.end() ? found->second : "Wave";
}

/// By its object's class, such as ComboWindow for ANS_ComboWindow_C, or else by its own name.
std::string nameOfNotify(const Json& notify) {
    std::string name = notify["NotifyName"].text();
    for (const char* object : {"NotifyStateClass", "Notify"}) {
        if (const std::string& type = notify[object][classField].text();
            !type.empty() && (name.empty() || name == "None"))
            name = type;
    }
    if (name.ends_with("_C"))
        name.resize(name.size() - 2);
    std::ranges::replace_if(
        name, [](char c) { return c == '.' || c == ' '; }, '_');
    return name.empty() ? "Notify" : name;
}

bool isOfNotify(const Json& window) {
    return window["type"].text() == CueWindow::typeName || window["tag"].text().starts_with(notifyTagPrefix);
}

class MontageConverter {
public:
    MontageConverter(const UnrealObject& object, Diagnostics& report)
        : object_(object), stored_(object.properties), report_(report), segments_(segmentsOf(stored_)),
          rate_(std::clamp(std::abs(numberOr(stored_["RateScale"], 1)), 0.01, 100.0)) {}

    Json run() {
        Json::Array stored = stored_["CompositeSections"].items();
        if (stored.size() > mostImportedSections || stored_["Notifies"].items().size() > mostNotifies) {
            report_.push_back(
                {Severity::error,
                 "bad-package",
                 object_.file,
                 {},
                 0,
                 fmt::format("it has over {} sections or {} notifies. Split it.", mostImportedSections, mostNotifies)});
            return {};
        }
        if (stored.empty())
            stored.emplace_back(Json::Object{{"SectionName", "Default"}});
        std::ranges::stable_sort(stored, {}, timeOfLink);
        const double length = numberOr(stored_["SequenceLength"], segments_.empty() ? 0 : segments_.back().to());
        Json::Array sections;
        for (size_t index = 0; index < stored.size(); ++index) {
            const bool isLast = index + 1 == stored.size();
            const double from = timeOfLink(stored[index]);
            const double to = std::max(from, isLast ? length : timeOfLink(stored[index + 1]));
            Json section = sectionOf(stored[index], from, to);
            section.set("windows", windowsOf(from, to, isLast));
            sections.push_back(std::move(section));
        }
        if (stored_["SlotAnimTracks"].items().size() > 1)
            note("only the clips of its first slot are imported.");
        const auto blendTime = [&](const char* blend) {
            return std::min(tidyTime(numberOr(stored_[blend]["BlendTime"], engineBlendTime)), 10.0);
        };
        return Json::Object{{"type", Montage::typeName},
                            {"sections", std::move(sections)},
                            {"blendInTime", blendTime("BlendIn")},
                            {"blendOutTime", blendTime("BlendOut")}};
    }

private:
    void note(std::string message) {
        report_.push_back({Severity::warning, "approximated", object_.file, {}, 0, std::move(message)});
    }

    Json sectionOf(const Json& stored, double from, double to) {
        const std::string& name = stored["SectionName"].text();
        const auto overlapOf = [&](const Segment& one) { return std::min(to, one.to()) - std::max(from, one.from); };
        const auto longest = std::ranges::max_element(segments_, {}, overlapOf);
        const Segment segment = longest != segments_.end() && overlapOf(*longest) > 0
                                    ? *longest
                                    : Segment{object_.name, from, 0, tidyTime(to - from)};
        const bool isExact = segment.loops == 1 && overlapOf(segment) > to - from - noticeableTime;
        double start = std::min(segment.clipTimeAt(from), segment.clipTimeAt(to));
        double end = std::max(segment.clipTimeAt(from), segment.clipTimeAt(to));
        if (segment.loops > 1)
            std::tie(start, end) = std::pair(segment.clipStart, segment.clipEnd);
        if (!isExact)
            note(fmt::format("the section {} plays several clips, or one several times. Here it plays {} once, "
                             "stretched to the section's length.",
                             inQuotes(name), inQuotes(segment.clip)));
        const double rate = rate_ * (isExact || to == from ? std::abs(segment.rate) : (end - start) / (to - from));
        Json section = Json::Object{{"name", name},
                                    {"clip", segment.clip},
                                    {"standIn", standInFor(name + ' ' + segment.clip + ' ' + object_.name)},
                                    {"start", tidyTime(start)},
                                    {"end", tidyTime(end)},
                                    {"playRate", std::clamp(tidyTime(rate), 0.01, 100.0)},
                                    {"reversed", segment.rate < 0}};
        if (const std::string& next = stored["NextSectionName"].text(); next == name)
            section.set("loop", true);
        else if (next != "None")
            section.set("next", next);
        return section;
    }

    /// A notify is a cue of its name. A notify state grants a tag for as long as it lasts, in each section that it
    /// reaches.
    Json::Array windowsOf(double from, double to, bool isLast) {
        Json::Array windows;
        const auto ownTime = [&](double time) { return tidyTime((time - from) / rate_); };
        for (const Json& notify : stored_["Notifies"].items()) {
            const double start = timeOfLink(notify);
            const double end = start + notify["Duration"].number();
            const bool isState = end > start;
            constexpr double slack = 1e-5;
            if (isState && start < to - slack && end > from + slack)
                windows.emplace_back(Json::Object{{"type", TagWindow::typeName},
                                                  {"from", ownTime(start)},
                                                  {"to", ownTime(std::min(end, to))},
                                                  {"tag", std::string(notifyTagPrefix) + nameOfNotify(notify)}});
            else if (!isState && start >= from - slack && (isLast || start < to - slack))
                windows.emplace_back(Json::Object{{"type", CueWindow::typeName},
                                                  {"from", ownTime(std::min(start, to))},
                                                  {"name", nameOfNotify(notify)}});
        }
        std::ranges::stable_sort(windows, {}, [](const Json& window) { return window["from"].number(); });
        if (windows.size() > mostWindows) {
            note(fmt::format("a section has more than {} notifies, and the later ones are left out.", mostWindows));
            windows.resize(mostWindows);
        }
        return windows;
    }

    const UnrealObject& object_;
    const Json& stored_;
    Diagnostics& report_;
    std::vector<Segment> segments_;
    double rate_;
};

} // namespace

Json convertMontage(const UnrealObject& object, Diagnostics& report) {
    return MontageConverter(object, report).run();
}

Json sharedPartOfMontage(const Json& tree) {
    Json::Array shared{tree["blendInTime"], tree["blendOutTime"]};
    for (const Json& section : tree["sections"].items()) {
        for (const std::string_view field : importedSectionFields)
            shared.push_back(section[field]);
        for (const Json& window : section["windows"].items())
            if (isOfNotify(window))
                shared.push_back(window);
    }
    return shared;
}

Json updatedMontage(const Json& existing, const Json& incoming) {
    Json updated = existing;
    for (const char* field : {"blendInTime", "blendOutTime", "enginePath"})
        updated.set(field, incoming[field]);
    Json::Array sections = incoming["sections"].items();
    for (Json& section : sections) {
        const Json::Array& before = existing["sections"].items();
        const auto old = std::ranges::find_if(
            before, [&](const Json& one) { return sameName(one["name"].text(), section["name"].text()); });
        if (old == before.end())
            continue;
        Json::Array windows = section["windows"].items();
        std::ranges::remove_copy_if((*old)["windows"].items(), std::back_inserter(windows), isOfNotify);
        for (const Json::Member& member : old->members())
            if (std::ranges::count(importedSectionFields, member.name) == 0)
                section.set(member.name, member.value);
        section.set("windows", std::move(windows));
    }
    updated.set("sections", std::move(sections));
    return updated;
}

} // namespace stirrup
