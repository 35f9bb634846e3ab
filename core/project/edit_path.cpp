#include "core/project/edit_path.h"

#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/assets/shape.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace stirrup {

namespace {

/// Fewer could tell an item from its neighbours today, but would more often fit one that is added later.
constexpr int leastWordsInSelector = 2;

std::string selectorText(const Json& value) {
    if (value.isNull() || value.isText())
        return value.text();
    std::string text = writeJsonLine(value);
    std::erase(text, ' ');
    return text;
}

bool meetsClause(const Json& item, std::string_view clause, const Catalog& catalog) {
    const size_t sign = clause.find('=');
    if (sign == std::string_view::npos || !item.isObject())
        return false;
    const std::string_view wanted = clause.substr(sign + 1);
    const Json* member = findMember(item, clause.substr(0, sign));
    const std::string actual = member ? selectorText(*member) : "";
    if (sameName(actual, wanted))
        return true;
    const Catalog::Entry* renamed = catalog.find(wanted);
    return renamed && renamed->name == actual;
}

bool isListOfRecords(const Json& list) {
    return !list.items().empty() && list.items().front().isObject();
}

/// The fields that could tell an item from the others, the most telling first.
std::vector<std::string> fieldsToSelectBy(const Json::Array& items, const Json& item, const Json& edited) {
    std::vector<std::string> fields;
    std::set<std::string> seen{"description", "waive"};
    const auto addFieldsOf = [&](const Json& record) {
        for (const Json::Member& member : record.members()) {
            const Json& own = item[member.name];
            if (seen.insert(member.name).second && !isListOfRecords(own) &&
                selectorText(own).find('&') == std::string::npos)
                fields.push_back(member.name);
        }
    };
    addFieldsOf(item);
    std::ranges::for_each(items, addFieldsOf);
    std::ranges::stable_sort(fields, {}, [&](const std::string& field) {
        return std::tuple(item[field] != edited[field], item[field].isNull(), field != "name", !item[field].isText());
    });
    return fields;
}

/// The position that a step of a path means in a list, or nothing with the reason in `place`.
std::optional<int> findItem(const Json& list, const std::string& step, bool isLast, const Catalog& catalog,
                            EditPlace& place) {
    const int count = static_cast<int>(list.items().size());
    if (const auto index = step == "-" ? count : pointer::asIndex(step)) {
        place.countsItems = place.countsItems || (step != "-" && isListOfRecords(list));
        if (*index < count || (*index == count && isLast))
            return index;
        place.problem = fmt::format("has nothing at {}", pointer::child(place.pointer, step));
        return std::nullopt;
    }
    std::vector<int> found;
    for (int index = 0; index < count; ++index)
        if (isSelectedBy(list.items()[index], step, catalog))
            found.push_back(index);
    if (found.size() == 1)
        return found.front();
    place.problem = found.empty() ? fmt::format("has no item with {} in {}", step, place.pointer)
                                  : fmt::format("has {} items with {} in {}", found.size(), step, place.pointer);
    return std::nullopt;
}

} // namespace

bool isSelectedBy(const Json& item, std::string_view selector, const Catalog& catalog) {
    for (size_t end = selector.find('&'); end != std::string_view::npos; end = selector.find('&')) {
        if (!meetsClause(item, selector.substr(0, end), catalog))
            return false;
        selector.remove_prefix(end + 1);
    }
    return meetsClause(item, selector, catalog);
}

EditPlace findEditPlace(const Json& tree, const std::string& path, const Catalog& catalog) {
    static const Json unset;
    EditPlace place;
    const Json* at = &tree;
    const std::vector<std::string> steps = pointer::split(path);
    for (const std::string& step : steps) {
        const bool asksForItem = step == "-" || pointer::asIndex(step) || step.find('=') != std::string::npos;
        if (at->isArray() || (at->isNull() && asksForItem)) {
            const auto index = findItem(*at, step, &step == &steps.back(), catalog, place);
            if (!index)
                break;
            place.pointer = pointer::child(place.pointer, *index);
            at = *index < std::ssize(at->items()) ? &at->items()[*index] : &unset;
        } else if (at->isObject() || (at->isNull() && at != &tree)) {
            const int field = indexOfName(at->members(), step, &Json::Member::name);
            place.pointer = pointer::child(place.pointer, field >= 0 ? at->members()[field].name : step);
            at = field >= 0 ? &at->members()[field].value : &unset;
        } else {
            place.problem = fmt::format("has nothing at {}", pointer::child(place.pointer, step));
            break;
        }
    }
    return place;
}

std::string selectorOf(const Json::Array& items, size_t index, const Json& edited, const Catalog& catalog) {
    const Json& item = items[index];
    std::vector<const Json*> rivals;
    for (const Json& other : items)
        if (&other != &item)
            rivals.push_back(&other);

    std::string selector;
    int words = 0;
    for (const std::string& field : fieldsToSelectBy(items, item, edited)) {
        const std::string clause = fmt::format("{}={}", field, selectorText(item[field]));
        if (!meetsClause(item, clause, catalog))
            continue;
        const bool narrows =
            std::erase_if(rivals, [&](const Json* rival) { return !meetsClause(*rival, clause, catalog); }) > 0;
        const bool isLastingWord = item[field].isText() && item[field] == edited[field];
        if (narrows || selector.empty() || (isLastingWord && words < leastWordsInSelector)) {
            selector += (selector.empty() ? "" : "&") + clause;
            words += field == "name" ? leastWordsInSelector : 1;
        }
    }
    return rivals.empty() ? selector : "";
}

std::string withSelectors(const Json& tree, const std::string& place, const Catalog& catalog) {
    std::string path;
    const Json* at = &tree;
    for (const std::string& step : pointer::split(place)) {
        const Json* next = at ? pointer::find(*at, pointer::child("", step)) : nullptr;
        std::string spelled = step;
        if (at && isListOfRecords(*at))
            spelled = next ? selectorOf(at->items(), next - at->items().data(), *next, catalog) : "-";
        if (spelled.empty())
            return {};
        path = pointer::child(path, spelled);
        at = next;
    }
    return path;
}

} // namespace stirrup
