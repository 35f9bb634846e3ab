#include "core/exchange/unreal/properties.h"

#include "core/assets/names.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

struct Tag {
    std::string name;
    std::string type;
    std::string inner;     ///< A struct's name, or the type of an array's elements.
    std::string innermost; ///< From 5.4: the struct of an array's elements, or the type of a map's values.
    int size = 0;
    bool flag = false;
    bool isRaw = false;
};

/// The shortest decimal that gives the same float, so that 0.1 stays 0.1.
Json fromFloat(float value) {
    return std::isfinite(value) ? parseNumber(fmt::format("{}", value)).value_or(0) : 0;
}

/// Those of characters, montages and curves that hold a list of properties, whatever their tag says.
bool isKnownStruct(std::string_view name) {
    constexpr auto known =
        std::to_array<std::string_view>({"NavAgentProperties", "CompositeSection", "AnimNotifyEvent",
                                         "SlotAnimationTrack", "AnimTrack", "AnimSegment", "AlphaBlend", "RichCurve"});
    return std::ranges::count(known, name) > 0;
}

enum class Reach { wholeObjects, ownProperties };

class PropertyReader {
public:
    PropertyReader(const Package& package, std::string_view bytes, Reach reach = Reach::wholeObjects)
        : package_(package), bytes_(bytes), isShallow_(reach == Reach::ownProperties) {}

    ByteCursor bodyOf(int reference) const {
        ByteCursor file(bytes_);
        file.take(package_.exportAt(reference).offset);
        ByteCursor body(file.take(package_.exportAt(reference).size));
        if (package_.version >= 1011 && (body.read<std::uint8_t>() & 2) != 0)
            body.take(1);
        return body;
    }

    Json object(int reference, int depth) {
        if (reference == 0)
            return {};
        if (reference < 0)
            return Json::Object{{std::string(nameField), package_.nameOf(reference)},
                                {std::string(packageField), package_.packageOf(reference)}};
        const int type = package_.exportAt(reference).type;
        ByteCursor body = bodyOf(reference);
        Json read = isShallow_ && depth > 0 ? Json() : list(body, depth + 1);
        read.set(classField, package_.nameOf(type));
        read.set(classPackageField, package_.packageOf(type));
        read.set(nameField, package_.nameOf(reference));
        return read;
    }

    Json list(ByteCursor& cursor, int depth) {
        Json::Object members;
        for (Tag tag = readTag(cursor, depth); tag.name != "None"; tag = readTag(cursor, depth)) {
            ByteCursor bytes(cursor.take(tag.size));
            members.push_back({tag.name, tag.type == "BoolProperty" ? Json(tag.flag) : value(bytes, tag, depth)});
        }
        return members;
    }

private:
    /// Objects can refer to each other, and many times over.
    void spend(int depth) {
        if (depth > 24 || ++valuesRead_ > 500'000)
            throw FileError("its objects nest without end, so it is damaged. Save it again in Unreal.");
    }

    /// Adds the names of its nodes, depth first.
    void readTypeTree(ByteCursor& cursor, std::vector<std::string>& names, int depth) {
        spend(depth);
        names.push_back(package_.readName(cursor));
        for (int children = cursor.count(12); children > 0; --children)
            readTypeTree(cursor, names, depth + 1);
    }

    static void skipExtension(ByteCursor& cursor) { cursor.take((cursor.read<std::uint8_t>() & 2) != 0 ? 5 : 0); }

    Tag readTag(ByteCursor& cursor, int depth) {
        spend(depth);
        Tag tag{package_.readName(cursor)};
        if (tag.name == "None")
            return tag;
        if (package_.version >= 1012) {
            std::vector<std::string> types;
            readTypeTree(cursor, types, 0);
            types.resize(3);
            std::tie(tag.type, tag.inner, tag.innermost) = std::tie(types[0], types[1], types[2]);
            tag.size = cursor.int32();
            const auto flags = cursor.read<std::uint8_t>();
            cursor.take(((flags & 1) != 0 ? 4 : 0) + ((flags & 2) != 0 ? 16 : 0));
            if ((flags & 4) != 0)
                skipExtension(cursor);
            tag.isRaw = (flags & 8) != 0;
            tag.flag = (flags & 16) != 0;
            return tag;
        }
        tag.type = package_.readName(cursor);
        tag.size = cursor.int32();
        cursor.take(4);
        for (const std::string_view type : {"StructProperty", "EnumProperty", "ByteProperty", "ArrayProperty",
                                            "SetProperty", "OptionalProperty", "MapProperty"})
            if (tag.type == type)
                tag.inner = package_.readName(cursor);
        cursor.take(tag.type == "StructProperty" ? 16 : tag.type == "MapProperty" ? 8 : 0);
        tag.flag = tag.type == "BoolProperty" && cursor.read<std::uint8_t>() != 0;
        cursor.take(cursor.read<std::uint8_t>() != 0 ? 16 : 0);
        if (package_.version == 1011)
            skipExtension(cursor);
        return tag;
    }

    static Json text(ByteCursor& cursor) {
        cursor.take(4);
        const auto kind = cursor.read<std::int8_t>();
        if (kind == -1)
            return cursor.int32() != 0 ? cursor.string() : "";
        if (kind != 0)
            return {};
        cursor.string();
        cursor.string();
        return cursor.string();
    }

    static Json readDouble(ByteCursor& cursor) {
        const auto number = cursor.read<double>();
        return std::isfinite(number) ? number : 0;
    }

    Json array(ByteCursor& cursor, const Tag& tag, int depth) {
        const int count = cursor.count(1);
        Tag element{.type = tag.inner, .inner = tag.innermost, .isRaw = tag.isRaw};
        if (element.type == "StructProperty" && package_.version < 1012)
            element.inner = readTag(cursor, depth).inner;
        if (isShallow_ && !isKnownStruct(element.inner) && element.inner != "RichCurveKey")
            return {};
        Json::Array items;
        for (int i = 0; i < count; ++i) {
            const size_t before = cursor.left();
            items.push_back(value(cursor, element, depth + 1));
            if (cursor.left() == before) // Of a type that is not known, and so of no known size.
                return {};
        }
        return items;
    }

    /// Only one from names to structs, as 5.7 has for a context's profiles.
    Json map(ByteCursor& cursor, const Tag& tag, int depth) {
        const bool isByName = tag.inner == "StrProperty" || tag.inner == "NameProperty";
        if (isShallow_ || !isByName || tag.innermost != "StructProperty" || tag.isRaw ||
            tag.name != "MappingProfileOverrides")
            return {};
        const Tag key{.type = tag.inner};
        for (int removed = cursor.count(4); removed > 0; --removed)
            value(cursor, key, depth);
        Json::Object members;
        for (int left = cursor.count(12); left > 0; --left) {
            std::string name = value(cursor, key, depth).text();
            members.push_back({std::move(name), list(cursor, depth + 1)});
        }
        return members;
    }

    static Json curveKey(ByteCursor& cursor) {
        Json key = Json::Object{{"InterpMode", static_cast<int>(cursor.read<std::uint8_t>())}};
        cursor.take(2);
        for (const char* name : {"Time", "Value", "ArriveTangent", "ArriveWeight", "LeaveTangent", "LeaveWeight"})
            key.set(name, fromFloat(cursor.read<float>()));
        return key;
    }

    Json structure(ByteCursor& cursor, const Tag& tag, int depth) {
        if (tag.inner == "RichCurveKey")
            return curveKey(cursor);
        if (isKnownStruct(tag.inner))
            return list(cursor, depth + 1);
        if (tag.inner == "Vector" || tag.inner == "Rotator") {
            Json::Array numbers;
            for (int axis = 0; axis < 3; ++axis)
                numbers.push_back(package_.version >= 1004 ? readDouble(cursor) : fromFloat(cursor.read<float>()));
            return numbers;
        }
        // An old tag does not say whether a struct is raw, and a project's own classes can hold any.
        const bool isInputs = tag.inner.empty() || tag.inner == "Key" || tag.inner.find("Input") != std::string::npos ||
                              tag.inner.find("Mapp") != std::string::npos;
        return isShallow_ || tag.isRaw || (package_.version < 1012 && !isInputs) ? Json() : list(cursor, depth + 1);
    }

    Json value(ByteCursor& cursor, const Tag& tag, int depth) {
        spend(depth);
        const std::string& type = tag.type;
        if (type == "FloatProperty")
            return fromFloat(cursor.read<float>());
        if (type == "DoubleProperty")
            return readDouble(cursor);
        if (type == "IntProperty")
            return cursor.int32();
        if (type == "ByteProperty" && tag.size <= 1)
            return static_cast<int>(cursor.read<std::uint8_t>());
        if (type == "NameProperty" || type == "EnumProperty" || type == "ByteProperty")
            return package_.readName(cursor);
        if (type == "StrProperty")
            return cursor.string();
        if (type == "TextProperty")
            return isShallow_ ? Json() : text(cursor);
        if (type == "ObjectProperty")
            return object(cursor.int32(), depth);
        if (type == "ArrayProperty")
            return array(cursor, tag, depth);
        if (type == "MapProperty")
            return map(cursor, tag, depth);
        return type == "StructProperty" ? structure(cursor, tag, depth) : Json();
    }

    const Package& package_;
    std::string_view bytes_;
    bool isShallow_;
    int valuesRead_ = 0;
};

} // namespace

Json readObject(const Package& package, std::string_view bytes, int reference) {
    return PropertyReader(package, bytes).object(reference, 0);
}

Json readOwnProperties(const Package& package, std::string_view bytes, int reference) {
    return PropertyReader(package, bytes, Reach::ownProperties).object(reference, 0);
}

Json readRedirection(const Package& package, std::string_view bytes, int reference) {
    PropertyReader reader(package, bytes);
    ByteCursor body = reader.bodyOf(reference);
    reader.list(body, 0);
    body.take(body.int32() != 0 ? 16 : 0);
    return reader.object(std::min(body.int32(), 0), 0);
}

} // namespace stirrup
