#include "core/exchange/unreal/input_converter.h"

#include "core/assets/names.h"
#include "core/exchange/unreal/engine_names.h"
#include "core/exchange/unreal/properties.h"
#include "core/input/input_assets.h"
#include "core/project/asset_types.h"
#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace stirrup {

namespace {

/// The player-mappable settings in force for an action or a mapping, in either of Unreal's two generations.
Json mappableSettingsOf(const Json& owner) {
    // A mapping that is set back to inherit keeps the settings that it had.
    const std::string behavior = choiceForEnumerator(owner["SettingBehavior"].text());
    if (const Json& settings = owner["PlayerMappableKeySettings"];
        !settings.isNull() && behavior != "InheritSettingsFromAction")
        return settings;
    return owner["bIsPlayerMappable"].boolean() ? owner["PlayerMappableOptions"] : Json();
}

void addMappableSettings(const Json& owner, Json& record) {
    const std::string behavior = choiceForEnumerator(owner["SettingBehavior"].text());
    const Json settings = mappableSettingsOf(owner);
    const std::string& name = settings["Name"].text();
    if (behavior != "IgnoreSettings" && !name.empty() && name != noRebindName) {
        record.set("rebindName", name);
        record.set("displayName", settings["DisplayName"].text());
        record.set("displayCategory", settings["DisplayCategory"].text());
    } else if (behavior == "IgnoreSettings" || behavior == "OverrideSettings") {
        record.set("rebindName", noRebindName);
    }
}

class Converter {
public:
    Converter(UnrealObjects& objects, CurveFiles& curves, ImportedInput& input)
        : objects_(objects), curves_(curves), input_(input) {}

    Json convertAsset(size_t index) {
        const UnrealObject& object = objects_[index];
        file_ = object.file;
        Json properties = object.properties;
        if (object.kind == UnrealObject::Kind::action)
            return convertRecord(properties, *findAssetType(InputAction::typeName)->shape);

        const Shape& shape = *findAssetType(MappingContext::typeName)->shape;
        if (const Json* newer = object.properties.find("DefaultKeyMappings")) // From 5.7.
            properties.set("Mappings", (*newer)["Mappings"]);
        for (const char* handled : {"DefaultKeyMappings", "MappingProfileOverrides", "InputModeQueryOverride"})
            properties.erase(handled);
        Json context = convertRecord(properties, shape);
        if (sameName(context["inputModeFilter"].text(), "useCustomQuery"))
            note("approximated",
                 "its query of input modes stays in Unreal. The preview uses it whenever it is active.");
        Json::Array overrides;
        for (const Json::Member& profile : object.properties["MappingProfileOverrides"].members()) {
            const std::string name = input_.claimName(objects_.nameOf(index) + '_' + profile.name);
            Json mappings = convertRecord(profile.value, shape);
            input_.assets.push_back(
                {.name = name, .tree = std::move(mappings), .source = file_, .isPartOfAnother = true});
            overrides.emplace_back(Json::Object{{"profile", profile.name}, {"context", name}});
        }
        context.set("profileOverrides", std::move(overrides));
        return context;
    }

private:
    void note(std::string code, std::string message) {
        input_.report.push_back({Severity::warning, std::move(code), file_, {}, 0, std::move(message)});
    }

    Json nameOfAction(Json reference) {
        if (const auto found = objects_.follow(reference); found && objects_[*found].kind == UnrealObject::Kind::action)
            return objects_.nameOf(*found);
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

    Json convertCurves(const Json& object) {
        Json modifier = Json::Object{{"type", ResponseCurveUser::typeName}};
        Json origins;
        for (const auto& [axis, property] : {std::pair("x", "ResponseX"), {"y", "ResponseY"}, {"z", "ResponseZ"}}) {
            Json curve = object[property];
            if (curve.isNull())
                continue;
            objects_.follow(curve);
            const Json points = curves_.pointsOf(curve, file_, input_.report);
            modifier.set(axis, points);
            origins.set(axis, originOfCurve(curve[packageField].text(), points));
        }
        modifier.set("engineCurves", origins);
        return modifier;
    }

    Json convertStackItem(const Json& object, const Shape& variant) {
        const std::string& type = object[classField].text();
        const std::string_view stem = typeForClass(type);
        if (const Shape* known =
                object[classPackageField].text() == enhancedInputPackage ? variant.findAlternative(stem) : nullptr) {
            return known->typeName == ResponseCurveUser::typeName ? convertCurves(object)
                                                                  : convertRecord(object, *known);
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
        Json record = Json::Object{};
        if (!shape.typeName.empty())
            record.set("type", shape.typeName);
        if (shape.findField("rebindName"))
            addMappableSettings(properties, record);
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

    UnrealObjects& objects_;
    CurveFiles& curves_;
    std::map<std::string, std::string> standIns_;
    ImportedInput& input_;
    std::string file_;
};

} // namespace

void convertInput(UnrealObjects& objects, CurveFiles& curves, std::vector<Json>& trees, ImportedInput& input) {
    Converter converter(objects, curves, input);
    for (size_t index = 0; index < objects.size(); ++index)
        if (objects[index].kind == UnrealObject::Kind::action || objects[index].kind == UnrealObject::Kind::context)
            trees[index] = converter.convertAsset(index);
}

} // namespace stirrup
