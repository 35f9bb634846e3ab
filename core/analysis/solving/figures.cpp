#include "core/analysis/solving/figures.h"

#include "core/analysis/feel.h"
#include "core/analysis/weapon_figures.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

struct FigureFacts {
    std::string_view unit;
    std::array<std::string_view, 3> usualFields;
};

/// In the order of their enums.
constexpr auto feelFacts = std::to_array<FigureFacts>({
    {"s", {"maxAcceleration", "maxWalkSpeed"}},
    {"cm", {"maxAcceleration", "maxWalkSpeed"}},
    {"s", {"brakingDecelerationWalking", "brakingFrictionFactor"}},
    {"cm", {"brakingFrictionFactor", "brakingDecelerationWalking"}},
    {"cm", {"jumpZVelocity", "gravityScale"}},
    {"cm", {"releaseGravityMultiplier", "jumpZVelocity", "jumpMaxHoldTime"}},
    {"cm", {"maxWalkSpeed", "gravityScale", "jumpZVelocity"}},
    {"s", {"gravityScale", "jumpZVelocity", "fallGravityMultiplier"}},
    {"cm", {"maxWalkSpeed", "jumpZVelocity", "gravityScale"}},
    {"cm", {"jumpZVelocity", "gravityScale"}},
    {"cm", {"maxSprintSpeed", "gravityScale", "jumpZVelocity"}},
    {"cm", {"maxSprintSpeed", "jumpZVelocity", "gravityScale"}},
});
constexpr auto weaponFacts = std::to_array<FigureFacts>({
    {"s", {"fireInterval", "damage"}},
    {"", {"damage"}},
    {"", {"damage", "fireInterval"}},
    {"", {"reloadTime", "damage", "fireInterval"}},
});
constexpr FigureFacts shareFacts{"", {"maxLaunchSpeed", "minLaunchSpeed", "maxUpwardStrength"}};
constexpr auto feelNames = choicesOf(FeelFigure{});
constexpr auto weaponNames = choicesOf(WeaponFigure{});
static_assert(feelFacts.size() == feelNames.size() && weaponFacts.size() == weaponNames.size());

const FigureFacts& factsOf(const FigureRef& figure) {
    if (const auto* feel = std::get_if<FeelPin>(&figure.what))
        return feelFacts[static_cast<size_t>(feel->figure)];
    if (const auto* weapon = std::get_if<WeaponPin>(&figure.what))
        return weaponFacts[static_cast<size_t>(weapon->figure)];
    return shareFacts;
}

std::string ownNameOf(const FigureRef& figure) {
    if (const auto* feel = std::get_if<FeelPin>(&figure.what))
        return std::string(feelNames[static_cast<size_t>(feel->figure)].name);
    if (const auto* weapon = std::get_if<WeaponPin>(&figure.what))
        return std::string(weaponNames[static_cast<size_t>(weapon->figure)].name) +
               (weapon->distance > 0 ? "@" + writeNumber(weapon->distance) : "");
    const auto& share = std::get<RegionShare>(figure.what);
    return (share.per == Counted::box ? "boxes." : "drops.") + share.region +
           (share.place > 0 ? fmt::format("@{}", share.place + 1) : "");
}

std::vector<FigureRef> feelFiguresOf(const std::string& character, int tickRate) {
    std::vector<FigureRef> figures;
    for (size_t figure = 0; figure < feelNames.size(); ++figure)
        figures.push_back({character, FeelPin{{}, static_cast<FeelFigure>(figure), tickRate}});
    return figures;
}

std::vector<ScatterSite> sitesOf(const Project& project, std::string_view airDrop) {
    return sitesIn(project.definitions(), findByName(project.definitions().rules->airDrops, airDrop));
}

/// Measures each character and each site once, however many of its figures are asked for.
class FigureMeter {
public:
    FigureMeter(Draft& draft, std::span<const FigureRef> all, int runs, const std::atomic<bool>* stop)
        : draft_(draft), all_(all), runs_(runs), stop_(stop) {}

    std::optional<double> read(const std::string& asset, const FeelPin& pin) {
        const auto [feel, isNew] = feels_.try_emplace({asset, pin.tickRate});
        if (const auto character = asset.empty() ? draft_.character() : draft_.asset<Character>(asset);
            isNew && character) {
            std::vector<FeelFigure> needed;
            for (const FigureRef& other : all_)
                if (const auto* otherPin = std::get_if<FeelPin>(&other.what); otherPin && other.asset == asset)
                    needed.push_back(otherPin->figure);
            feel->second = measureFeel(*character, pin.tickRate, needed);
        }
        return feel->second.valueOf(pin.figure);
    }

    std::optional<double> read(const std::string& asset, const WeaponPin& pin) {
        const auto weapon = draft_.asset<Weapon>(asset);
        return weapon ? measureAgainst(*weapon, *draft_.character(), pin.distance, pin.aiming).valueOf(pin.figure)
                      : std::nullopt;
    }

    std::optional<double> read(const std::string& asset, const RegionShare& share) {
        const auto [summary, isNew] = summaries_.try_emplace({asset, share.place});
        if (isNew)
            if (const auto sites = sitesOf(draft_.compiled(), asset); share.place < std::ssize(sites))
                summary->second = summarizeRuns(sites[share.place], runs_, stop_);
        for (const auto& [region, found] : summary->second.regions)
            if (sameName(region, share.region))
                return share.per == Counted::box ? found.ofBoxes : found.ofDrops;
        return std::nullopt;
    }

private:
    Draft& draft_;
    std::span<const FigureRef> all_;
    int runs_;
    const std::atomic<bool>* stop_;
    std::map<std::pair<std::string, int>, Feel> feels_;
    std::map<std::pair<std::string, int>, ScatterSummary> summaries_;
};

} // namespace

std::string FigureRef::nameIn(const Project& project) const {
    const bool isOwn = asset.empty() || asset == project.definitions().settings->character.name;
    return (isOwn ? "" : asset + "/") + ownNameOf(*this);
}

std::string_view FigureRef::unit() const {
    return factsOf(*this).unit;
}

std::string FigureRef::describe(std::optional<double> value) const {
    if (!value)
        return "never";
    if (isShare())
        return writeNumber(std::round(*value * 1e4) / 100) + "%";
    const double scale = unit() == "s" ? 1000 : 10;
    return writeNumber(std::round(*value * scale) / scale) + (unit().empty() ? "" : " ") + std::string(unit());
}

std::pair<double, double> FigureRef::rangeAround(double wanted) const {
    if (isShare()) // Never less, so that a pin of it holds.
        return {wanted, wanted > 0 ? wanted + 0.005 : 0};
    const double smallest = unit() == "s" ? 0.0003 : 0.03;
    const double slack = std::clamp(std::abs(wanted) * 0.001, smallest, 10 * smallest);
    return {wanted - slack, wanted + slack};
}

std::vector<std::string_view> FigureRef::usualFields() const {
    const auto& fields = factsOf(*this).usualFields;
    return {fields.begin(), std::ranges::find(fields, "")};
}

std::vector<FigureRef> figuresOf(const Project& project, const Asset& asset, int tickRate) {
    if (asset.isOfType(Character::typeName))
        return feelFiguresOf(asset.name, tickRate);
    std::vector<FigureRef> figures;
    for (size_t figure = 0; figure < weaponNames.size() && asset.isOfType(Weapon::typeName); ++figure)
        figures.push_back({asset.name, WeaponPin{{}, static_cast<WeaponFigure>(figure)}});
    if (!asset.isOfType(AirDrop::typeName))
        return figures;
    for (int place = 0; const ScatterSite& site : sitesOf(project, asset.name)) {
        for (const auto& region : summarizeRuns(site, 0).regions)
            for (const Counted per : {Counted::box, Counted::drop})
                figures.push_back({asset.name, RegionShare{region.first, per, place}});
        ++place;
    }
    return figures;
}

std::vector<FigureRef> figuresOf(const Project& project, int tickRate) {
    const Asset* own = project.named(project.definitions().settings->character.name);
    std::vector<FigureRef> figures = feelFiguresOf(own ? own->name : "", tickRate);
    for (const auto& [path, asset] : project.assets())
        if (&asset != own)
            std::ranges::move(figuresOf(project, asset, tickRate), std::back_inserter(figures));
    return figures;
}

std::optional<FigureRef> findFigure(const Project& project, std::string_view name, int tickRate, std::string& problem) {
    const size_t at = name.rfind('@');
    const double distance = at != std::string_view::npos ? parseNumber(name.substr(at + 1)).value_or(-1) : -1;
    std::vector<std::string> names;
    for (FigureRef& figure : figuresOf(project, tickRate)) {
        auto* weapon = std::get_if<WeaponPin>(&figure.what);
        if (weapon && distance >= 0 && distance <= 1e6 && sameName(figure.nameIn(project), name.substr(0, at))) {
            weapon->distance = distance;
            return figure;
        }
        names.push_back(figure.nameIn(project));
        if (sameName(names.back(), name) || sameName(figure.asset + "/" + ownNameOf(figure), name))
            return figure;
    }
    problem = fmt::format("there is no figure named {}. The nearest is {}. \"stirrup feel\" lists them all.",
                          inQuotes(name), inQuotes(nearestName(name, namesIn(names))));
    return std::nullopt;
}

Readings measure(Draft& draft, std::span<const FigureRef> figures, int runs, const std::atomic<bool>* stop) {
    FigureMeter meter(draft, figures, runs, stop);
    Readings readings;
    for (const FigureRef& figure : figures)
        readings.push_back(std::visit([&](const auto& what) { return meter.read(figure.asset, what); }, figure.what));
    return readings;
}

Diagnostics checkPins(const Project& project, const Asset& asset) {
    std::vector<FigureRef> figures;
    std::vector<FigureLimits> limits;
    const auto gather = [&](const auto& owner) {
        for (size_t index = 0; owner && index < owner->expect.size(); ++index) {
            figures.push_back({asset.name, owner->expect[index]});
            limits.push_back(owner->expect[index]);
        }
    };
    gather(asset.as<Character>());
    gather(asset.as<Weapon>());
    Draft draft(project);
    const Readings readings = measure(draft, figures);
    Diagnostics misses;
    for (int index = 0; index < std::ssize(figures); ++index) {
        const auto& [least, most] = limits[index];
        const double value = readings[index].value_or(NAN);
        const bool isLow = least && !(value >= *least - 1e-9);
        if (!isLow && (!most || value <= *most + 1e-9))
            continue;
        const std::string place = pointer::child("/expect", index);
        misses.push_back({Severity::error, "expectation-missed", asset.file->path, place,
                          pointer::lineOf(asset.canonical.tree, place),
                          fmt::format("{} is {}, but should be at {} {}.", ownNameOf(figures[index]),
                                      readings[index] ? fmt::format("{:.6g}", value) : "never reached",
                                      isLow ? "least" : "most", writeNumber((isLow ? least : most).value_or(0)))});
    }
    return misses;
}

} // namespace stirrup
