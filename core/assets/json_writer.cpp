#include "core/assets/json_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

constexpr size_t mostItemsOnOneLine = 12;

class Writer {
public:
    explicit Writer(bool breaksLines) : breaksLines_(breaksLines) {}

    std::string out;

    void write(const Json& value, int depth) {
        if (value.isObject())
            writeObject(value.members(), depth);
        else if (value.isArray())
            writeArray(value.items(), depth);
        else if (value.isText())
            writeText(value.text());
        else if (value.isNumber())
            out += writeNumber(value.number());
        else if (value.longInteger())
            out += value.longInteger()->digits;
        else
            out += value.isNull() ? "null" : value.boolean() ? "true" : "false";
    }

private:
    template <class Items, class WriteItem>
    void writeItems(std::string_view brackets, const Items& items, bool isBroken, int depth, WriteItem writeItem) {
        out += brackets[0];
        for (const auto& item : items) {
            if (&item != &items.front())
                out += isBroken ? "," : ", ";
            if (isBroken)
                newLine(depth + 1);
            writeItem(item, isBroken ? depth + 1 : depth);
        }
        if (isBroken && !items.empty())
            newLine(depth);
        out += brackets[1];
    }

    void writeObject(const Json::Object& members, int depth) {
        writeItems("{}", members, breaksLines_ && depth == 0, depth, [&](const Json::Member& member, int inner) {
            writeText(member.name);
            out += ": ";
            write(member.value, inner);
        });
    }

    void writeArray(const Json::Array& items, int depth) {
        const bool isLong = items.size() > mostItemsOnOneLine || std::ranges::any_of(items, &Json::isObject);
        writeItems("[]", items, breaksLines_ && isLong, depth,
                   [&](const Json& item, int inner) { write(item, inner); });
    }

    void writeText(std::string_view text) {
        out += '"';
        for (const char c : text) {
            if (c == '"' || c == '\\')
                out += {'\\', c};
            else if (c == '\n' || c == '\t' || c == '\r')
                out += c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r";
            else if (static_cast<unsigned char>(c) < ' ')
                out += fmt::format("\\u{:04x}", static_cast<int>(c));
            else
                out += c;
        }
        out += '"';
    }

    void newLine(int depth) {
        out += '\n';
        out.append(static_cast<size_t>(depth) * 2, ' ');
    }

    bool breaksLines_;
};

} // namespace

std::string writeNumber(double number) {
    if (!std::isfinite(number))
        return "null";
    if (std::abs(number) > 0x1p53 && std::abs(number) < 1e16)
        return fmt::format("{:.15e}", number); // As plain digits it would be read back as a long integer.
    return number == 0 ? "0" : fmt::format("{}", number);
}

std::string writeJson(const Json& tree) {
    Writer writer(true);
    writer.write(tree, 0);
    return std::move(writer.out) + '\n';
}

std::string writeJsonLine(const Json& value) {
    Writer writer(false);
    writer.write(value, 0);
    return std::move(writer.out);
}

} // namespace stirrup
