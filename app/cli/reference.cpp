#include "app/cli/reference.h"

#include "core/assets/json_writer.h"
#include "core/project/asset_types.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace stirrup {
namespace {

std::string describeShape(const Shape& shape, const FieldInfo& field) {
    switch (shape.kind) {
    case Kind::boolean: return "true or false";
    case Kind::number: return "number";
    case Kind::integer: return "whole number";
    case Kind::text: return "text";
    case Kind::choice: return shape.isKey ? "[key](#keys)" : "choice";
    case Kind::reference: return fmt::format("`{}` asset", field.refersTo);
    case Kind::vector: return fmt::format("{} numbers", shape.size);
    case Kind::amount: return "1 to 3 numbers";
    case Kind::list: return "list: " + describeShape(*shape.element, field);
    case Kind::dictionary: return "by name, " + describeShape(*shape.element, field);
    case Kind::record: return "fields";
    case Kind::variant: return "`type` and its fields";
    case Kind::any: break;
    }
    return "any";
}

std::string describeDefault(const Field& field) {
    if (field.isRequired)
        return "required";
    const Json& value = field.defaultValue;
    const bool isEmpty = value.isNull() || value.isObject() || value == Json("") || value == Json(Json::Array{});
    return isEmpty ? "" : fmt::format("`{}`", value.isText() ? value.text() : writeJsonLine(value));
}

const Shape& innermost(const Shape& shape) {
    return shape.element ? innermost(*shape.element) : shape;
}

class Page {
public:
    std::string text;

    void addRecord(const std::string& heading, const Shape& shape, const std::string& path) {
        text += fmt::format("\n{}\n\n", heading);
        if (!shape.help.empty())
            text += fmt::format("{}.\n{}", shape.help, shape.fields.empty() ? "" : "\n");
        if (!shape.fields.empty())
            text += "| Field | Value | Default | Meaning |\n|---|---|---|---|\n";
        for (const Field& field : shape.fields) {
            std::string value = describeShape(*field.shape, field);
            for (const std::string& detail : {describeRange(field), std::string(field.unit)})
                value += detail.empty() ? "" : ", " + detail;
            text += fmt::format("| `{}` | {} | {} | {} |\n", field.name, value, describeDefault(field), field.help);
        }
        for (const Field& field : shape.fields)
            addChoices(field);
        for (const Field& field : shape.fields)
            addNested(innermost(*field.shape), field, path);
    }

    void addKeys() {
        text += "\n## Keys\n\n";
        std::vector<std::string> names;
        for (const Choice& key : keys_)
            names.push_back(fmt::format("`{}`", key.name));
        text += fmt::format("{}\n", fmt::join(names, ", "));
    }

private:
    void addChoices(const Field& field) {
        const Shape& shape = innermost(*field.shape);
        if (shape.isKey)
            keys_ = shape.choices;
        if (shape.kind != Kind::choice || shape.isKey || !written_.insert(&shape).second)
            return;
        text += fmt::format("\n| `{}` | Meaning |\n|---|---|\n", field.name);
        for (const Choice& choice : shape.choices)
            text += fmt::format("| `{}` | {} |\n", choice.name, choice.help);
    }

    void addNested(const Shape& shape, const Field& field, const std::string& path) {
        if ((shape.kind != Kind::record && shape.kind != Kind::variant) || !written_.insert(&shape).second)
            return;
        const std::string inner = fmt::format("{}.{}", path, field.name);
        if (shape.kind == Kind::record)
            addRecord(fmt::format("### `{}`", inner), shape, inner);
        for (const Shape* alternative : shape.alternatives)
            addRecord(fmt::format("### `{}`, in `{}`", alternative->typeName, field.name), *alternative,
                      std::string(alternative->typeName));
    }

    std::set<const Shape*> written_;
    std::span<const Choice> keys_;
};

} // namespace

std::string referencePage() {
    Page page;
    page.text = "# Asset reference\n\n"
                "Generated from the field descriptions by `stirrup reference`; `./dev docs` refreshes it. Every asset "
                "also has `type`,\n`version` and, after a rename, `formerNames`. Units are centimetres, seconds and "
                "degrees; X is forward, Y right and Z up.\n";
    for (const AssetType& type : assetTypes())
        page.addRecord(fmt::format("## `{}`", type.name()), *type.shape, std::string(type.name()));
    page.addKeys();
    return page.text;
}

} // namespace stirrup
