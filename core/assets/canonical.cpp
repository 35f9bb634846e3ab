#include "core/assets/canonical.h"

#include "core/assets/absent_keys.h"
#include "core/assets/count_text.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <unordered_set>

namespace stirrup {
namespace {

/// Past this many, a file is wrong throughout and more messages only cost time.
constexpr size_t mostDiagnostics = 200;

class Canonicalizer {
public:
    Canonicalizer(const Catalog& catalog, CanonicalAsset& result) : catalog_(catalog), result_(result) {}

    /// `version` goes last, so that setting any other field adds one line and moves no comma.
    Json asset(const Json& tree, const Shape& shape) {
        static const Shape text{.kind = Kind::text};
        static const Shape names{.kind = Kind::list, .element = &text};
        static const Shape anything{};
        Shape whole = shape;
        whole.fields.insert(whole.fields.begin(), {{.name = "$schema"}, &text, ""});
        whole.fields.push_back({{.name = "formerNames"}, &names, Json::Array{}});
        whole.fields.push_back({{.name = "version"}, &anything});
        Json canonical = value(tree, whole, {}, {});
        // A context is for the game too. Anything else is only played here, where such a key is a mistake.
        if (!absentKeys_.empty())
            result_.diagnostics.push_back({shape.typeName == "mappingContext" ? Severity::info : Severity::warning,
                                           std::string(absentKeyCode),
                                           {},
                                           firstAbsentKey_,
                                           0,
                                           describeAbsentKeys(absentKeys_)});
        if (shape.respell && !canonical.isRejected)
            shape.respell(canonical);
        canonical.erase("version");
        canonical.set("version", formatVersion);
        return canonical;
    }

private:
    Json value(const Json& json, const Shape& shape, const FieldInfo& field, const Json& defaults) {
        Json canonical = convert(json, shape, field, defaults);
        canonical.line = json.line;
        return canonical;
    }

    Json convert(const Json& json, const Shape& shape, const FieldInfo& field, const Json& defaults) {
        if (json.isNull() && shape.isOptional)
            return {};
        switch (shape.kind) {
        case Kind::boolean: return boolean(json);
        case Kind::number:
        case Kind::integer: return number(json, field, shape.kind == Kind::integer);
        case Kind::text: return text(json, field);
        case Kind::choice: return choice(json, shape);
        case Kind::reference: return reference(json, field);
        case Kind::vector: return numbers(json, field, shape.size, shape.size);
        case Kind::amount: return amount(json, field);
        case Kind::list: return list(json, shape, field);
        case Kind::dictionary: return dictionary(json, shape, field);
        case Kind::record: return record(json, shape, defaults);
        case Kind::variant: return variant(json, shape);
        case Kind::any: break;
        }
        return json;
    }

    template <class Token>
    Json child(const Token& token, const Json& json, const Shape& shape, const FieldInfo& field,
               const Json& defaults = {}) {
        const size_t length = pointer_.size();
        pointer_ += pointer::child("", token);
        Json canonical = value(json, shape, field, defaults);
        pointer_.resize(length);
        return canonical;
    }

    Json boolean(const Json& json) {
        const auto flag = asBoolean(json);
        return flag ? Json(*flag) : mustBe(json, "true or false");
    }

    Json number(const Json& json, const FieldInfo& field, bool isWhole) {
        const auto read = asNumber(json);
        if (!read)
            return mustBe(json, json.text().find(',') != std::string::npos
                                    ? "a number with a decimal point and no commas, such as 0.5"
                                    : "a number");
        if (isWhole && *read != std::floor(*read))
            return mustBe(json, "a whole number");
        if (*read < field.min || *read > field.max || (field.excludesMin && *read == field.min)) {
            const bool isExtreme = (*read > field.max && field.max == largestNumber) || *read < -largestNumber;
            const std::string range = isExtreme ? "no more than a billion from zero" : describeRange(field);
            return mustBe(json, range, "out-of-range");
        }
        return *read + 0.0; // Never -0, which is written as 0.
    }

    Json text(const Json& json, const FieldInfo& field) {
        if (json.isNumber())
            return text(writeNumber(json.number()), field);
        if (!json.isText())
            return mustBe(json, "text in double quotes");
        if (!field.isColor)
            return field.names.empty() ? std::string_view(json.text()) : trim(json.text());
        const std::string color = foldName(json.text());
        const bool isHex =
            color.size() == 7 && color[0] == '#' && color.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
        return isHex || color.empty() ? Json(color) : mustBe(json, "a colour such as \"#d98a3d\"");
    }

    Json choice(const Json& json, const Shape& shape) {
        if (const int index = shape.findChoice(json.text()); index >= 0)
            return shape.choices[index].name;
        if (!json.isText())
            return mustBe(json,
                          shape.isKey ? "a key's name, such as \"SpaceBar\" or \"One\"" : "a name in double quotes");
        if (shape.isKey && sameName(json.text(), comboKeyName))
            return comboKeyName;
        if (shape.isKey && absentDeviceOf(json.text())) {
            if (absentKeys_.empty())
                firstAbsentKey_ = pointer_;
            return absentKeys_.emplace_back(trim(json.text()));
        }
        if (isFull())
            return shape.isKey ? json : reject(json, "unknown-value", "");
        const auto known = namesIn(shape.choices, &Choice::name);
        if (!shape.isKey)
            return reject(json, "unknown-value",
                          fmt::format("{} is {}, which is not known.{}", place(), describeValue(json),
                                      suggestOrList(json.text(), known)));
        report(Severity::warning, json, "unknown-key",
               fmt::format("{} uses key {}, which is not known and will never be down. The nearest known key is {}.",
                           owner(), describeValue(json), inQuotes(nearestName(json.text(), known))));
        return trim(json.text());
    }

    Json reference(const Json& json, const FieldInfo& field) {
        if (!json.isText())
            return mustBe(json, "an asset's name in double quotes");
        const std::string_view name = trim(json.text());
        if (name.empty())
            return field.isRequired ? reject(json, "missing-field", fmt::format("{} is empty. Choose one.", place()))
                                    : "";
        const Catalog::Entry* entry = catalog_.find(name);
        // Where both fit, the asset wins unless only the choice is spelled so.
        if (const int choice = indexOfName(field.orElse, name, &Choice::name); choice >= 0) {
            const bool isAsset = entry && entry->type == field.refersTo;
            if (!isAsset || (entry->name != name && field.orElse[choice].name == name))
                return field.orElse[choice].name;
        }
        if (const auto owners =
                entry && !sameName(entry->name, name) ? catalog_.allNamed(name) : std::vector<const Catalog::Entry*>{};
            owners.size() > 1)
            return reject(json, "ambiguous-name",
                          fmt::format("{} uses {}, a former name of both {} and {}. Choose one of them.", owner(),
                                      inQuotes(name), owners[0]->name, owners[1]->name));
        result_.references.push_back({pointer_, entry ? entry->name : std::string(name)});
        if (!field.sectionIn.empty())
            result_.references.back().sectionPointer = pointer::child(pointer::parent(pointer_), field.sectionIn);
        // A file that cannot be read has its own error, and may well be of the right type.
        if (entry && (entry->type == field.refersTo || entry->type.empty()))
            return entry->name;
        const auto refuse = [&](std::string_view code, std::string message) {
            if (!field.mayBeMissing)
                return reject(json, code, std::move(message));
            report(Severity::warning, json, code, std::move(message));
            Json kept(name);
            kept.isRejected = entry != nullptr; // Its index would be among the assets of another type.
            return kept;
        };
        if (isFull())
            return refuse("missing-asset", "");
        // A field such as "on" or "next" is no noun.
        const std::string_view noun = field.refersTo == "ability" ? field.refersTo : field.name;
        const std::string use = fmt::format("{} uses {} {}", owner(), noun, inQuotes(name));
        if (entry)
            return refuse("wrong-asset-type", fmt::format("{}, whose type is {}. Choose an asset of type {}.", use,
                                                          entry->type, field.refersTo));
        std::vector<std::string_view> known = catalog_.namesOfType(field.refersTo);
        for (const Choice& choice : field.orElse)
            known.push_back(choice.name);
        const std::string suggestion = didYouMean(name, known);
        return refuse("missing-asset", fmt::format("{}, which does not exist.{}", use,
                                                   suggestion.empty() ? " Create it or choose another." : suggestion));
    }

    Json numbers(const Json& json, const FieldInfo& field, int fewest, int most) {
        const auto count = std::ssize(json.items());
        if (count < fewest || count > most)
            return mustBe(json, fmt::format("a list of {}{} numbers", fewest < most ? "up to " : "", most));
        Json canonical = Json::Array{};
        for (const Json& item : json.items()) {
            canonical.editItems().push_back(number(item, field, false));
            canonical.isRejected |= canonical.items().back().isRejected;
        }
        return canonical;
    }

    Json amount(const Json& json, const FieldInfo& field) {
        if (json.isArray())
            return numbers(json, field, 1, 3);
        const auto flag = asBoolean(json);
        return flag ? Json(*flag ? 1 : 0) : number(json, field, false);
    }

    Json list(const Json& json, const Shape& shape, const FieldInfo& field) {
        const Kind kind = shape.element->kind;
        const bool mayBeAlone = kind == Kind::choice || kind == Kind::text || kind == Kind::reference;
        if (!json.isArray() && !(mayBeAlone && json.isText()) &&
            !(field.isOneOrMany && json.isObject() && kind == Kind::record))
            return mustBe(json, "a list in square brackets");
        if (json.isText() && field.isOneOrMany)
            return value(json, *shape.element, field, {});
        const std::span<const Json> given = json.isArray() ? std::span(json.items()) : std::span(&json, 1);
        if (field.mostItems > 0 && given.size() > field.mostItems)
            return reject(json, "too-many",
                          fmt::format("{} has {} items, but the limit is {}. Remove some.", place(),
                                      writeCount(given.size()), writeCount(field.mostItems)));
        Json::Array items;
        items.reserve(given.size());
        for (int i = 0; i < std::ssize(given); ++i)
            items.push_back(child(i, given[i], *shape.element, field));
        return items.size() == 1 && field.isOneOrMany && items[0].isText() ? items[0] : Json(std::move(items));
    }

    Json dictionary(const Json& json, const Shape& shape, const FieldInfo& field) {
        if (!json.isObject())
            return mustBe(json, "a group of names and values in curly brackets");
        Json::Object members;
        std::unordered_set<std::string> seen;
        for (const Json::Member& member : json.members()) {
            if (!seen.insert(foldName(member.name)).second)
                return rejectDuplicate(json, member);
            const std::string name(trim(member.name));
            members.push_back({name, child(name, member.value, *shape.element, field)});
        }
        std::ranges::sort(members, {}, &Json::Member::name);
        return members;
    }

    Json record(const Json& json, const Shape& shape, const Json& defaults) {
        if (!json.isObject())
            return mustBe(json, "a group of fields in curly brackets");
        std::vector<const Json*> given(shape.fields.size() + 1);
        Json::Object unknown;
        for (const Json::Member& member : json.members()) {
            const Field* field = shape.findField(member.name);
            if (!field && (shape.typeName.empty() || !sameName(member.name, "type"))) {
                unknown.push_back(member);
                continue;
            }
            const Json*& slot = field ? given[field - shape.fields.data()] : given.back();
            if (slot)
                return rejectDuplicate(json, member);
            slot = &member.value;
        }

        Json::Object members;
        if (!shape.typeName.empty())
            members.push_back({"type", shape.typeName});
        for (size_t i = 0; i < shape.fields.size(); ++i) {
            const Field& field = shape.fields[i];
            // Such a list is always written, so that no reader needs to know which default applies.
            const Json* sibling = field.emptyWith.empty() ? nullptr : findMember(json, field.emptyWith);
            const bool isEmptyByDefault = sibling && !sibling->items().empty();
            if (!given[i] || given[i]->isNull()) {
                if (isEmptyByDefault)
                    members.push_back({std::string(field.name), Json::Array{}});
                if (field.isRequired)
                    report(Severity::error, json, "missing-field",
                           fmt::format("{} has no {}. Give it one.", place(), field.name), field.name);
                continue;
            }
            // The owner may give a nested record other defaults than its type has.
            const Json& fallback = defaults.isObject() && !field.isRequired ? defaults[field.name] : field.defaultValue;
            Json canonical = child(field.name, *given[i], *field.shape, field, fallback);
            const bool isEmptyRecord = fallback.isObject() && canonical.isObject() && canonical.members().empty();
            if ((canonical != fallback && !isEmptyRecord) || isEmptyByDefault)
                members.push_back({std::string(field.name), std::move(canonical)});
        }
        for (Json::Member& member : unknown) {
            if (!isFull())
                report(Severity::warning, member.value, "unknown-field",
                       fmt::format("{} has an unknown field {}, which is kept but does nothing.{}", place(),
                                   inQuotes(member.name), didYouMean(member.name, namesIn(shape.fields, &Field::name))),
                       member.name);
            members.push_back(std::move(member));
        }
        return members;
    }

    Json variant(const Json& json, const Shape& shape) {
        const Json* type = findMember(json, "type");
        if (const Shape* alternative = type ? shape.findAlternative(type->text()) : nullptr)
            return record(json, *alternative, {});
        if (!json.isObject())
            return mustBe(json, "a group of fields with a \"type\"");
        const auto known = namesIn(shape.alternatives, &Shape::typeName);
        if (!type || !type->isText())
            return reject(json, "missing-field", fmt::format("{} has no type.{}", place(), suggestOrList("", known)));
        if (!isFull())
            report(Severity::warning, *type, "unknown-type",
                   fmt::format("{} has an unknown type {}. {}.{}", place(), inQuotes(type->text()), shape.help,
                               didYouMean(type->text(), known)),
                   "type");
        return json;
    }

    std::string place() const { return pointer_.empty() ? "the asset" : pointer::describe(pointer_); }

    std::string owner() const {
        const std::string parent = pointer::parent(pointer_);
        return parent.empty() ? "the asset" : pointer::describe(parent);
    }

    Json mustBe(const Json& json, std::string_view what, std::string_view code = "wrong-kind") {
        return reject(json, code, fmt::format("{} is {}, but must be {}.", place(), describeValue(json), what));
    }

    Json rejectDuplicate(Json json, const Json::Member& second) {
        report(Severity::error, second.value, "duplicate-field",
               fmt::format("{} has field {} twice, in different spellings. Remove one of them.", place(),
                           inQuotes(second.name)),
               second.name);
        json.isRejected = true;
        return json;
    }

    Json reject(Json json, std::string_view code, std::string message) {
        report(Severity::error, json, code, std::move(message));
        json.isRejected = true;
        return json;
    }

    bool isFull() const { return result_.diagnostics.size() > mostDiagnostics; }

    void report(Severity severity, const Json& at, std::string_view code, std::string message,
                std::string_view field = {}) {
        Diagnostics& diagnostics = result_.diagnostics;
        if (diagnostics.size() < mostDiagnostics) {
            const std::string where = field.empty() ? pointer_ : pointer::child(pointer_, field);
            diagnostics.push_back({severity, std::string(code), {}, where, at.line, std::move(message)});
        } else if (!isFull()) {
            diagnostics.push_back({severity,
                                   "too-many-problems",
                                   {},
                                   pointer_,
                                   at.line,
                                   "the file has more problems from here on. Fix those above and check it again."});
        } else {
            diagnostics.back().severity = std::max(diagnostics.back().severity, severity);
        }
    }

    const Catalog& catalog_;
    CanonicalAsset& result_;
    std::string pointer_;
    std::vector<std::string> absentKeys_;
    std::string firstAbsentKey_; ///< Its pointer.
};

} // namespace

std::string describeValue(const Json& value) {
    if (value.isObject() || value.isArray())
        return value.isObject() ? "a group of fields" : fmt::format("a list of {}", value.items().size());
    return value.isText() ? inQuotes(value.text()) : writeJsonLine(value).substr(0, 40);
}

std::optional<bool> asBoolean(const Json& value) {
    if (value.isBool())
        return value.boolean();
    const std::string word = value.isText() ? foldName(value.text()) : value.isObject() ? "" : writeJsonLine(value);
    if (word == "true" || word == "1")
        return true;
    return word == "false" || word == "0" ? std::optional(false) : std::nullopt;
}

std::optional<double> asNumber(const Json& value) {
    if (value.isNumber())
        return value.number();
    return parseNumber(value.longInteger() ? value.longInteger()->digits : value.text());
}

CanonicalAsset canonicalize(const Json& tree, const Shape& shape, const Catalog& catalog) {
    CanonicalAsset result;
    result.tree = Canonicalizer(catalog, result).asset(tree, shape);
    return result;
}

std::vector<std::string> formerNamesOf(const Json& tree) {
    std::vector<std::string> names;
    if (const Json* former = findMember(tree, "formerNames"))
        for (const Json& name : former->isArray() ? former->items() : Json::Array{*former})
            if (name.isText())
                names.push_back(name.text());
    return names;
}

} // namespace stirrup
