#include "core/exchange/unreal/ini_file.h"

#include "core/assets/ascii.h"
#include "core/assets/names.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace stirrup {

namespace {

class IniStructParser {
public:
    IniStruct run(std::string_view text) {
        bool isQuoted = false;
        int depth = 0;
        for (size_t i = 0; i < text.size() && read_.fault.empty(); ++i) {
            const char c = text[i];
            if (c == '"') {
                isQuoted = !isQuoted;
            } else if (isQuoted && c == '\\' && i + 1 < text.size()) {
                token_ += text[++i];
            } else if (isQuoted || std::string_view("(),=").find(c) == std::string_view::npos ||
                       isDecimalComma(text, i)) {
                token_ += c;
            } else if (c == '=') {
                startValue();
            } else if (c == '(') {
                ++depth;
                name_.clear();
                token_.clear();
            } else {
                endValue();
                if (depth -= c == ')' ? 1 : 0; depth <= 0)
                    return finish(c == ')' && depth == 0, text.substr(i + 1));
            }
        }
        return finish(false, {});
    }

private:
    /// No field's name starts with a digit.
    bool isDecimalComma(std::string_view text, size_t at) const {
        return text[at] == ',' && !name_.empty() && at > 0 && isDigit(text[at - 1]) && at + 1 < text.size() &&
               isDigit(text[at + 1]);
    }

    void startValue() {
        if (!name_.empty())
            read_.fault = fmt::format("a comma is missing in {}", inQuotes(trim(token_)));
        name_ = trim(std::exchange(token_, {}));
    }

    void endValue() {
        const std::string name = std::exchange(name_, {});
        const std::string value(trim(std::exchange(token_, {})));
        if (name.empty() && !value.empty())
            read_.fault = fmt::format("{} is the value of no field", inQuotes(value));
        else if (!name.empty() && !read_.fields.emplace(foldName(name), value).second)
            read_.fault = fmt::format("it has {} twice", inQuotes(name));
    }

    IniStruct finish(bool isClosed, std::string_view rest) {
        if (read_.fault.empty() && !isClosed)
            read_.fault = "a bracket or a quote is missing";
        rest = trim(rest);
        if (read_.fault.empty() && rest.substr(0, rest.find_first_of(";/#")).find('=') != std::string_view::npos)
            read_.fault = fmt::format("{} comes after its last bracket", inQuotes(rest));
        return std::move(read_);
    }

    IniStruct read_;
    std::string name_;
    std::string token_;
};

} // namespace

void forEachIniLine(std::string_view text, const std::function<void(const IniLine&)>& take) {
    IniLine read;
    while (!text.empty()) {
        ++read.number;
        const size_t end = std::min(text.find_first_of("\r\n"), text.size());
        std::string_view line = trim(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        if (line.starts_with('[')) {
            read.section = foldName(line.substr(1, line.find(']') - 1));
        } else if (!line.starts_with(';') && line.find('=') != std::string_view::npos) {
            read.sign = std::string_view("+-.!").find(line.front()) != std::string_view::npos ? line.front() : ' ';
            line.remove_prefix(read.sign != ' ' ? 1 : 0);
            read.name = foldName(line.substr(0, line.find_first_of("[=")));
            read.value = trim(line.substr(line.find('=') + 1));
            take(read);
        }
    }
}

IniStruct parseIniStruct(std::string_view text) {
    return IniStructParser().run(text);
}

std::optional<bool> parseIniFlag(std::string_view text) {
    std::string word = foldName(text.substr(0, text.find(';')));
    std::erase(word, '"');
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

std::optional<double> parseIniNumber(std::string text) {
    if (text.ends_with('f') || text.ends_with('F'))
        text.pop_back();
    std::ranges::replace(text, ',', '.');
    return parseNumber(text);
}

} // namespace stirrup
