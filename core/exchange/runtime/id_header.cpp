#include "core/exchange/runtime/id_header.h"

#include "core/assets/name_id.h"
#include "core/assets/names.h"
#include "core/assets/utf8.h"
#include "core/project/take.h"

#include <fmt/format.h>

namespace stirrup {

namespace {

/// A letter of another script becomes its code point, so that such names stay apart.
std::string asIdentifier(std::string_view name) {
    std::string identifier;
    while (!name.empty()) {
        const char32_t c = takeCharacter(name).value_or('_');
        const bool isPlain = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        if (isPlain)
            identifier += static_cast<char>(c);
        else if (c > 127)
            identifier += fmt::format("u{:04X}", static_cast<std::uint32_t>(c));
        else if (!identifier.empty() && identifier.back() != '_')
            identifier += '_';
    }
    return identifier;
}

/// "inputAction" as "INPUT_ACTION".
std::string asGroup(std::string_view type) {
    std::string group = asIdentifier(displayName(type));
    for (char& c : group)
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return group;
}

class HeaderWriter {
public:
    explicit HeaderWriter(Diagnostics& report) : report_(report) {}

    void add(std::string_view group, std::string_view name) {
        if (name.empty())
            return;
        if (const std::string& other = names_.try_emplace(idOf(name), name).first->second; !sameName(other, name))
            report_.push_back({Severity::error,
                               "same-id",
                               std::string(idHeaderFileName),
                               {},
                               0,
                               fmt::format("{} and {} happen to have the same id. Rename one of them.", inQuotes(other),
                                           inQuotes(name))});
        macros_[std::string(group)][asIdentifier(name)].emplace(idOf(name), name);
    }

    std::string text() const {
        std::string text = "/* Written by stirrup export. Each id is what stirrupId() gives for the name. */\n"
                           "#ifndef STIRRUP_IDS_H\n#define STIRRUP_IDS_H\n\n#include <stdint.h>\n";
        for (const auto& [group, macros] : macros_) {
            text += '\n';
            for (const auto& [identifier, named] : macros)
                for (const auto& [id, name] : named) // Names that differ only in their signs get their ids added.
                    text += fmt::format("#define STIRRUP_{}_{}{} UINT64_C(0x{:016x})\n", group, identifier,
                                        named.size() > 1 && name != identifier ? fmt::format("_{:016x}", id) : "", id);
        }
        return text + "\n#endif\n";
    }

private:
    Diagnostics& report_;
    std::map<NameId, std::string> names_;
    std::map<std::string, std::map<std::string, std::map<NameId, std::string>>> macros_;
};

} // namespace

std::string writeIdHeader(const Project& project, Diagnostics& report) {
    HeaderWriter header(report);
    for (const Catalog::Entry& entry : project.catalog().entries()) {
        if (entry.type.empty() || entry.type == Take::typeName)
            continue;
        header.add(asGroup(entry.type), entry.name);
        // So that a designer's rename does not break the game's build.
        for (const std::string& former : entry.formerNames)
            if (project.catalog().allNamed(former) == std::vector{&entry})
                header.add(asGroup(entry.type), former);
    }
    for (const RebindSlot& slot : project.definitions().input->rebindSlots)
        header.add("REBIND", slot.name);
    for (const Named<LiveTable>& live : project.definitions().rules->tables) {
        for (const TableInput& input : live->table->inputs) {
            header.add("CONDITION", input.name);
            for (const std::string& value : input.values)
                header.add("CHOICE", value);
        }
    }
    for (const Choice& key : choicesOf(Key{}))
        header.add("KEY", key.name);
    return header.text();
}

} // namespace stirrup
