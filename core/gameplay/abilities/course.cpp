#include "core/gameplay/abilities/course.h"

#include <cmath>
#include <set>

namespace stirrup {

Course courseOf(int ability, const Playing& playing, const Rules& rules) {
    Course course{ability, playing.montage, playing.section};
    const Section* first = playing.in(rules.montages);
    if (ability >= 0)
        course.length = lengthOf(*rules.abilities[ability].asset, playing.montage, playing.section, rules.montages);
    else if (first)
        course.length = first->length();
    if (!rules.book)
        return course;

    const auto add = [&](std::span<const Window> windows, int section, double offset, double end) {
        for (int index = 0; index < std::ssize(windows); ++index) {
            const WindowSpan& span = spanOf(windows[index]);
            course.windows.push_back(
                {&windows[index], section, index, offset, offset + span.from, offset + span.to.value_or(end)});
        }
    };
    if (ability >= 0)
        add(rules.book->abilities[ability].windows, -1, 0, forEver);
    std::set<int> played;
    double offset = 0;
    for (int at = playing.section; at >= 0 && played.insert(at).second;) {
        const Section& section = rules.montages[playing.montage]->sections[at];
        add(rules.book->sections[playing.montage][at], at, offset, section.length());
        offset += section.length();
        at = ability >= 0 && offset < course.length ? section.following : -1;
    }
    return course;
}

std::vector<Rendition> renditionsOf(const Ability& ability, const Rules& rules) {
    if (ability.table.index < 0)
        return {{{}, rules.find(ability.montage, ability.section)}};
    const ConditionTable& table = *rules.tables[ability.table.index]->table;
    std::vector<Rendition> all;
    std::set<std::pair<int, int>> seen;
    const auto add = [&](const std::string& name, const TableResult& result) {
        if (const Playing playing = rules.find(result, result.mirrored);
            seen.emplace(playing.montage, playing.section).second)
            all.push_back({name, playing});
    };
    for (int row = 0; row < std::ssize(table.rows); ++row)
        add(table.nameOfRow(row), table.rows[row]);
    if (table.fallback)
        add("fallback", *table.fallback);
    if (all.empty())
        all.emplace_back();
    return all;
}

Playing playingAfter(Playing playing, double time, const Montages& montages) {
    constexpr int mostSections = 10'000;
    const Section* section = playing.in(montages);
    for (int step = 0; section && section->following >= 0 && time > section->length() && step < mostSections; ++step) {
        time -= section->length();
        playing.section = section->following;
        section = playing.in(montages);
    }
    playing.time = section ? std::min(time, section->length()) : 0;
    return playing;
}

bool actsOnce(const Window& window) {
    return std::holds_alternative<LaunchWindow>(window) || std::holds_alternative<CueWindow>(window) ||
           std::holds_alternative<CommandWindow>(window);
}

long long firstTickAt(double time, int tickRate) {
    return std::max(std::llround(std::ceil((std::min(time, largestNumber) - microsecond) * tickRate)), 0LL);
}

} // namespace stirrup
