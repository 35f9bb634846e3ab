#include "core/exchange/godot/config_file.h"

#include "core/assets/json_reader.h"
#include "core/assets/names.h"
#include "core/assets/utf8.h"

#include <charconv>
#include <fmt/format.h>
#include <stdexcept>

namespace stirrup {

namespace {

struct ConfigFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class ConfigParser {
public:
    explicit ConfigParser(std::string_view text) : rest_(text) {}

    GodotConfig run() {
        GodotConfig config;
        try {
            for (std::string section; skipBlanks(), !rest_.empty();) {
                if (rest_.starts_with('#')) { // Within a value it starts a colour.
                    skipLine();
                    continue;
                }
                if (accept('[')) {
                    section = trim(takeUpTo(']', "a section's name has no closing ]"));
                    continue;
                }
                const int line = line_;
                std::string name = takeName();
                config.settings.push_back({section, std::move(name), takeValue(0), line});
            }
        } catch (const ConfigFault& fault) {
            config.fault = {Severity::error,
                            "bad-project",
                            {},
                            {},
                            line_,
                            fmt::format("{}. Correct it, or have Godot save the project again.", fault.what())};
        }
        return config;
    }

private:
    char take() {
        if (rest_.empty())
            throw ConfigFault("the file is cut short in the middle of a value");
        const char c = rest_.front();
        rest_.remove_prefix(1);
        line_ += c == '\n' || (c == '\r' && !rest_.starts_with('\n')) ? 1 : 0;
        return c;
    }

    void skipLine() { rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size())); }

    void skipBlanks() {
        while (!rest_.empty()) {
            if (rest_.front() == ';')
                skipLine();
            else if (static_cast<unsigned char>(rest_.front()) <= ' ')
                take();
            else
                break;
        }
    }

    bool accept(char wanted) {
        skipBlanks();
        return rest_.starts_with(wanted) && take() == wanted;
    }

    [[noreturn]] void refuse(std::string_view wanted) {
        const std::string_view found = rest_.substr(0, rest_.find_first_of("\r\n"));
        take();
        throw ConfigFault(fmt::format("{} must come before {}", wanted, inQuotes(found)));
    }

    /// Within its line.
    std::string_view takeUpTo(char end, const char* fault) {
        const size_t place = rest_.find_first_of(std::string{end, '\r', '\n'});
        if (place == std::string_view::npos || rest_[place] != end)
            throw ConfigFault(fault);
        const std::string_view taken = rest_.substr(0, place);
        rest_.remove_prefix(place + 1);
        return taken;
    }

    std::string takeName() {
        constexpr const char* fault = "this line has no = after its name";
        if (!accept('"'))
            return std::string(trim(takeUpTo('=', fault)));
        std::string name = takeText();
        takeUpTo('=', fault);
        return name;
    }

    void takeEscape(std::string& text) {
        const char c = take();
        if (c != 'u' && c != 'U') {
            const size_t known = std::string_view("ntrbf").find(c);
            text += known != std::string_view::npos ? "\n\t\r\b\f"[known] : c;
            return;
        }
        const std::string_view digits = rest_.substr(0, c == 'u' ? 4 : 6);
        std::uint32_t code = 0;
        rest_.remove_prefix(std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr -
                            digits.data());
        const bool isCharacter = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
        appendCharacter(text, isCharacter ? code : U'_');
    }

    /// After its opening quote.
    std::string takeText() {
        std::string text;
        for (char c = take(); c != '"'; c = take()) {
            if (c == '\\')
                takeEscape(text);
            else
                text += c;
        }
        return text;
    }

    std::string_view takeWord() {
        skipBlanks();
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n,:;=()[]{}\""));
        if (word.empty())
            refuse("a value");
        rest_.remove_prefix(word.size());
        return word;
    }

    template <class TakeOne>
    void takeList(char end, TakeOne takeOne) {
        while (!accept(end)) {
            takeOne();
            if (!accept(',') && !rest_.starts_with(end))
                refuse(fmt::format("a comma or {}", end));
        }
    }

    Json takeItems(char end, int depth) {
        Json::Array items;
        takeList(end, [&] { items.push_back(takeValue(depth + 1)); });
        return items;
    }

    Json takeFields(char end, int depth, Json::Object fields) {
        takeList(end, [&] {
            std::string name = takeValue(depth + 1).text();
            if (!accept(':'))
                refuse("a colon");
            fields.push_back({std::move(name), takeValue(depth + 1)});
        });
        return fields;
    }

    Json takeNamed(int depth) {
        const std::string_view word = takeWord();
        if (rest_.starts_with('"')) // A StringName or a NodePath.
            return takeValue(depth + 1);
        if ((word == "Array" || word == "Dictionary") && accept('['))
            takeUpTo(']', "the type of a list has no closing ]");
        if (!rest_.starts_with('(') && !rest_.starts_with(" ("))
            return plainValueOf(word);
        accept('(');
        if (word != "Object") {
            const Json arguments = takeItems(')', depth);
            const bool isWrapper = (word == "Array" || word == "Dictionary") && arguments.items().size() == 1;
            return isWrapper ? arguments.items().front() : arguments;
        }
        const std::string_view type = takeWord();
        accept(',');
        return takeFields(')', depth, {{std::string(godotClassField), type}});
    }

    static Json plainValueOf(std::string_view word) {
        if (word == "true" || word == "false")
            return word == "true";
        if (const std::optional<double> number = parseNumber(word))
            return *number;
        if (word == "null" || word == "nil" || word == "nan" || word.starts_with("inf") || word == "-inf" ||
            word.starts_with('#'))
            return {};
        throw ConfigFault(fmt::format("{} is no value. Text goes in double quotes", inQuotes(word)));
    }

    Json takeValue(int depth) {
        if (depth > mostNesting || ++values_ > mostValuesInFile)
            throw ConfigFault("it has too many values, or they are nested too deeply");
        skipBlanks();
        const int line = line_;
        Json value;
        if (accept('"'))
            value = takeText();
        else if (accept('['))
            value = takeItems(']', depth);
        else if (accept('{'))
            value = takeFields('}', depth, {});
        else
            value = takeNamed(depth);
        value.line = line;
        return value;
    }

    std::string_view rest_;
    int line_ = 1;
    int values_ = 0;
};

} // namespace

GodotConfig parseGodotConfig(std::string_view text) {
    return ConfigParser(text).run();
}

} // namespace stirrup
