#include "core/analysis/solving/solve.h"

#include "core/analysis/solving/search.h"
#include "core/assets/json_writer.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

constexpr size_t mostProbes = 4000;
// A share takes thousands of flights to measure, so it is first searched for on a few.
constexpr int roughRuns = 60;
constexpr size_t mostRoughProbes = 300;
constexpr size_t mostProbesOfShares = 50;

std::string listOf(const std::vector<std::string>& names, std::string_view last) {
    if (names.size() < 2)
        return names.empty() ? std::string() : names.front();
    return fmt::format("{} {} {}", fmt::join(names.begin(), names.end() - 1, ", "), last, names.back());
}

bool hasDial(std::span<const Dial> dials, const Dial& dial) {
    return std::ranges::any_of(dials, [&](const Dial& other) { return other.name() == dial.name(); });
}

std::string suggestionFor(const Project& project, const Want& want, std::span<const Dial> chosen, Progress& progress) {
    Draft draft(project);
    const bool never = !measure(draft, std::array{want.figure}, 1).front();
    std::vector<std::string> others;
    for (const Dial& dial : dialsThatMove(project, want.figure, progress))
        if (!hasDial(chosen, dial)) // What is at zero may be why nothing happens at all.
            others.insert(never && dial.present == 0 && dial.isWhole ? others.begin() : others.end(), dial.name());
    others.resize(std::min<size_t>(others.size(), 3));
    return others.empty() ? std::string() : fmt::format(" Let {} move.", listOf(others, "or"));
}

/// Why one want is not met at `nearest`.
std::string obstacleTo(size_t want, const Probe& nearest, Landscape& landscape, const Project& project) {
    const Want& wanted = landscape.wants()[want];
    const std::string name = wanted.figure.nameIn(project);
    bool moves = false;
    std::array<bool, 2> hasSide{};
    for (const auto& [values, probe] : landscape.probes()) {
        const std::optional<double>& reading = probe.readings[want];
        moves = moves || (probe.error.empty() && reading != nearest.readings[want]);
        if (reading)
            hasSide = {hasSide[0] || *reading <= wanted.most, hasSide[1] || *reading >= wanted.least};
    }
    if (!nearest.readings[want])
        return fmt::format("{} never happens, with any values that were tried. A jump or a stop must end within 20 s.",
                           name);
    if (!moves)
        return fmt::format("None of the fields that may move changes {}.", name);
    if (hasSide[0] && hasSide[1] && landscape.wants().size() > 1) {
        std::vector<std::string> others;
        for (const Want& other : landscape.wants())
            if (&other != &wanted)
                others.push_back(other.figure.nameIn(project));
        return fmt::format("With these fields, {} cannot be met together with {}.", name, listOf(others, "and"));
    }
    if (hasSide[0] && hasSide[1])
        return fmt::format("{} changes in steps, and none of them is at {}.", name, wanted.figure.describe(wanted.aim));
    for (size_t index = 0; index < landscape.dials().size(); ++index) {
        const Dial& dial = landscape.dials()[index];
        const double turn = dial.turnFor(nearest.values[index]);
        if (nearest.values[index] == dial.lowest() || nearest.values[index] == dial.info.max)
            return fmt::format("{} is at its limit, {}.", dial.name(), writeNumber(nearest.values[index]));
        Values further = nearest.values;
        further[index] = dial.valueAt(turn * 1.05);
        if (const std::string& error = landscape.at(further).error; !error.empty())
            return fmt::format("{} can go no further: {}", dial.name(), error);
    }
    return fmt::format("{} goes no further than {} with these fields.", name,
                       wanted.figure.describe(nearest.readings[want]));
}

} // namespace

Solution solve(const Project& project, std::span<const Dial> dials, std::span<const Want> wants, Progress& progress) {
    const bool hasShares = std::ranges::any_of(wants, [](const Want& want) { return want.figure.isShare(); });
    progress.expect(hasShares ? mostProbesOfShares : mostProbes);
    Landscape landscape(project, dials, wants, usualRuns, hasShares ? mostProbesOfShares : mostProbes, progress);
    Values start = landscape.present();
    if (hasShares && !landscape.best().isMet) {
        Landscape rough(project, dials, wants, roughRuns, mostRoughProbes, progress);
        search(rough, start);
        start = rough.best().values;
    }
    search(landscape, start);
    const Probe& found = progress.isStopped() ? landscape.best() : roundOff(landscape);

    Solution solution{found.isMet, found.values, landscape.at(landscape.present()).readings, found.readings};
    for (size_t want = 0; want < wants.size() && !progress.isStopped(); ++want)
        if (!wants[want].isMetBy(found.readings[want]) && solution.obstacle.empty())
            solution.obstacle =
                obstacleTo(want, found, landscape, project) + suggestionFor(project, wants[want], dials, progress);
    return solution;
}

std::vector<Dial> usualDialsFor(const Project& project, std::span<const Want> wants) {
    std::vector<Dial> dials;
    for (const Want& want : wants) {
        // The launch speeds must stay in order, and only both kinds of braking together reach most stops.
        const auto* feel = std::get_if<FeelPin>(&want.figure.what);
        const bool isOfStop =
            feel && (feel->figure == FeelFigure::stoppingTime || feel->figure == FeelFigure::stoppingDistance);
        int left = want.figure.isShare() || isOfStop ? 2 : 1;
        for (const std::string_view field : want.figure.usualFields()) {
            std::string problem;
            const auto dial = findDial(project, want.figure.asset + "/" + std::string(field), problem);
            if (dial && !hasDial(dials, *dial) && left-- > 0)
                dials.push_back(*dial);
        }
    }
    return dials;
}

std::vector<Dial> dialsThatMove(const Project& project, const FigureRef& figure, Progress& progress) {
    constexpr int runs = 30;
    const Asset* asset = project.named(figure.asset);
    if (!asset || !asset->isReadable() || asset->hasErrors())
        return {};
    std::vector<Dial> dials = dialsOf(*asset);
    const std::vector<std::string_view> usual = figure.usualFields();
    const auto rankOf = [&](const Dial& dial) { return std::ranges::find(usual, dial.info.name) - usual.begin(); };
    std::ranges::stable_sort(dials, {}, rankOf);

    const std::array wants{Want{figure}};
    Landscape landscape(project, dials, wants, runs, mostProbes, progress);
    const double now = landscape.best().readings.front().value_or(-1);
    std::vector<char> moves(dials.size());
    forEachOnEveryCore(dials.size(), [&](size_t index) {
        for (const double turn : {1.0, -1.0}) {
            Values values = landscape.present();
            values[index] = dials[index].valueAt(turn);
            const Probe& probe = landscape.at(values);
            // Less is only where the ticks fall.
            const bool differs = std::abs(probe.readings.front().value_or(-1) - now) > 0.002 * std::abs(now) + 1e-6;
            moves[index] = static_cast<char>(moves[index] || (probe.error.empty() && differs));
        }
    });
    std::vector<Dial> moving;
    for (size_t index = 0; index < dials.size(); ++index)
        if (moves[index] || rankOf(dials[index]) < std::ssize(usual))
            moving.push_back(dials[index]);
    return moving;
}

} // namespace stirrup
