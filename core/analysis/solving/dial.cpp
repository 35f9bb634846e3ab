#include "core/analysis/solving/dial.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace stirrup {

namespace {

/// Below this size the scale is even, so that it can pass through zero.
double evenBelow(const Dial& dial) {
    if (dial.present != 0)
        return std::abs(dial.present) / 8;
    static const std::map<std::string_view, double> byUnit{{"s", 0.1}, {"°", 5},      {"°/s", 50},
                                                           {"cm", 50}, {"cm/s", 100}, {"cm/s²", 500}};
    const auto found = byUnit.find(dial.info.unit);
    return found != byUnit.end() ? found->second : 0.5;
}

/// One value of an asset, on the way down to a number.
struct Stop {
    const Shape* shape;
    Json value;
};

std::vector<std::string_view> namesOfNumbersIn(const Shape& shape) {
    std::vector<std::string_view> names;
    for (const Field& field : shape.fields)
        if (const Kind kind = field.shape->kind; kind == Kind::number || kind == Kind::integer ||
                                                 kind == Kind::vector || kind == Kind::record || kind == Kind::list)
            names.push_back(field.name);
    return names;
}

/// Returns what is wrong, if it cannot go on.
std::string goInto(Stop& at, const std::string& token, const Json& defaults, Json& ownDefaults, Dial& dial) {
    if (at.shape->kind == Kind::variant)
        if (const Shape* chosen = at.shape->findAlternative(at.value["type"].text()))
            at.shape = chosen;
    if (at.shape->kind == Kind::record) {
        const Field* field = at.shape->findField(token);
        if (!field)
            return fmt::format("{} has no field named {}. The nearest is {}.", dial.name(), inQuotes(token),
                               inQuotes(nearestName(token, namesOfNumbersIn(*at.shape))));
        ownDefaults = defaults.find(field->name) ? defaults[field->name] : field->defaultValue;
        at = {field->shape, at.value.find(field->name) ? at.value[field->name] : ownDefaults};
        dial.info = *field;
        dial.pointer = pointer::child(dial.pointer, field->name);
        return {};
    }
    if (at.shape->kind != Kind::list && at.shape->kind != Kind::vector)
        return fmt::format("{} has no parts. Leave {} out.", dial.name(), inQuotes(token));
    const std::optional<int> index = pointer::asIndex(token);
    if (!index || *index >= std::ssize(at.value.items()))
        return fmt::format("{} has {} items, counted from 0, so {} is none of them.", dial.name(),
                           at.value.items().size(), inQuotes(token));
    static const Shape number{.kind = Kind::number};
    dial.wholeVector = at.shape->kind == Kind::vector ? at.value : Json();
    at = {at.shape->kind == Kind::vector ? &number : at.shape->element, Json(at.value.items()[*index])};
    ownDefaults = {};
    dial.pointer = pointer::child(dial.pointer, *index);
    return {};
}

std::optional<Dial> dialAt(const Asset& asset, const std::string& place, std::string& problem) {
    Dial dial{asset.name, asset.file->path};
    Stop at{asset.type->shape, asset.canonical.tree};
    Json defaults;
    for (const std::string& token : pointer::split(place))
        if (problem = goInto(at, token, Json(defaults), defaults, dial); !problem.empty())
            return std::nullopt;
    if (at.shape->kind == Kind::vector || at.shape->kind == Kind::list)
        problem = fmt::format("{0} is more than one number. Name one of them, as in {0}/0.", dial.name());
    else if (at.shape->kind != Kind::number && at.shape->kind != Kind::integer)
        problem = fmt::format("{} is not a number, and only numbers can be searched for.", dial.name());
    else if (!at.value.isNumber())
        problem = fmt::format("{} is not set. Give it a value to start from.", dial.name());
    dial.isWhole = at.shape->kind == Kind::integer;
    dial.present = at.value.number();
    return problem.empty() ? std::optional(dial) : std::nullopt;
}

} // namespace

double Dial::lowest() const {
    if (!info.excludesMin)
        return info.min;
    return std::min(info.min + (isWhole ? 1 : 0.001), present);
}

double Dial::allowed(double value) const {
    return std::clamp(isWhole ? std::round(value) : value, lowest(), info.max);
}

void Dial::set(Json& tree, double value) const {
    if (const std::string vector = pointer::parent(pointer); wholeVector.isArray() && !pointer::find(tree, vector))
        pointer::make(tree, vector) = wholeVector;
    pointer::make(tree, pointer) = value;
}

double Dial::turnFor(double value) const {
    return std::asinh(value / evenBelow(*this)) - std::asinh(present / evenBelow(*this));
}

double Dial::valueAt(double turn) const {
    if (turn == 0)
        return present;
    return allowed(withDigits(evenBelow(*this) * std::sinh(turn + std::asinh(present / evenBelow(*this))), 12));
}

std::optional<Dial> findDial(const Project& project, std::string_view name, std::string& problem) {
    problem.clear();
    const size_t slash = name.find('/');
    const std::string_view owner =
        slash == std::string_view::npos ? project.definitions().settings->character.name : trim(name.substr(0, slash));
    const Asset* asset = project.named(owner);
    if (!asset && slash == std::string_view::npos) {
        problem = fmt::format("{} names no asset. Write one such as Hero/jumpZVelocity.", inQuotes(name));
    } else if (!asset) {
        const auto names = namesIn(project.catalog().entries(), &Catalog::Entry::name);
        problem = fmt::format("there is no asset named {}. The nearest is {}.", inQuotes(owner),
                              inQuotes(nearestName(owner, names)));
    } else if (!asset->isReadable() || asset->hasErrors()) {
        problem = fmt::format("{} has an error. Mend that first.", asset->file->path);
    } else {
        return dialAt(*asset, "/" + std::string(trim(name.substr(slash + 1))), problem);
    }
    return std::nullopt;
}

std::vector<Dial> dialsOf(const Asset& asset) {
    std::vector<Dial> dials;
    for (const Field& field : asset.type->shape->fields) {
        const std::string place = pointer::child({}, field.name);
        const bool isVector = field.shape->kind == Kind::vector;
        for (int part = 0; part < (isVector ? field.shape->size : 1); ++part)
            if (std::string problem; auto dial = dialAt(asset, isVector ? pointer::child(place, part) : place, problem))
                dials.push_back(std::move(*dial));
    }
    return dials;
}

std::map<std::string, Json> treesWith(const Project& project, std::span<const Dial> dials,
                                      std::span<const double> values) {
    std::map<std::string, Json> trees;
    for (size_t index = 0; index < dials.size(); ++index) {
        const Dial& dial = dials[index];
        if (values[index] != dial.present)
            dial.set(trees.try_emplace(dial.path, project.atPath(dial.path)->canonical.tree).first->second,
                     values[index]);
    }
    return trees;
}

double withDigits(double value, int digits) {
    return parseNumber(fmt::format("{:.{}e}", value, digits - 1)).value_or(value);
}

} // namespace stirrup
