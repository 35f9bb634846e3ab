#include "core/exchange/unreal/fingerprint.h"

#include "core/exchange/unreal/engine_form.h"
#include <bit>
#include <fmt/format.h>

// Projects store these hashes, and resources/unreal/stirrup_import/fingerprint.py is this file's twin.
namespace stirrup {

namespace {

void spell(const Json& value, std::string& out) {
    if (value.isBool()) {
        out += value.boolean() ? 't' : 'f';
    } else if (value.isNumber()) { // As a float, which is all that Unreal keeps of most. Minus zero is zero.
        const auto number = static_cast<float>(value.number());
        out += fmt::format("n{:08x}", number == 0 ? 0 : std::bit_cast<std::uint32_t>(number));
    } else if (value.isArray()) {
        out += '[';
        for (const Json& item : value.items())
            spell(item, out);
        out += ']';
    } else if (value.isObject()) {
        std::map<std::string, const Json*> sorted;
        for (const Json::Member& member : value.members())
            if (member.name != "properties")
                sorted.emplace(member.name, &member.value);
        out += '{';
        for (const auto& [name, member] : sorted) {
            spell(name, out);
            spell(*member, out);
        }
        out += '}';
    } else {
        std::string text = value.text();
        text.erase(text.find_last_not_of(" \t\r\n") + 1);
        text.erase(0, text.find_first_not_of(" \t\r\n"));
        out += fmt::format("s{}:{}", text.size(), text);
    }
}

} // namespace

std::string exchangeFingerprint(const Asset& asset, const Project& project) {
    if (!asset.isOfType("inputAction") && !asset.isOfType("mappingContext"))
        return {};
    Diagnostics ignored;
    std::string bytes;
    spell(engineFormOf(asset, project, ignored), bytes);
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a, since the editor's Python has no xxHash.
    for (const unsigned char byte : bytes)
        hash = (hash ^ byte) * 0x100000001b3;
    return fmt::format("{:016x}", hash);
}

} // namespace stirrup
