#include "core/assets/canonical.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/utf8.h"
#include "core/project/asset_types.h"
#include "tests/support/property.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stirrup::test {
namespace {

std::string anyText() {
    std::string text;
    for (int left = anyInt(0, 6); left > 0; --left)
        appendCharacter(text, anyOf(std::u32string_view(U"a \"\\/*,]\n\t\x01é跳😀")));
    return text;
}

double anyNumber(const FieldInfo& field, bool isWhole) {
    const double low = std::max(field.min, -1000.0);
    const double value = low + (std::min(field.max, 1000.0) - low) * anyInt(1, 9973) / 9973;
    return isWhole ? std::ceil(value) : std::min(value, field.max);
}

/// Valid for its shape, and made from the field descriptions alone, so that a new field is covered at once.
Json anyValue(const Shape& shape, const FieldInfo& field) {
    Json value;
    switch (shape.kind) {
    case Kind::boolean: return anyInt(0, 1) == 1;
    case Kind::number:
    case Kind::amount:
    case Kind::integer: return anyNumber(field, shape.kind == Kind::integer);
    case Kind::any:
    case Kind::text: return field.isColor ? "#12ab9f" : field.names.empty() ? anyText() : '<' + anyText() + '>';
    case Kind::choice: return anyOf(shape.choices).name;
    case Kind::reference: return std::string(field.refersTo) + " one";
    case Kind::variant: return anyValue(*anyOf(shape.alternatives), field);
    case Kind::dictionary: return Json::Object{{"Forward", anyValue(*shape.element, field)}};
    case Kind::vector:
    case Kind::list:
        value.editItems().resize(shape.kind == Kind::vector ? shape.size : anyInt(0, 3));
        for (Json& item : value.editItems())
            item = shape.element ? anyValue(*shape.element, field) : anyNumber(field, false);
        return value;
    case Kind::record: break;
    }
    value = shape.typeName.empty() ? Json::Object{} : Json::Object{{"type", shape.typeName}};
    for (const Field& inner : shape.fields)
        if (inner.isRequired || anyInt(0, 1) == 1)
            value.set(inner.name, anyValue(*inner.shape, inner));
    return value;
}

/// The same asset as a person might type it: fields in another order and case, numbers in quotes.
Json sloppy(const Json& value, const Shape& shape) {
    if (shape.kind == Kind::variant)
        return sloppy(value, *shape.findAlternative(value["type"].text()));
    if (shape.kind == Kind::number || shape.kind == Kind::integer)
        return writeNumber(value.number());
    const auto shout = [](std::string text) {
        std::ranges::transform(text, text.begin(), [](char c) { return static_cast<char>(std::toupper(c)); });
        return " " + text;
    };
    if (shape.kind == Kind::choice || shape.kind == Kind::reference)
        return shout(value.text());
    Json result = value;
    if (shape.kind == Kind::list)
        for (Json& item : result.editItems())
            item = sloppy(item, *shape.element);
    if (shape.kind == Kind::record) {
        std::ranges::reverse(result.editMembers());
        for (Json::Member& member : result.editMembers())
            member = {shout(member.name), member.name == "type"
                                              ? Json(shout(member.value.text()))
                                              : sloppy(member.value, *shape.findField(member.name)->shape)};
    }
    return result;
}

/// Whether every value of `given` is in `canonical`, or is the default that it left out.
bool keepsValues(const Json& given, const Json& canonical, const Shape& shape, const Json& defaults) {
    if (shape.kind == Kind::variant)
        return keepsValues(given, canonical, *shape.findAlternative(given["type"].text()), {});
    if (shape.kind == Kind::list && canonical.isArray())
        return std::ranges::equal(given.items(), canonical.items(),
                                  [&](const Json& a, const Json& b) { return keepsValues(a, b, *shape.element, {}); });
    if (shape.kind != Kind::record)
        return shape.kind == Kind::dictionary ? canonical.find("Forward") != nullptr : given == canonical;
    return std::ranges::all_of(shape.fields, [&](const Field& field) {
        const Json& fallback = defaults.isObject() ? defaults[field.name] : field.defaultValue;
        const Json* kept = canonical.find(field.name);
        return !given.find(field.name) ||
               keepsValues(given[field.name], kept ? *kept : fallback, *field.shape, fallback);
    });
}

TEST(RoundTrip, AnyAssetIsWrittenOneWayAndReadsBackWhole) {
    std::vector<Catalog::Entry> entries;
    for (const AssetType& type : assetTypes())
        entries.push_back({std::string(type.name()) + " one", {}, type.name()});
    const Catalog catalog(entries);

    checkProperty(400, [&] {
        const Shape& shape = *anyOf(assetTypes()).shape;
        const Json original = anyValue(shape, {});
        const CanonicalAsset first = canonicalize(original, shape, catalog);
        RC_ASSERT(first.diagnostics.empty());
        RC_ASSERT(keepsValues(original, first.tree, shape, {}));

        const std::string text = writeJson(first.tree);
        const Json reread = parseJson(text).tree.value();
        RC_ASSERT(writeJsonLine(reread) == writeJsonLine(first.tree));
        RC_ASSERT(writeJson(canonicalize(reread, shape, catalog).tree) == text);
        RC_ASSERT(writeJson(canonicalize(sloppy(original, shape), shape, catalog).tree) == text);
    });
}

TEST(RoundTrip, AnyFiniteNumberKeepsItsBits) {
    checkProperty(3000, [] {
        const auto number =
            std::bit_cast<double>(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
        RC_PRE(std::isfinite(number));
        RC_ASSERT(parseJson(writeNumber(number)).tree.value().number() == number);
    });
}

} // namespace
} // namespace stirrup::test
