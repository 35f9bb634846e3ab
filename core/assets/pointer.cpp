#include "core/assets/pointer.h"

#include <charconv>

namespace stirrup::pointer {
namespace {

const Json* step(const Json& from, const std::string& token) {
    if (!from.isArray())
        return from.find(token);
    const auto index = asIndex(token);
    return index && *index < std::ssize(from.items()) ? &from.items()[*index] : nullptr;
}

} // namespace

std::string child(std::string_view parent, std::string_view name) {
    std::string result(parent);
    result += '/';
    for (const char c : name) {
        if (c == '~' || c == '/')
            result += c == '~' ? "~0" : "~1";
        else
            result += c;
    }
    return result;
}

std::string child(std::string_view parent, int index) {
    return child(parent, std::to_string(index));
}

std::string parent(std::string_view pointer) {
    return std::string(pointer.substr(0, pointer.rfind('/')));
}

std::vector<std::string> split(std::string_view pointer) {
    std::vector<std::string> tokens;
    for (size_t i = 0; i < pointer.size(); ++i) {
        if (pointer[i] == '/' || tokens.empty())
            tokens.emplace_back();
        if (pointer[i] == '~' && i + 1 < pointer.size())
            tokens.back() += pointer[++i] == '1' ? '/' : '~';
        else if (pointer[i] != '/')
            tokens.back() += pointer[i];
    }
    return tokens;
}

std::optional<int> asIndex(std::string_view token) {
    int index = 0;
    const char* end = token.data() + token.size();
    const auto read = std::from_chars(token.data(), end, index);
    return read.ec == std::errc{} && read.ptr == end && index >= 0 ? std::optional(index) : std::nullopt;
}

bool contains(std::string_view outer, std::string_view inner) {
    return inner.starts_with(outer) && (inner.size() == outer.size() || inner[outer.size()] == '/');
}

const Json* find(const Json& root, std::string_view pointer) {
    const Json* at = &root;
    for (const std::string& token : split(pointer))
        if (at = step(*at, token); !at)
            break;
    return at;
}

Json& make(Json& root, std::string_view pointer) {
    Json* at = &root;
    for (const std::string& token : split(pointer)) {
        const auto index = asIndex(token);
        if (index && !at->isObject()) {
            Json::Array& items = at->editItems();
            if (*index >= std::ssize(items))
                items.resize(*index + 1);
            at = &items[*index];
        } else {
            const Json* existing = at->find(token);
            at = existing ? const_cast<Json*>(existing) : &at->set(token, {});
        }
    }
    return *at;
}

void erase(Json& root, std::string_view pointer) {
    if (pointer.empty() || !find(root, pointer))
        return;
    Json& owner = make(root, parent(pointer));
    const std::string last = split(pointer).back();
    if (owner.isArray())
        owner.editItems().erase(owner.editItems().begin() + asIndex(last).value_or(0));
    else
        owner.erase(last);
}

int lineOf(const Json& root, std::string_view pointer) {
    const Json* at = &root;
    int line = root.line;
    for (const std::string& token : split(pointer)) {
        if (at = step(*at, token); !at)
            break;
        line = at->line > 0 ? at->line : line;
    }
    return line;
}

std::string describe(std::string_view pointer) {
    std::string place;
    for (const std::string& token : split(pointer)) {
        if (const auto index = asIndex(token)) {
            if (place.ends_with('s'))
                place.pop_back();
            place += ' ' + std::to_string(*index + 1LL);
        } else {
            place += (place.empty() ? "" : ", ") + token;
        }
    }
    return place;
}

} // namespace stirrup::pointer
