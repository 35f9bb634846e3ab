#include "core/exchange/unreal/input_converter.h"

#include "core/assets/names.h"
#include "core/exchange/unreal/properties.h"
#include "core/input/input_assets.h"
#include "core/project/asset_types.h"
#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace stirrup {

namespace {

/// Of an action or a mapping, in either of Unreal's two generations of settings.
std::string rebindNameOf(const Json& owner) {
    const std::string behavior = choiceForEnumerator(owner["SettingBehavior"].text());
    if (behavior == "IgnoreSettings")
        return std::string(noRebindName);
    // A mapping that is set back to inherit keeps the settings that it had.
    const Json& settings = owner["PlayerMappableKeySettings"];
    std::string name;
    if (!settings.isNull() && behavior != "InheritSettingsFromAction")
        name = settings["Name"].text();
    else if (owner["bIsPlayerMappable"].boolean())
        name = owner["PlayerMappableOptions"]["Name"].text();
    if (!name.empty() && name != noRebindName)
        return name;
    return behavior == "OverrideSettings" ? std::string(noRebindName) : "";
}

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

class Converter {
public:
    Converter(std::vector<UnrealObject> objects, ImportedInput& input) : objects_(std::move(objects)), input_(input) {
        for (size_t i = 0; i < objects_.size(); ++i) {
            names_.push_back(objects_[i].type == "ObjectRedirector" ? "" : input.claimName(objects_[i].name));
            byName_.emplace(objects_[i].name, i);
        }
    }

    void run() {
        std::vector<Json> trees(objects_.size());
        std::map<size_t, std::vector<std::string>> formerPackages;
        for (size_t i = 0; i < objects_.size(); ++i) {
            Json target = objects_[i].properties;
            if (const auto found = names_[i].empty() ? follow(target) : std::nullopt)
                formerPackages[*found].push_back(objects_[i].place.path);
        }
        for (size_t i = 0; i < objects_.size(); ++i) {
            file_ = objects_[i].file;
            if (!names_[i].empty())
                trees[i] = convertAsset(objects_[i]);
            if (!names_[i].empty() && names_[i] != objects_[i].name)
                note("renamed", fmt::format("{} is imported as {}, since its name is taken or cannot be a file's.",
                                            inQuotes(objects_[i].name), inQuotes(names_[i])));
        }
        for (size_t i = 0; i < objects_.size(); ++i) {
            const PackagePlace& place = objects_[i].place;
            trees[i].set("enginePath", place.path); // Last, since a reference to it may have corrected a guess.
            if (place.statedPath != place.path && place.statedPath.ends_with('/' + objects_[i].name))
                formerPackages[i].push_back(place.statedPath);
            if (!names_[i].empty())
                input_.assets.push_back({names_[i], std::move(trees[i]), objects_[i].file, false, formerPackages[i]});
        }
    }

private:
    void note(std::string code, std::string message) {
        input_.report.push_back({Severity::warning, std::move(code), file_, {}, 0, std::move(message)});
    }

    /// The object of that name whose package fits best.
    std::optional<size_t> find(const Json& reference) {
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

    /// Through redirectors. If that leads to no asset among the files, `reference` is left at the last step.
    std::optional<size_t> follow(Json& reference) {
        for (int hops = 0; hops < 16 && !reference.isNull(); ++hops) {
            const auto found = find(reference);
            if (!found || !names_[*found].empty())
                return found;
            reference = objects_[*found].properties;
        }
        return std::nullopt;
    }

    Json nameOfAction(Json reference) {
        if (const auto found = follow(reference))
            return names_[*found];
        if (reference.isNull())
            return {};
        const std::string& package = reference[packageField].text();
        const auto [known, isNew] = standIns_.try_emplace(package);
        if (isNew) {
            known->second = input_.claimName(reference[nameField].text());
            input_.assets.push_back(
                {known->second, Json::Object{{"type", "inputAction"}, {"enginePath", package}}, file_, true});
        }
        return known->second;
    }

    Json convertStackItem(const Json& object, const Shape& variant) {
        const std::string& type = object[classField].text();
        const std::string_view stem = typeForClass(type);
        if (const Shape* known =
                object[classPackageField].text() == enhancedInputPackage ? variant.findAlternative(stem) : nullptr) {
            Json item = convertRecord(object, *known);
            if (known->typeName == "responseCurveUser")
                for (const Field& axis : known->fields)
                    item.set(axis.name, Json::Array{Json::Array{-1, -1}, Json::Array{1, 1}});
            return item;
        }
        Json properties = object;
        std::erase_if(properties.editMembers(),
                      [](const Json::Member& member) { return member.name.starts_with('$'); });
        note("custom-class",
             fmt::format("{} is kept with its properties, but only Unreal can run it.", inQuotes(type)));
        return Json::Object{{"type", "custom"},
                            {"class", object[classPackageField].text() + '.' + type},
                            {"properties", std::move(properties)}};
    }

    Json convertValue(const Json& value, const Shape& shape) {
        if (shape.kind == Kind::reference)
            return nameOfAction(value);
        if (shape.kind == Kind::choice)
            return shape.isKey ? value["KeyName"] : Json(choiceForEnumerator(value.text()));
        if (shape.kind != Kind::list)
            return value;
        if (shape.element->kind == Kind::choice)
            return eventsInMask(value.number());
        Json::Array items;
        for (const Json& item : value.items()) {
            if (item.isNull())
                continue;
            Json converted = shape.element->kind == Kind::variant ? convertStackItem(item, *shape.element)
                                                                  : convertRecord(item, *shape.element);
            const Shape* own = shape.element->kind == Kind::variant
                                   ? shape.element->findAlternative(converted["type"].text())
                                   : shape.element;
            if (own && own->findField("action") && converted["action"].isNull())
                note("left-out", "a mapping, chord or step with no action is left out.");
            else
                items.push_back(std::move(converted));
        }
        return items;
    }

    Json convertRecord(const Json& properties, const Shape& shape) {
        Json record = shape.typeName.empty() ? Json::Object{} : Json::Object{{"type", shape.typeName}};
        if (shape.findField("rebindName"))
            record.set("rebindName", rebindNameOf(properties));
        for (const Json::Member& property : properties.members()) {
            // The engine's own bookkeeping, and what the rebind name has come from.
            constexpr std::array<std::string_view, 7> silent{
                "PlayerMappableKeySettings", "PlayerMappableOptions", "bIsPlayerMappable", "SettingBehavior",
                "bShouldBeIgnored",          "bHasAlwaysTickTrigger", "LastValue"};
            if (property.name.starts_with('$') || std::ranges::count(silent, property.name) > 0)
                continue;
            if (const Field* field = shape.findField(fieldForProperty(property.name)))
                record.set(field->name, convertValue(property.value, *field->shape));
            else
                note("left-out",
                     fmt::format("{} of {} has no counterpart, and is left out.", property.name,
                                 properties.find(classField) ? properties[classField].text() : "a mapping"));
        }
        return record;
    }

    Json convertAsset(const UnrealObject& object) {
        Json properties = object.properties;
        if (const Json* newer = object.properties.find("DefaultKeyMappings")) { // From 5.7.
            properties.set("Mappings", (*newer)["Mappings"]);
            properties.erase("DefaultKeyMappings");
        }
        return convertRecord(properties,
                             *findAssetType(object.type == "InputAction" ? "inputAction" : "mappingContext")->shape);
    }

    std::vector<UnrealObject> objects_;
    std::vector<std::string> names_; ///< As imported. Empty for a redirector.
    std::multimap<std::string, size_t> byName_;
    std::map<std::string, std::string> standIns_;
    ImportedInput& input_;
    std::string file_;
};

} // namespace

void convertInput(std::vector<UnrealObject> objects, ImportedInput& input) {
    Converter(std::move(objects), input).run();
}

} // namespace stirrup
