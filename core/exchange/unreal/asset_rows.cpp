#include "core/exchange/unreal/asset_rows.h"

#include "core/assets/json_writer.h"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

/// A field that is not a record, since a record's fields get columns of their own.
struct Column {
    std::vector<const Field*> path;
    /// It says whether the optional field is set.
    bool isPresence = false;
};

struct Columns {
    std::vector<Column> columns;
    std::vector<RowMember> members;
};

/// A record may give the one that it holds other defaults than that one's type has.
Json valueAt(const Json& tree, const Column& column) {
    const Json* given = &tree;
    const Json* fallback = nullptr;
    for (const Field* field : column.path) {
        given = &(*given)[field->name];
        fallback = fallback && fallback->isObject() ? &(*fallback)[field->name] : &field->defaultValue;
    }
    return given->isNull() || given->isRejected ? *fallback : *given;
}

/// A text inside a list or a struct.
std::string innerText(std::string_view text) {
    std::string inner = "\"";
    for (const char c : text)
        inner += c == '\n' ? "\\n" : c == '\r' ? "\\r" : c == '"' ? "\\\"" : c == '\\' ? "\\\\" : std::string(1, c);
    return inner + '"';
}

class RowWriter {
public:
    RowWriter(const Placements& places, RowHeader& header) : places_(places), header_(header) {}

    /// Declares the types that they need, whose names start with `owner`.
    Columns columnsOf(const Shape& shape, const std::string& owner) {
        Columns found;
        UniqueNames names = memberNames();
        addColumns(shape, owner, {}, {}, names, found);
        return found;
    }

    DataRow rowOf(std::string name, const Json& tree, const Columns& columns) const {
        DataRow row{std::move(name), cellsOf(tree, columns, false)};
        for (size_t i = 0; i < columns.columns.size(); ++i)
            if (Json value = jsonIn(tree, columns.columns[i]); value.isArray() || value.isObject())
                row.nested[i] = std::move(value);
        return row;
    }

private:
    std::vector<std::string> cellsOf(const Json& tree, const Columns& columns, bool isInner) const {
        std::vector<std::string> cells;
        for (const Column& column : columns.columns) {
            const Json value = valueAt(tree, column);
            const Field& field = *column.path.back();
            cells.push_back(column.isPresence ? flagCell(!value.isNull()) : cell(value, *field.shape, field, isInner));
        }
        return cells;
    }

    void addColumns(const Shape& shape, const std::string& owner, const std::vector<const Field*>& outer,
                    const std::string& prefix, UniqueNames& names, Columns& found) {
        for (const Field& field : shape.fields) {
            if (field.isRecorded)
                continue;
            std::vector<const Field*> path = outer;
            path.push_back(&field);
            const std::string name = prefix + toIdentifier(field.name == "name" ? "label" : field.name);
            if (field.shape->isOptional) {
                found.columns.push_back({path, true});
                found.members.push_back({"bool", names.claim("bHas" + name), fmt::format("Whether {} is set", name)});
            }
            if (field.shape->kind == Kind::record) {
                addColumns(*field.shape, owner, path, name, names, found);
                continue;
            }
            const std::string type = typeOf(*field.shape, field, owner + name);
            const bool hasPlainUnit = !field.unit.empty() && field.unit != "°";
            found.columns.push_back({path});
            found.members.push_back({type, names.claim(type == "bool" ? 'b' + name : name),
                                     field.unit.empty()
                                         ? std::string(field.help)
                                         : fmt::format("{} ({})", field.help, hasPlainUnit ? field.unit : "degrees")});
        }
    }

    std::string typeOf(const Shape& shape, const Field& field, const std::string& name) {
        switch (shape.kind) {
        case Kind::boolean: return "bool";
        case Kind::number: return "double";
        case Kind::integer: return "int32";
        case Kind::vector: return shape.size == 2 ? "FVector2D" : "FVector";
        case Kind::list: return fmt::format("TArray<{}>", typeOf(*shape.element, field, name));
        case Kind::dictionary: return fmt::format("TMap<FString,{}>", typeOf(*shape.element, field, name));
        case Kind::reference:
            return field.refersTo == "montage" ? "TSoftObjectPtr<UAnimMontage>"
                   : isPlaced(field)           ? "FSoftObjectPath"
                                               : "FString";
        case Kind::choice: return declareEnum(shape, name);
        case Kind::record: return declareItem(shape, name);
        default: return "FString";
        }
    }

    std::string declareEnum(const Shape& shape, const std::string& name) {
        if (!enums_.contains(&shape)) {
            std::vector<std::string_view> names;
            for (const Choice& choice : shape.choices)
                names.push_back(choice.name);
            header_.code +=
                enums_.try_emplace(&shape, 'E' + header_.typeNames.claim(name), names).first->second.declaration();
        }
        return enums_.at(&shape).name;
    }

    std::string declareItem(const Shape& shape, const std::string& name) {
        const std::string structName = header_.typeNames.claim(name + "Item");
        const Columns& columns = items_[&shape] = columnsOf(shape, name);
        header_.code += declareStruct(structName, {}, columns.members);
        return 'F' + structName;
    }

    static bool isPlaced(const Field& field) {
        return field.refersTo == "montage" || field.refersTo == "conditionTable" ||
               field.refersTo == "mappingContext" || field.refersTo == "inputAction";
    }

    std::string cell(const Json& value, const Shape& shape, const Field& field, bool isInner) const {
        std::vector<std::string> parts;
        switch (shape.kind) {
        case Kind::boolean: return flagCell(value.boolean());
        case Kind::number:
        case Kind::integer: return numberCell(value.number());
        case Kind::choice: return enums_.at(&shape).values[std::max(shape.findChoice(value.text()), 0)];
        case Kind::vector:
            for (int axis = 0; axis < shape.size; ++axis)
                parts.push_back(
                    fmt::format("{}={}", "XYZ"[axis], numberCell(value.isArray() ? value.items()[axis].number() : 0)));
            break;
        case Kind::list:
            for (const Json& item : value.items())
                parts.push_back(cell(item, *shape.element, field, true));
            if (parts.empty()) // Some versions read "()" as one empty item.
                return {};
            break;
        case Kind::dictionary:
            for (const Json::Member& entry : value.members())
                parts.push_back(
                    fmt::format("({},{})", innerText(entry.name), cell(entry.value, *shape.element, field, true)));
            if (parts.empty())
                return {};
            break;
        case Kind::record:
            parts = cellsOf(value, items_.at(&shape), true);
            for (size_t i = 0; i < parts.size(); ++i)
                parts[i] = fmt::format("{}={}", items_.at(&shape).members[i].name, parts[i]);
            break;
        default: {
            const std::string text = isPlaced(field)                    ? softPathOf(value.text(), places_)
                                     : value.isText() || value.isNull() ? value.text()
                                                                        : writeJsonLine(value);
            return isInner ? innerText(text) : text;
        }
        }
        return fmt::format("({})", fmt::join(parts, ","));
    }

    Json jsonIn(const Json& tree, const Column& column) const {
        const Json value = valueAt(tree, column);
        const Field& field = *column.path.back();
        return column.isPresence ? Json(!value.isNull()) : jsonOf(value, *field.shape, field);
    }

    Json jsonOf(const Json& value, const Shape& shape, const Field& field) const {
        Json::Array items;
        Json::Object members;
        switch (shape.kind) {
        case Kind::boolean: return value.boolean();
        case Kind::number:
        case Kind::integer: return value.number();
        case Kind::vector:
            for (int axis = 0; axis < shape.size; ++axis)
                members.push_back({std::string(1, "XYZ"[axis]), value.isArray() ? value.items()[axis].number() : 0.0});
            return members;
        case Kind::list:
            for (const Json& item : value.items())
                items.push_back(jsonOf(item, *shape.element, field));
            return items;
        case Kind::dictionary:
            for (const Json::Member& entry : value.members())
                members.push_back({entry.name, jsonOf(entry.value, *shape.element, field)});
            return members;
        case Kind::record: {
            const Columns& columns = items_.at(&shape);
            for (size_t i = 0; i < columns.columns.size(); ++i)
                members.push_back({columns.members[i].name, jsonIn(value, columns.columns[i])});
            return members;
        }
        default: return cell(value, shape, field, false);
        }
    }

    const Placements& places_;
    RowHeader& header_;
    std::map<const Shape*, EngineEnum> enums_;
    std::map<const Shape*, Columns> items_;
};

} // namespace

DataTable tableOfRecords(const std::string& stem, const Shape& shape, const Json::Object& rows,
                         const Placements& places, RowHeader& header) {
    const std::string ownStem = header.typeNames.claim("Stirrup" + stem);
    RowWriter writer(places, header);
    const Columns columns = writer.columnsOf(shape, ownStem);
    DataTable table{header.typeNames.claim(ownStem + "Row"), columns.members};
    header.code += declareStruct(table.structName, "TableRowBase", table.members);
    for (const Json::Member& row : rows)
        table.rows.push_back(writer.rowOf(row.name, row.value, columns));
    return table;
}

std::string softPathOf(const std::string& name, const Placements& places) {
    const auto found = places.assets.find(name);
    return found != places.assets.end() ? found->second.objectPath() : "";
}

} // namespace stirrup
