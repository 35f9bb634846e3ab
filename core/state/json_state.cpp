#include "core/state/json_state.h"

#include "core/assets/canonical.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace stirrup {

namespace {

/// A JSON file of ours has no -0, but an angle can tell it from 0.
Json exactly(double number) {
    return number == 0 && std::signbit(number) ? Json("-0") : Json(number);
}

std::string placeOf(std::string_view name) {
    return pointer::child("", name).substr(1);
}

} // namespace

const Json& JsonState::read(std::string_view name) {
    return *read_.emplace_back(&(*in_)[name]);
}

void JsonState::refuse(std::string_view name, std::string_view problem) {
    if (in_)
        checker_->error(name, "bad-state", fmt::format("{} {}. Correct it, or record the take again.", name, problem));
}

void JsonState::require(std::string_view name) {
    if (in_ && (*in_)[name].isNull())
        refuse(name, "is missing");
}

void JsonState::reportUnread(std::initializer_list<std::string_view> readElsewhere) {
    for (const std::string_view name : readElsewhere)
        read(name);
    std::ranges::sort(read_);
    for (const Json::Member& member : in_->members())
        if (!std::ranges::binary_search(read_, &member.value))
            checker_->warning(placeOf(member.name), "unknown-field",
                              fmt::format("the field {} is not known here, and does nothing. Correct it, or record the "
                                          "take again.",
                                          inQuotes(member.name)));
}

double JsonState::readNumber(std::string_view name, const Json& value, double least, double most) {
    const double number = value.isNull() ? 0 : value.text() == "-0" ? -0.0 : asNumber(value).value_or(NAN);
    if (number >= least && number <= most)
        return number;
    checker_->error(name, "bad-state",
                    fmt::format("{} is {}, but must be a number from {} to {}. Record the take again.", name,
                                describeValue(value), least, most));
    return std::clamp(0.0, least, most);
}

void JsonState::number(std::string_view name, double& value, double least, double most) {
    if (in_)
        value = readNumber(name, read(name), least, most);
    else if (value != 0 || std::signbit(value))
        out_.set(name, exactly(value));
}

void JsonState::vector(std::string_view name, Vec3& value) {
    if (!in_) {
        if (const Json written = Json::Array{exactly(value.x), exactly(value.y), exactly(value.z)};
            written != Json::Array{0, 0, 0})
            out_.set(name, written);
        return;
    }
    const Json& given = read(name);
    value = {};
    if (!given.isNull() && given.items().size() != 3)
        return checker_->error(name, "bad-state", "it must be a list of 3 numbers. Record the take again.");
    for (int axis = 0; axis < std::ssize(given.items()); ++axis)
        value[axis] = readNumber(name, given.items()[axis], -widest, widest);
}

void JsonState::flag(std::string_view name, bool& value) {
    if (!in_) {
        if (value)
            out_.set(name, true);
        return;
    }
    const Json& given = read(name);
    const std::optional<bool> isSet = given.isNull() ? false : asBoolean(given);
    if (!isSet)
        refuse(name, "must be true or false");
    value = isSet.value_or(false);
}

int JsonState::find(std::string_view place, const std::string& wanted, const NameList& list) {
    for (int index = 0; index < list.size(); ++index)
        if (list[index] == wanted)
            return index;
    std::vector<std::string_view> names(list.size());
    for (int index = 0; index < list.size(); ++index)
        names[index] = list[index];
    int index = indexOfName(names, wanted);
    if (const Catalog::Entry* renamed = index < 0 ? catalog_->find(wanted) : nullptr)
        index = indexOfName(names, renamed->name);
    if (index < 0)
        checker_->warning(place, "missing-state",
                          fmt::format("{} no longer exists, so the take starts without it.{}", inQuotes(wanted),
                                      didYouMean(wanted, names)));
    return index;
}

void JsonState::reference(std::string_view name, int& index, const NameList& names) {
    if (in_)
        index = in_->find(name) ? find(name, read(name).text(), names) : -1;
    else if (index >= 0)
        out_.set(name, names[index]);
}

void JsonState::any(std::string_view name, Json& value) {
    if (in_)
        value = read(name);
    else if (!value.isNull())
        out_.set(name, value);
}

void JsonState::text(std::string_view name, std::string& value) {
    if (!in_) {
        if (!value.empty())
            out_.set(name, value);
        return;
    }
    const Json& given = read(name);
    if (!given.isNull() && !given.isText())
        refuse(name, "must be text in double quotes");
    value = given.text();
}

void JsonState::readInside(std::string_view place, const Json& tree, FunctionRef<void()> visitFields) {
    const Checker outer = *checker_;
    const Json* outerTree = std::exchange(in_, &tree);
    std::vector<const Json*> outerRead = std::exchange(read_, {});
    checker_.emplace(outer.inside(place));
    if (!tree.isNull() && !tree.isObject())
        checker_->error("", "bad-state", "it must be a group of fields. Record the take again.");
    visitFields();
    reportUnread();
    read_ = std::move(outerRead);
    checker_.emplace(outer);
    in_ = outerTree;
}

Json JsonState::writeInside(FunctionRef<void()> visitFields) {
    Json outer = std::exchange(out_, Json::Object{});
    visitFields();
    return std::exchange(out_, std::move(outer));
}

void JsonState::group(std::string_view name, FunctionRef<void()> visitFields) {
    if (in_)
        readInside(placeOf(name), read(name), visitFields);
    else if (Json inner = writeInside(visitFields); !inner.members().empty())
        out_.editMembers().push_back({std::string(name), std::move(inner)});
}

void JsonState::each(std::string_view name, const NameList& names, FunctionRef<void(int)> visitItem,
                     FunctionRef<int(int)> firstWithState) {
    if (!in_)
        return StateVisitor::each(name, names, visitItem, firstWithState);
    group(name, [&] {
        for (const Json::Member& member : in_->members()) {
            read_.push_back(&member.value);
            if (const int index = find(placeOf(member.name), member.name, names); index >= 0)
                readInside(placeOf(member.name), member.value, [&] { visitItem(index); });
        }
    });
}

void JsonState::items(std::string_view name, size_t count, size_t most, FunctionRef<void(size_t)> resize,
                      FunctionRef<void(size_t)> visitItem) {
    if (!in_) {
        Json::Array written;
        for (size_t index = 0; index < count; ++index)
            written.push_back(writeInside([&] { visitItem(index); }));
        if (count > 0)
            out_.set(name, std::move(written));
        return;
    }
    const Json& given = read(name);
    if (!given.isNull() && !given.isArray())
        refuse(name, "must be a list in square brackets");
    const Json::Array& stored = given.items();
    if (stored.size() > most)
        checker_->error(name, "bad-state", fmt::format("it can have at most {} items. Record the take again.", most));
    resize(count = std::min(stored.size(), most));
    for (size_t index = 0; index < count; ++index)
        readInside(fmt::format("{}/{}", name, index), stored[index], [&] { visitItem(index); });
}

} // namespace stirrup
