#include "core/exchange/runtime/schemas.h"

#include "core/assets/canonical.h"
#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/project/asset_types.h"

#include <fmt/format.h>
#include <utility>

namespace stirrup {

namespace {

constexpr const char* draft = "http://json-schema.org/draft-07/schema#";

Json ofType(const char* type) {
    return Json::Object{{"type", type}};
}

Json anyOf(Json::Array schemas) {
    return Json::Object{{"anyOf", std::move(schemas)}};
}

Json numberIn(const FieldInfo& field, const char* type) {
    return Json::Object{
        {"type", type}, {field.excludesMin ? "exclusiveMinimum" : "minimum", field.min}, {"maximum", field.max}};
}

Json numbersIn(const FieldInfo& field, int fewest, int most) {
    return Json::Object{
        {"type", "array"}, {"items", numberIn(field, "number")}, {"minItems", fewest}, {"maxItems", most}};
}

Json oneOf(std::span<const Choice> choices) {
    Json::Array names;
    Json::Array meanings;
    for (const Choice& choice : choices) {
        names.emplace_back(choice.name);
        meanings.emplace_back(choice.help);
    }
    return Json::Object{{"enum", std::move(names)}, {"enumDescriptions", std::move(meanings)}};
}

/// Applies the schema that an object's "type" names. Unlike "oneOf", this lets a validator name the wrong field.
Json byType(std::span<const Choice> types, const Json::Array& schemas) {
    const auto withType = [](Json type) {
        return Json::Object{{"required", Json::Array{"type"}}, {"properties", Json::Object{{"type", std::move(type)}}}};
    };
    Json::Array cases;
    for (size_t i = 0; i < schemas.size(); ++i)
        cases.emplace_back(
            Json::Object{{"if", withType(Json::Object{{"const", types[i].name}})}, {"then", schemas[i]}});
    Json schema = withType(oneOf(types));
    schema.set("type", "object");
    schema.set("allOf", std::move(cases));
    return schema;
}

class SchemaWriter {
public:
    explicit SchemaWriter(const Catalog& catalog) : catalog_(catalog) {}

    Json asset(const Shape& shape) {
        Json schema = record(shape);
        Json& properties = pointer::make(schema, "/properties");
        properties.set("$schema", ofType("string"));
        properties.set("formerNames", Json::Object{{"type", "array"},
                                                   {"items", ofType("string")},
                                                   {"description", "The names that it had before it was renamed"}});
        properties.set("version", Json::Object{{"type", "integer"}, {"minimum", 1}, {"maximum", formatVersion}});
        return schema;
    }

    std::string file(std::string_view title, const Json& schema) {
        Json whole = Json::Object{{"$schema", draft}, {"title", fmt::format("Stirrup {}", title)}};
        for (const Json::Member& member : schema.members())
            whole.set(member.name, member.value);
        whole.set("definitions", std::exchange(definitions_, Json::Object{}));
        return writeJson(whole);
    }

private:
    /// Written once, however many fields use it.
    template <class Make>
    Json shared(const std::string& name, Make make) {
        if (!definitions_.find(name))
            definitions_.set(name, make());
        // Draft 7 ignores whatever stands beside a "$ref", such as a description.
        return Json::Object{{"allOf", Json::Array{Json(Json::Object{{"$ref", "#/definitions/" + name}})}}};
    }

    Json record(const Shape& shape) {
        Json properties = Json::Object{};
        Json::Array required;
        if (!shape.typeName.empty()) {
            properties.set("type", Json::Object{{"const", shape.typeName}, {"description", shape.help}});
            required.emplace_back("type");
        }
        for (const Field& field : shape.fields) {
            Json& schema = properties.set(field.name, value(*field.shape, field));
            schema.set("description",
                       field.unit.empty() ? std::string(field.help) : fmt::format("{} ({})", field.help, field.unit));
            if (!field.defaultValue.isNull() && !field.defaultValue.isObject())
                schema.set("default", field.defaultValue);
            if (field.isRequired)
                required.emplace_back(field.name);
        }
        return Json::Object{{"type", "object"},
                            {"properties", std::move(properties)},
                            {"required", std::move(required)},
                            {"additionalProperties", false}};
    }

    Json variant(const Shape& shape) {
        std::vector<Choice> types;
        Json::Array schemas;
        for (const Shape* alternative : shape.alternatives) {
            types.push_back({alternative->typeName, alternative->help});
            schemas.push_back(record(*alternative));
        }
        types.push_back({"custom", "A class of your game's own, which is kept for the export to Unreal"});
        return byType(types, schemas);
    }

    Json reference(std::string_view type) const {
        const auto names = catalog_.namesOfType(type);
        return Json::Object{{"type", "string"}, {"examples", Json::Array(names.begin(), names.end())}};
    }

    Json value(const Shape& shape, const FieldInfo& field) {
        Json schema = presentValue(shape, field);
        if (shape.isOptional)
            return anyOf({std::move(schema), ofType("null")});
        return schema;
    }

    Json presentValue(const Shape& shape, const FieldInfo& field) {
        switch (shape.kind) {
        case Kind::boolean: return ofType("boolean");
        case Kind::number: return numberIn(field, "number");
        case Kind::integer: return numberIn(field, "integer");
        case Kind::text:
            if (field.isColor)
                return Json::Object{{"type", "string"}, {"pattern", "^(#[0-9a-fA-F]{6})?$"}};
            return ofType("string");
        case Kind::choice:
            return shape.isKey ? shared("key", [&] { return oneOf(shape.choices); }) : oneOf(shape.choices);
        case Kind::reference:
            return shared(fmt::format("{}Name", field.refersTo), [&] { return reference(field.refersTo); });
        case Kind::vector: return numbersIn(field, shape.size, shape.size);
        case Kind::amount: return anyOf({ofType("boolean"), numberIn(field, "number"), numbersIn(field, 1, 3)});
        case Kind::list: {
            Json item = value(*shape.element, field);
            Json list = Json::Object{{"type", "array"}, {"items", item}};
            if (field.isOneOrMany)
                return anyOf({std::move(list), std::move(item)});
            return list;
        }
        case Kind::dictionary:
            return Json::Object{{"type", "object"}, {"additionalProperties", value(*shape.element, field)}};
        case Kind::record: return record(shape);
        case Kind::variant: return shared(std::string(field.name), [&] { return variant(shape); });
        case Kind::any: break;
        }
        return Json::Object{};
    }

    const Catalog& catalog_;
    Json definitions_ = Json::Object{};
};

} // namespace

std::map<std::string, std::string> writeSchemas(const Catalog& catalog) {
    std::map<std::string, std::string> files;
    SchemaWriter writer(catalog);
    for (const AssetType& type : assetTypes())
        files[fmt::format("{}.schema.json", type.name())] = writer.file(type.name(), writer.asset(*type.shape));

    std::vector<Choice> types;
    Json::Array schemas;
    for (const AssetType& type : assetTypes()) {
        types.push_back({type.name(), type.shape->help});
        schemas.push_back(writer.asset(*type.shape));
    }
    files["asset.schema.json"] = writer.file("asset", byType(types, schemas));
    return files;
}

} // namespace stirrup
