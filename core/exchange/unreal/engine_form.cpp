#include "core/exchange/unreal/engine_form.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/exchange/unreal/engine_names.h"
#include "core/exchange/unreal/placement.h"
#include "core/exchange/unreal/response_curves.h"
#include <fmt/format.h>

namespace stirrup {

namespace {

bool isExchanged(const Shape& owner, const Field& field) {
    return field.name != "enginePath" && field.name != "waive" && field.name != "onlyAtPress" && !field.isRecorded &&
           owner.typeName != "smooth";
}

bool isCurve(const Field& field) {
    return field.shape->kind == Kind::list && field.shape->element->kind == Kind::vector;
}

bool isExtra(const Field& field) {
    constexpr auto extras = std::to_array<std::string_view>({"displayName", "displayCategory", "reserveAllMappings",
                                                             "affectedByTimeDilation", "smoothingMethod",
                                                             "easingExponent", "inputModeFilter", "profileOverrides"});
    return isCurve(field) || std::ranges::count(extras, field.name) > 0;
}

/// How the script reads and writes it.
std::string_view kindOf(const Field& field) {
    const Shape& shape = *field.shape;
    if (isCurve(field))
        return "curve";
    if (field.name == "profileOverrides")
        return "profiles";
    if (field.name.starts_with("display"))
        return "setting";
    switch (shape.kind) {
    case Kind::text: return field.name == "rebindName" ? "rebind" : "text";
    case Kind::choice: return shape.isKey ? "key" : "enum";
    case Kind::reference: return "action";
    case Kind::vector: return "vector";
    case Kind::number: return "float";
    case Kind::integer: return "int";
    case Kind::boolean: return "bool";
    default: break;
    }
    return shape.element->kind == Kind::choice ? "int" : shape.element->kind == Kind::variant ? "objects" : "structs";
}

/// Of a field that holds neither records nor a reference.
Json plainValue(const Json& value, const Field& field) {
    if (isCurve(field))
        return "";
    if (field.shape->kind == Kind::list)
        return maskOfEvents(value);
    if (kindOf(field) == "enum")
        return pythonNameOfChoice(value.text());
    if (kindOf(field) == "rebind" && sameName(value.text(), noRebindName))
        return noRebindName;
    return value;
}

Json defaultInForm(const Field& field) {
    const std::string_view kind = kindOf(field);
    const bool holdsRecords = kind == "objects" || kind == "structs" || kind == "profiles";
    return holdsRecords ? Json::Array{} : plainValue(field.defaultValue, field);
}

std::string_view differenceOf(std::string_view type) {
    static const std::map<std::string_view, std::string_view> differences{
        {"smooth", "Unreal's Smooth has no half-life, and only evens out the samples of a few frames."},
        {"combo", "a combo's step counts once for each press here, which Unreal's may not."},
        {"chordAction", "Unreal ranks chords by their order and not their number, and keeps a bare one triggered for "
                        "a tick after its release."},
    };
    return differences.contains(type) ? differences.at(type) : "";
}

class FormWriter {
public:
    FormWriter(const Asset& asset, const Project& project, Diagnostics& report)
        : asset_(asset), project_(project), report_(report) {}

    Json record(const Json& tree, const Shape& shape, const std::string& className, const std::string& place) {
        Json form = Json::Object{{"class", className}};
        for (const Field& field : shape.fields) {
            if (!isExchanged(shape, field))
                continue;
            const Json& given = tree[field.name];
            const std::string property = pythonNameOfField(className, field.name);
            Json made = isCurve(field) ? curve(tree, field.name, property, form)
                                       : value(given.isNull() || given.isRejected ? field.defaultValue : given, field,
                                               pointer::child(place, field.name));
            if (!isExtra(field) || made != defaultInForm(field))
                form.set(property, std::move(made));
        }
        if (const std::string name = form["rebind_name"].text(); name.empty() || name == noRebindName) {
            form.erase("display_name"); // Unreal keeps these with the name.
            form.erase("display_category");
        }
        if (shape.typeName == InputAction::typeName && form["rebind_name"].text() == noRebindName)
            form.set("rebind_name", ""); // Only a mapping has settings to ignore.
        if (const std::string_view difference = differenceOf(shape.typeName); !difference.empty())
            note("approximated", tree, place, difference);
        if (tree["onlyAtPress"].boolean())
            note("approximated", tree, place, "Unreal's chord must be held throughout, and blocks the plain key.");
        if (shape.findField("holdTimeThreshold") || shape.findField("tapReleaseTimeThreshold") ||
            shape.findField("interval"))
            note("single-precision", tree, place,
                 "Unreal counts held time in single precision, so it can fire a tick earlier or later.",
                 Severity::info);
        if (const Asset* action = tree["triggers"].items().empty() ? nullptr : project_.named(tree["action"].text());
            action && hasRealTriggers(tree) && hasRealTriggers(action->canonical.tree))
            note("approximated", tree, place,
                 "it and its action both have triggers. Both must pass here, while in Unreal the mapping's may "
                 "decide alone.");
        return form;
    }

private:
    static bool hasRealTriggers(const Json& tree) {
        return std::ranges::any_of(tree["triggers"].items(),
                                   [](const Json& trigger) { return trigger["type"].text() != "chordAction"; });
    }

    void note(std::string code, const Json& at, const std::string& place, std::string_view message,
              Severity severity = Severity::warning) {
        report_.push_back({severity, std::move(code), asset_.file->path, place, at.line,
                           fmt::format("{}: {}", pointer::describe(place), message)});
    }

    /// Gives its package, and adds its points to `form`.
    Json curve(const Json& modifier, std::string_view axis, const std::string& property, Json& form) const {
        const bool wasNeverRead = asset_.canonical.tree.find("enginePath") && !modifier.find("engineCurves") &&
                                  isStraightLine(modifier["x"]) && isStraightLine(modifier["y"]) &&
                                  isStraightLine(modifier["z"]);
        if (wasNeverRead)
            return "";
        pointer::make(form, "/properties").set(property, modifier[axis].items());
        return packageOfCurve(modifier[axis].items(), modifier["engineCurves"][axis].text());
    }

    Json profiles(const Json& given, const std::string& place) {
        const Field& mappings = *asset_.type->shape->findField("mappings");
        std::map<std::string, Json> byProfile;
        for (const Json& entry : given.items())
            if (const Asset* context = project_.named(entry["context"].text()); context && context->type == asset_.type)
                byProfile.emplace(
                    entry["profile"].text(),
                    Json::Object{{"class", classForType({}, "profileOverrides")},
                                 {"profile", entry["profile"]},
                                 {"mappings", value(context->canonical.tree["mappings"], mappings, place)}});
        Json::Array forms;
        for (auto& [profile, form] : byProfile)
            forms.push_back(std::move(form));
        return forms;
    }

    Json value(const Json& given, const Field& field, const std::string& place) {
        const std::string_view kind = kindOf(field);
        if (kind == "profiles")
            return profiles(given, place);
        if (kind == "action") {
            const Asset* action = project_.named(given.text());
            return action ? exchangeIdOf(*action, project_) : given.text();
        }
        if (kind != "objects" && kind != "structs")
            return plainValue(given, field);
        Json::Array forms;
        for (int i = 0; i < std::ssize(given.items()); ++i)
            if (Json form = item(given.items()[i], field, pointer::child(place, i)); !form.isNull())
                forms.push_back(std::move(form));
        return forms;
    }

    Json item(const Json& tree, const Field& list, const std::string& place) {
        const Shape& element = *list.shape->element;
        if (const std::optional<Key> key = findKey(tree["key"].text()); key && isGyro(*key)) {
            note("left-out", tree, place,
                 fmt::format("Unreal has no key {}, so this mapping is left out.", nameOf(*key)));
            return {};
        }
        const std::string& type = tree["type"].text();
        const Shape* shape = element.kind == Kind::variant ? element.findAlternative(type) : &element;
        if (const std::string name = shape ? classForType(shape->typeName, list.name) : ""; !name.empty())
            return record(tree, *shape, name, place);
        if (sameName(type, "custom") && tree["class"].text().starts_with('/')) {
            note("custom-class", tree, place,
                 fmt::format("{} keeps the properties that it has in Unreal. Those here only fill a new one.",
                             inQuotes(tree["class"].text())));
            return Json::Object{{"class", tree["class"]}, {"properties", tree["properties"]}};
        }
        note("left-out", tree, place, fmt::format("{} has no Unreal class, and is left out.", inQuotes(type)));
        return {};
    }

    const Asset& asset_;
    const Project& project_;
    Diagnostics& report_;
};

void describeClass(const Shape& shape, std::string_view list, Json& classes) {
    const std::string name = classForType(shape.typeName, list);
    if (name.empty() || classes.find(name))
        return;
    Json properties = Json::Object{};
    for (const Field& field : shape.fields) {
        if (!isExchanged(shape, field))
            continue;
        const std::string_view kind = kindOf(field);
        Json property = Json::Object{{"kind", kind}};
        property.set("default", defaultInForm(field));
        property.set("isExtra", isExtra(field));
        if (kind == "profiles") {
            property.set("struct", classForType({}, field.name));
            classes.set(classForType({}, field.name), Json::Object{{"mappings", properties["mappings"]}});
        } else if (kind == "structs") {
            property.set("struct", classForType({}, field.name));
            describeClass(*field.shape->element, field.name, classes);
        } else if (kind == "objects") {
            for (const Shape* alternative : field.shape->element->alternatives)
                describeClass(*alternative, field.name, classes);
        }
        properties.set(pythonNameOfField(name, field.name), std::move(property));
    }
    classes.set(name, std::move(properties));
}

} // namespace

std::string exchangeIdOf(const Asset& asset, const Project& project) {
    const std::string path = ownEnginePath(asset, project);
    return path.empty() ? firstNameOf(asset, project) : path;
}

bool isOnlyAnOverride(const Asset& asset, const Project& project) {
    const auto overridesWithIt = [&](const Asset* user) {
        return user != &asset &&
               std::ranges::any_of(user->canonical.tree["profileOverrides"].items(),
                                   [&](const Json& entry) { return project.named(entry["context"].text()) == &asset; });
    };
    return asset.isOfType(MappingContext::typeName) && !asset.canonical.tree.find("enginePath") &&
           std::ranges::any_of(project.dependentsOf(asset), overridesWithIt);
}

Json engineFormOf(const Asset& asset, const Project& project, Diagnostics& report) {
    return FormWriter(asset, project, report)
        .record(asset.canonical.tree, *asset.type->shape, classForType(asset.type->name(), {}), {});
}

Json describeEngineClasses() {
    Json classes;
    for (const std::string_view type : {"inputAction", "mappingContext"})
        describeClass(*findAssetType(type)->shape, {}, classes);
    return classes;
}

} // namespace stirrup
