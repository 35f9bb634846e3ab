// The calls of stirrup.h that need only a bundle.
#include "core/api/guard.h"
#include "core/api/loaded_bundle.h"
#include "core/assets/files.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/drop.h"
#include "core/project/bundle.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace stirrup;
using namespace stirrup::api;

namespace {

/// Null if there is no such field, or it has neither a value nor a default.
const Json* fieldAt(const Asset& asset, std::string_view path) {
    const Json* value = &asset.canonical.tree;
    const Json* fallback = nullptr; // What the field's owner gives it by default.
    const Shape* shape = asset.type->shape;
    for (const std::string& token : pointer::split(path)) {
        if (shape && shape->kind == Kind::variant)
            shape = value ? shape->findAlternative((*value)["type"].text()) : nullptr;
        const Field* field = shape ? shape->findField(token) : nullptr;
        const std::string step = pointer::child("", field ? field->name : token);
        if (value && !(shape && shape->kind == Kind::record))
            fallback = nullptr; // A list that is given has none of the default's items.
        fallback = fallback ? pointer::find(*fallback, step) : nullptr;
        if (!fallback && field)
            fallback = &field->defaultValue;
        value = value ? pointer::find(*value, step) : nullptr;
        if (!value && (!fallback || fallback->isNull()))
            return nullptr;
        shape = field ? field->shape : shape ? shape->element : nullptr;
    }
    value = value ? value : fallback;
    return value && !value->isNull() ? value : nullptr;
}

double valueFor(const TableInput& input, std::span<const StirrupCondition> conditions, const std::string& table) {
    const auto condition = std::ranges::find(conditions, idOf(input.name), &StirrupCondition::input);
    if (condition == conditions.end())
        throw Failure(STIRRUP_BAD_ARGUMENT,
                      fmt::format("{} asks about {}. Give a condition for it.", table, inQuotes(input.name)));
    if (input.kind != InputKind::enumeration) {
        const double number = within(condition->number, input.name.c_str());
        return input.kind == InputKind::number ? number : number != 0 ? 1 : 0;
    }
    const auto choice = std::ranges::find(input.values, condition->choice, idOf);
    if (choice == input.values.end() && condition->choice != STIRRUP_OTHER_CHOICE)
        throw Failure(
            STIRRUP_NOT_FOUND,
            fmt::format("the choice given for {} is none of {}'s: {}. Give one of those, or STIRRUP_OTHER_CHOICE.",
                        input.name, table, fmt::join(input.values, ", ")));
    return choice != input.values.end() ? static_cast<double>(choice - input.values.begin()) : -1;
}

struct Question {
    const LiveTable* live;
    std::array<double, mostTableInputs> values;
};

Question questionOf(const StirrupBundle* bundle, StirrupId table, const StirrupCondition* conditions, size_t count) {
    const LoadedBundle& loaded = *given(bundle, "bundle").loaded;
    const Named<LiveTable>& live =
        loaded.definitions().rules->tables[loaded.asset(table, ConditionTable::typeName).index];
    if (count > 0)
        given(conditions, "conditions");
    std::array<double, mostTableInputs> values{};
    for (size_t i = 0; i < live->table->inputs.size(); ++i)
        values[i] = valueFor(live->table->inputs[i], {conditions, count}, live.name);
    return {live.asset.get(), values};
}

} // namespace

StirrupId stirrupId(const char* name) {
    return name ? idOf(name) : 0;
}

const char* stirrupVersion(void) {
    return STIRRUP_VERSION;
}

StirrupResult stirrupLoadBundle(const char* path, StirrupBundle** bundle, StirrupError* error) {
    return guarded(error, [&] {
        given(path, "path");
        StirrupBundle*& result = given(bundle, "bundle");
        try {
            result = new StirrupBundle{std::make_shared<LoadedBundle>(openBundle(toPath(path)))};
        } catch (const FileError& cause) {
            throw FileError(fmt::format("{}: {}", path, cause.what()));
        }
    });
}

StirrupResult stirrupParseBundle(const void* bytes, size_t size, StirrupBundle** bundle, StirrupError* error) {
    return guarded(error, [&] {
        const std::string_view text(&given(static_cast<const char*>(bytes), "bytes"), size);
        StirrupBundle*& result = given(bundle, "bundle");
        result = new StirrupBundle{std::make_shared<LoadedBundle>(readBundle(text))};
    });
}

void stirrupFreeBundle(StirrupBundle* bundle) {
    delete bundle;
}

StirrupResult stirrupListAsset(const StirrupBundle* bundle, const char* type, int32_t index, const char** name,
                               StirrupError* error) {
    return guarded(error, [&] {
        const std::span<const char* const> names = given(bundle, "bundle").loaded->namesOfType(&given(type, "type"));
        within(index, "index", 0);
        given(name, "name") = index < std::ssize(names) ? names[index] : nullptr;
    });
}

StirrupResult stirrupReadField(const StirrupBundle* bundle, StirrupId asset, const char* pointer, StirrupValue* value,
                               StirrupError* error) {
    return guarded(error, [&] {
        const LoadedBundle& loaded = *given(bundle, "bundle").loaded;
        if (given(pointer, "pointer") != '/')
            throw Failure(STIRRUP_BAD_ARGUMENT,
                          fmt::format("the pointer {} must start with a slash.", inQuotes(pointer)));
        const Catalog::Entry& entry = loaded.asset(asset, {});
        const Json* found = fieldAt(*loaded.project().atPath(entry.file), pointer);
        if (!found)
            throw Failure(STIRRUP_NOT_FOUND, fmt::format("{} has no value at {}.", entry.name, inQuotes(pointer)));
        given(value, "value") = {found->isArray()   ? static_cast<double>(found->items().size())
                                 : found->boolean() ? 1
                                                    : found->number(),
                                 found->text().c_str()};
    });
}

StirrupResult stirrupLookUp(const StirrupBundle* bundle, StirrupId table, const StirrupCondition* conditions,
                            size_t count, StirrupRow* row, StirrupError* error) {
    return guarded(error, [&] {
        const auto [live, values] = questionOf(bundle, table, conditions, count);
        const int index = live->index.lookUp(values);
        const TableResult* result = live->table->resultOf(index);
        given(row, "row") = result ? StirrupRow{index,
                                                index >= 0 ? live->table->rows[index].name.c_str() : "",
                                                result->montage.name.c_str(),
                                                result->section.c_str(),
                                                result->transitionTime,
                                                result->controlReturnTime.value_or(-1)}
                                   : StirrupRow{STIRRUP_NO_ROW, "", "", "", 0, -1};
    });
}

StirrupResult stirrupLookUpManner(const StirrupBundle* bundle, StirrupId table, const StirrupCondition* conditions,
                                  size_t count, StirrupManner* manner, StirrupError* error) {
    return guarded(error, [&] {
        const auto [live, values] = questionOf(bundle, table, conditions, count);
        const TableResult* result = live->table->resultOf(live->index.lookUp(values));
        given(manner, "manner") = {result && live->table->isMirrored(*result, values) ? 1 : 0,
                                   result ? result->playRate : 1};
    });
}

StirrupResult stirrupDrawLoot(const StirrupBundle* bundle, StirrupId airDrop, int64_t seed, const char** kinds,
                              size_t count, StirrupError* error) {
    return guarded(error, [&] {
        const LoadedBundle& loaded = *given(bundle, "bundle").loaded;
        const Catalog::Entry& entry = loaded.asset(airDrop, AirDrop::typeName);
        const AirDrop& asset = loaded.definitions().rules->airDropAt(entry.index);
        const auto slots = static_cast<size_t>(asset.boxCount());
        if (slots == 0 && count > 0)
            throw Failure(STIRRUP_BAD_ARGUMENT, fmt::format("{} carries no boxes. Ask for none.", entry.name));
        for (size_t i = 0; i < count; ++i) {
            const int lot = nextLot({.explosions = static_cast<int>(i / slots)});
            (&given(kinds, "kinds"))[i] = asset.kindIn(static_cast<int>(i % slots), seed, lot).c_str();
        }
    });
}

StirrupResult stirrupDrawLaunches(const StirrupBundle* bundle, StirrupId airDrop, int64_t seed,
                                  StirrupVector* velocities, size_t count, StirrupError* error) {
    return guarded(error, [&] {
        const LoadedBundle& loaded = *given(bundle, "bundle").loaded;
        const AirDrop& drop = loaded.definitions().rules->airDropAt(loaded.asset(airDrop, AirDrop::typeName).index);
        RandomStream random(seed, "", 0); // The first run of stirrup scatter.
        for (size_t i = 0; i < count; ++i)
            (&given(velocities, "velocities"))[i] = toC(drawLaunch(drop, random));
    });
}
