#include "core/exchange/unreal/unreal_objects.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/unreal/properties.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

/// How well an object fits a reference to its name in some package, the worst first.
enum class PlaceFit { none, byNameAlone, byStatedPath, withinMount, exact };

PlaceFit fitOfPlace(const PackagePlace& place, const std::string& package) {
    if (sameName(place.path, package))
        return PlaceFit::exact;
    if (place.sure != PackagePlace::Sure::whole && sameName(withinMount(place.path), withinMount(package)))
        return PlaceFit::withinMount;
    if (place.statedPath == package) // They were moved together, and neither has been saved since.
        return PlaceFit::byStatedPath;
    return place.sure == PackagePlace::Sure::nothing ? PlaceFit::byNameAlone : PlaceFit::none;
}

} // namespace

UnrealObjects::UnrealObjects(std::vector<UnrealObject> objects, ImportedInput& input) : objects_(std::move(objects)) {
    using enum UnrealObject::Kind;
    for (size_t i = 0; i < objects_.size(); ++i) {
        const UnrealObject& object = objects_[i];
        names_.push_back(object.kind == redirector || object.kind == gameMode ? "" : input.claimName(object.name));
        byName_.emplace(object.name, i);
        if (!names_[i].empty() && names_[i] != object.name)
            input.report.push_back({Severity::warning,
                                    "renamed",
                                    object.file,
                                    {},
                                    0,
                                    fmt::format("{} is imported as {}, since its name is taken or cannot be a file's.",
                                                inQuotes(object.name), inQuotes(names_[i]))});
    }
    for (const UnrealObject& object : objects_)
        if (Json target = object.kind == redirector ? object.properties : Json(); const auto found = follow(target))
            formerPackages_[*found].push_back(object.place.path);
}

std::optional<size_t> UnrealObjects::find(const Json& reference) {
    const std::string& package = reference[packageField].text();
    std::optional<size_t> found;
    PlaceFit best = PlaceFit::none;
    for (auto [one, end] = byName_.equal_range(reference[nameField].text()); one != end; ++one) {
        if (const PlaceFit fit = fitOfPlace(objects_[one->second].place, package); fit > best) {
            best = fit;
            found = one->second;
        }
    }
    if (found) {
        PackagePlace& place = objects_[*found].place;
        if (place.sure != PackagePlace::Sure::whole && best != PlaceFit::byStatedPath)
            place.path = package;
        place.sure = PackagePlace::Sure::whole;
    }
    return found;
}

std::optional<size_t> UnrealObjects::follow(Json& reference) {
    for (int hops = 0; hops < 16 && !reference.isNull(); ++hops) {
        const auto found = find(reference);
        if (!found || objects_[*found].kind != UnrealObject::Kind::redirector)
            return found;
        reference = objects_[*found].properties;
    }
    return std::nullopt;
}

void UnrealObjects::addAssets(std::vector<Json> trees, ImportedInput& input) {
    for (size_t i = 0; i < objects_.size(); ++i) {
        if (trees[i].isNull())
            continue;
        const PackagePlace& place = objects_[i].place;
        trees[i].set("enginePath", place.path); // Last, since a reference to it may have corrected a guess.
        if (trees[i].find("engineValues"))
            pointer::make(trees[i], "/engineValues/path") = place.path;
        if (place.statedPath != place.path && place.statedPath.ends_with('/' + objects_[i].name))
            formerPackages_[i].push_back(place.statedPath);
        input.assets.push_back({names_[i], std::move(trees[i]), objects_[i].file, false, formerPackages_[i]});
    }
}

} // namespace stirrup
