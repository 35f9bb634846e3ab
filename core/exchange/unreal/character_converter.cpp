#include "core/exchange/unreal/character_converter.h"

#include "core/assets/names.h"
#include "core/exchange/unreal/character_links.h"
#include "core/exchange/unreal/properties.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

constexpr std::string_view enginePackage = "/Script/Engine";
constexpr size_t mostParents = 32;
/// Of a component: the game's C++ made it, or its class, and may have given it other defaults.
constexpr std::string_view fromCodeField = "$fromCode";

int defaultsOf(const Package& package, int blueprint) {
    return package.findExport("Default__" + package.exportAt(blueprint).name + "_C");
}

/// Empty for an export that is no part of a character.
std::string_view partOf(const Package& package, const Package::Export& entry) {
    const std::string type = package.nameOf(entry.type);
    if (entry.name == "CharMoveComp" || type.ends_with("CharacterMovementComponent"))
        return "movement";
    if (entry.name == "CollisionCylinder")
        return "capsule";
    if (type.find("SpringArm") != std::string::npos)
        return "arm";
    return type.ends_with("CameraComponent") ? "camera" : "";
}

void overlay(Json& below, const Json& above) {
    for (const Json::Member& member : above.members())
        if (member.name != fromCodeField || !below.find(fromCodeField))
            below.set(member.name, member.value);
}

/// A reference to a Blueprint's class, as one to the Blueprint.
Json blueprintOfClass(Json reference) {
    if (const std::string name = reference[nameField].text(); name.ends_with("_C"))
        reference.set(nameField, name.substr(0, name.size() - 2));
    return reference;
}

class CharacterConverter {
public:
    CharacterConverter(UnrealObjects& objects, ImportedInput& input) : objects_(objects), input_(input) {}

    Json convert(size_t index) {
        const UnrealObject& object = objects_[index];
        const auto [line, root] = lineOf(index);
        const bool isOfEngine = root[packageField].text() == enginePackage;
        StoredCharacter stored;
        for (const std::string_view name : characterParts) {
            const bool isInEveryCharacter = name != "arm" && name != "camera";
            Json part = isInEveryCharacter ? Json(Json::Object{}) : Json();
            for (auto ancestor = line.rbegin(); ancestor != line.rend(); ++ancestor)
                overlay(part, objects_[*ancestor].properties[name]);
            const bool isAddedInEditor = part.find(fromCodeField) && !part[fromCodeField].boolean();
            const bool hasOwnClass =
                name != "pawn" && part.find(classPackageField) && part[classPackageField].text() != enginePackage;
            const bool isWholeLine = root[packageField].text().starts_with("/Script/");
            if (!hasOwnClass && (isOfEngine || (isAddedInEditor && isWholeLine)))
                stored.withKnownDefaults.push_back(name);
            stored.parts.set(name, std::move(part));
        }
        ConvertedCharacter converted = characterFrom(stored);
        if (!converted.guessedFields.empty())
            note(object, "unknown-values",
                 fmt::format("{}, so these values are unknown, and have Stirrup's defaults: {}. Type in those that "
                             "your game sets. "
                             "An export leaves each alone until you change it.",
                             whyUnknown(root), fmt::join(converted.guessedFields, ", ")));
        if (!converted.clampedFields.empty())
            note(object, "approximated",
                 fmt::format("Stirrup cannot hold its {}, and has the nearest value or the default.",
                             fmt::join(converted.clampedFields, ", ")));
        weigh(index, line, stored);
        return std::move(converted.tree);
    }

    void notePlayerOfMode(size_t index) {
        Json pawn = blueprintOfClass(objects_[index].properties["pawn"]["DefaultPawnClass"]);
        if (const auto found = objects_.follow(pawn))
            merits_[*found] += 8;
    }

    std::optional<size_t> likeliestPlayer() const {
        std::optional<std::pair<size_t, int>> best;
        for (const auto& [index, merit] : merits_)
            if (objects_[index].kind == UnrealObject::Kind::character && (!best || merit > best->second))
                best = {index, merit};
        return best ? std::optional(best->first) : std::nullopt;
    }

private:
    struct Line {
        std::vector<size_t> blueprints; ///< It, and then its parents.
        Json root;                      ///< The first parent that is not among the files.
    };

    Line lineOf(size_t index) {
        Line line;
        for (std::optional<size_t> next = index; next && line.blueprints.size() < mostParents;) {
            if (objects_[*next].kind != UnrealObject::Kind::character || std::ranges::count(line.blueprints, *next) > 0)
                break;
            line.blueprints.push_back(*next);
            line.root = blueprintOfClass(objects_[*next].properties["parent"]);
            next = line.root[packageField].text().starts_with("/Script/") ? std::nullopt : objects_.follow(line.root);
        }
        return line;
    }

    static std::string whyUnknown(const Json& root) {
        const std::string& package = root[packageField].text();
        if (package == enginePackage)
            return "one of its components has a class of the game's own";
        return fmt::format(fmt::runtime(package.starts_with("/Script/")
                                            ? "its parent {} is in C++, which cannot be read"
                                            : "its parent {} is not among the files that could be read"),
                           root[nameField].text());
    }

    /// How likely it is to be the player's, where no game mode says so.
    void weigh(size_t index, const std::vector<size_t>& line, const StoredCharacter& stored) {
        const std::string name = foldName(objects_[index].name);
        const auto isInName = [&](std::string_view word) { return name.find(word) != std::string::npos; };
        const auto takesInput = [&](size_t one) { return objects_[one].properties["takesInput"].boolean(); };
        int& merit = merits_[index];
        merit += stored.parts["camera"].isNull() && stored.parts["arm"].isNull() ? 0 : 3;
        merit += std::ranges::any_of(line, takesInput) ? 2 : 0;
        merit += std::ranges::any_of(std::array<std::string_view, 3>{"player", "hero", "person"}, isInName) ? 2 : 0;
        if (line.size() > 1 && parents_.insert(line[1]).second) // A parent is seldom played itself.
            --merits_[line[1]];
    }

    void note(const UnrealObject& object, std::string code, std::string message) {
        input_.report.push_back({Severity::warning, std::move(code), object.file, {}, 0, std::move(message)});
    }

    UnrealObjects& objects_;
    ImportedInput& input_;
    std::map<size_t, int> merits_;
    std::set<size_t> parents_;
};

} // namespace

std::optional<UnrealObject::Kind> kindOfBlueprint(const Package& package, int blueprint) {
    if (defaultsOf(package, blueprint) == 0)
        return std::nullopt;
    const auto isMovement = [&](const Package::Export& entry) { return partOf(package, entry) == "movement"; };
    if (std::ranges::any_of(package.exports, isMovement))
        return UnrealObject::Kind::character;
    return package.hasName("DefaultPawnClass") ? std::optional(UnrealObject::Kind::gameMode) : std::nullopt;
}

Json readBlueprint(const Package& package, std::string_view bytes, int blueprint) {
    const int defaults = defaultsOf(package, blueprint);
    const std::string ownClass = package.exportAt(blueprint).name + "_C";
    Json read =
        Json::Object{{"parent", readOwnProperties(package, bytes, blueprint)["ParentClass"]},
                     {"pawn", readOwnProperties(package, bytes, defaults)},
                     {"takesInput", package.hasName("InputAction") || package.hasName("K2Node_InputAxisEvent")}};
    for (int reference = 1; reference <= std::ssize(package.exports); ++reference) {
        const Package::Export& entry = package.exportAt(reference);
        const std::string_view part = partOf(package, entry);
        // The class that the editor keeps for its own use has a copy of each.
        if (part.empty() || read.find(part) || package.nameOf(entry.outer).find("SKEL_") != std::string::npos)
            continue;
        read.set(part, readOwnProperties(package, bytes, reference))
            .set(fromCodeField, package.nameOf(entry.outer) != ownClass);
    }
    return read;
}

void convertCharacters(UnrealObjects& objects, std::vector<Json>& trees, ImportedInput& input) {
    CharacterConverter converter(objects, input);
    for (size_t index = 0; index < objects.size(); ++index) {
        if (objects[index].kind == UnrealObject::Kind::character)
            trees[index] = converter.convert(index);
        else if (objects[index].kind == UnrealObject::Kind::gameMode)
            converter.notePlayerOfMode(index);
    }
    if (const auto player = converter.likeliestPlayer())
        input.player = objects.nameOf(*player);
}

} // namespace stirrup
