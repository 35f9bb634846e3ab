#include "tests/editors/random_editor.h"

#include "editors/document/asset_operations.h"

#include <cmath>

namespace stirrup::test {

const Asset& RandomEditor::anyAsset() {
    // By type first, or the many actions and takes would get nearly every edit.
    const Project& project = document_.project();
    const auto names = project.catalog().namesOfType(anyOf(assetTypes()).name());
    return names.empty() ? anyOf(project.assets()).second : *project.named(anyOf(names));
}

Json RandomEditor::anyNumber(const FieldInfo& field, bool isWhole) {
    const double reach = anyOf(std::array{1.0, 10.0, 500.0});
    const double low = std::max(field.min, -reach);
    const double high = std::min(field.max, std::max(low, 0.0) + reach);
    const double value = random.oneIn(12) ? anyOf(std::array{0.0, -1.0, low, high}) : random.between(low, high);
    return isWhole ? std::round(value) : value;
}

Json RandomEditor::anyValue(const Shape& shape, const FieldInfo& field) {
    Json value;
    switch (shape.kind) {
    case Kind::boolean: return random.oneIn(2);
    case Kind::number:
    case Kind::amount:
    case Kind::integer: return anyNumber(field, shape.kind == Kind::integer);
    case Kind::any:
    case Kind::text: return anyOf(std::array{"", "left", "Drop", "Roll", "é 跳", "#12ab9f"});
    case Kind::choice: return anyOf(shape.choices).name;
    case Kind::reference: {
        const auto names = document_.project().catalog().namesOfType(field.refersTo);
        return names.empty() || random.oneIn(20) ? "Missing" : anyOf(names);
    }
    case Kind::variant: return anyValue(*anyOf(shape.alternatives), field);
    case Kind::dictionary: return Json::Object{{"Jump", anyValue(*shape.element, field)}};
    case Kind::vector:
    case Kind::list:
        value.editItems().resize(shape.kind == Kind::vector ? shape.size : random.below(3));
        for (Json& item : value.editItems())
            item = shape.element ? anyValue(*shape.element, field) : anyNumber(field, false);
        return value;
    case Kind::record: break;
    }
    value = shape.typeName.empty() ? Json::Object{} : Json::Object{{"type", shape.typeName}};
    for (const Field& inner : shape.fields)
        if (inner.isRequired || inner.isHeadline || random.oneIn(5))
            value.set(inner.name, anyValue(*inner.shape, inner));
    return value;
}

void RandomEditor::change(Json& value, const Shape& shape, const FieldInfo& field) {
    if (const Shape* alternative = shape.findAlternative(value["type"].text()))
        return change(value, *alternative, field);
    if (shape.kind == Kind::record && !shape.fields.empty()) {
        // Half of the time a list, since that is where most of an asset is.
        const Field* inner = &anyOf(shape.fields);
        for (int tries = random.oneIn(2) ? 8 : 0; tries > 0 && !value[inner->name].isArray(); --tries)
            inner = &anyOf(shape.fields);
        if (inner->name == "exports") // They would write outside the project.
            return;
        if (random.oneIn(15))
            return value.erase(inner->name);
        Json member = value[inner->name];
        change(member, *inner->shape, *inner);
        value.set(inner->name, std::move(member));
    } else if (shape.kind == Kind::list) {
        Json::Array& items = value.editItems();
        const auto anyItem = [&] { return items.begin() + random.below(static_cast<int>(items.size())); };
        const int way = items.empty() ? 0 : random.below(8);
        const auto item = anyItem();
        if (way == 0)
            items.insert(item, anyValue(*shape.element, field));
        else if (way == 1)
            items.erase(item);
        else if (way == 2)
            std::iter_swap(item, anyItem());
        else
            change(*item, *shape.element, field);
    } else {
        value = anyValue(shape, field);
    }
}

std::string RandomEditor::changeAValue() {
    const Asset& asset = anyAsset();
    std::string path = asset.file->path;
    if (asset.isReadable()) {
        Edit edit(document_.project());
        change(edit.tree(path), *asset.type->shape, {});
        document_.commit(edit, "a random change");
    }
    return path;
}

void RandomEditor::changeTheAssets() {
    const Asset& asset = anyAsset();
    if (!asset.isReadable() || asset.file->path == projectFileName)
        return;
    const std::string name = freeName(document_.project(), "Né 跳 " + std::to_string(++namesMade_));
    const AssetType& type = anyOf(assetTypes());
    switch (random.below(6)) {
    case 0: return deleteAsset(document_, asset);
    case 1: duplicateAsset(document_, asset, name); break;
    case 2: createAsset(document_, (type.name() == ProjectSettings::typeName ? *asset.type : type).name(), name); break;
    default: renameAsset(document_, asset, name);
    }
}

void RandomEditor::undoOrRedo() {
    const bool undoes = !random.oneIn(3);
    for (int left = 1 + random.below(3); left > 0; --left)
        undoes ? document_.undoStack().undo() : document_.undoStack().redo();
}

} // namespace stirrup::test
