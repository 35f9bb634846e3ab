#include "core/assets/json_reader.h"

#include "core/assets/conflict_markers.h"
#include "core/assets/decoded_text.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_set>

namespace stirrup {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

void unifyLineEnds(std::string& text) {
    for (size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\r' && text[i + 1] != '\n' && text[i + 1] != '\r')
            text[i] = '\n';
}

/// Overwrites comments, trailing commas and no-break spaces with spaces, so that every value stays on its line.
/// Returns whether there was a comment.
bool blankWhatJsonLacks(std::string& text) {
    bool hadComment = false;
    size_t comma = std::string::npos;
    char previous = '[';
    const auto blank = [&](size_t from, size_t to) {
        for (to = std::min(to, text.size()); from < to; ++from)
            text[from] = text[from] == '\n' ? '\n' : ' ';
    };
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '/' && text[i + 1] == '/') {
            blank(i, text.find('\n', i));
            hadComment = true;
        } else if (text[i] == '/' && text[i + 1] == '*') {
            const size_t end = text.find("*/", i + 2);
            if (end == std::string::npos)
                break; // The parser reports it.
            blank(i, end + 2);
            hadComment = true;
        } else if (text[i] == '\xC2' && text[i + 1] == '\xA0') {
            blank(i, i + 2);
        }
        const char c = text[i];
        if (isBlank(c))
            continue;
        if ((c == '}' || c == ']') && comma != std::string::npos)
            text[comma] = ' ';
        comma = c == ',' && previous != '[' && previous != '{' ? i : std::string::npos;
        previous = c;
        if (c == '"')
            for (++i; i < text.size() && text[i] != '"' && text[i] != '\n'; ++i)
                i += text[i] == '\\' ? 1 : 0;
    }
    return hadComment;
}

/// Notes the line of the last character, other than white space, that the parser has taken.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;
    int* tokenLine = nullptr;
    int line = 1;

    reference operator*() const { return *at; }
    bool operator==(const LineCountingIterator& other) const { return at == other.at; }
    LineCountingIterator& operator++() {
        if (*at == '\n')
            ++line;
        else if (!isBlank(*at))
            *tokenLine = line;
        ++at;
        return *this;
    }
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(Diagnostics& diagnostics, const JsonLimits& limits) : diagnostics_(diagnostics), limits_(limits) {}

    Json root;
    int line = 1;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return addInteger(value < -longestExact, value); }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value > longestExact, value); }
    bool number_float(double value, const std::string& text) override {
        // Shortest-form doubles as large as this are written with an exponent.
        return text.find_first_of(".,eE") == std::string::npos ? add(Json::LongInteger{text}) : add(value);
    }
    bool string(std::string& value) override { return add(std::move(value)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(size_t) override { return open(Json::Object{}); }
    bool start_array(size_t) override { return open(Json::Array{}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        Level& level = levels_.back();
        level.value.editMembers().push_back({name, {}});
        level.keyLine = line;
        if (!level.names.insert(name).second && !hasErrors(diagnostics_))
            fail("duplicate-field",
                 fmt::format("field {} appears twice, so its value is ambiguous. Remove one of them.", inQuotes(name)));
        return true;
    }

    bool parse_error(size_t, const std::string& token, const nlohmann::json::exception& error) override {
        // The library's text is "[id] parse error at ...: syntax error while ... - cause; last read: ...; expected
        // ...".
        std::string cause = error.what();
        const size_t dash = cause.find(" - ");
        cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find("] ") + 2);
        if (const size_t read = cause.find("; last read"); read != std::string::npos)
            cause.erase(read);
        if (cause.starts_with("unexpected end of input"))
            return fail("syntax", "the file ends before its JSON does. Close the open bracket, or restore the file if "
                                  "it was cut short.");
        const std::string_view near = std::string_view(token).substr(token.size() - std::min<size_t>(token.size(), 24));
        return fail("syntax", fmt::format("this is not valid JSON near {}: {}. Look for a missing comma, double quote "
                                          "or bracket on this line or the one before.",
                                          inQuotes(near), cause.substr(0, 120)));
    }

private:
    static constexpr long long longestExact = 1LL << 53;

    struct Level {
        Json value;
        std::unordered_set<std::string> names;
        int keyLine = 0;
    };

    template <class Integer>
    bool addInteger(bool isLong, Integer value) {
        return isLong ? add(Json::LongInteger{std::to_string(value)}) : add(static_cast<double>(value));
    }

    bool add(Json value) {
        if (++values_ > limits_.values)
            return fail("too-many-values", "the file holds more than 2 million values, the limit. Split it up.");
        if (value.line == 0)
            value.line = lineOfNextValue();
        if (levels_.empty())
            root = std::move(value);
        else if (Json& owner = levels_.back().value; owner.isArray())
            owner.editItems().push_back(std::move(value));
        else
            owner.editMembers().back().value = std::move(value);
        return true;
    }

    int lineOfNextValue() const {
        return !levels_.empty() && levels_.back().value.isObject() ? levels_.back().keyLine : line;
    }

    bool open(Json container) {
        if (levels_.size() >= limits_.nesting)
            return fail("too-deep", "the file nests more than 64 levels deep, the limit. Look for unclosed brackets.");
        container.line = lineOfNextValue();
        levels_.push_back({std::move(container)});
        return true;
    }

    bool close() {
        Json finished = std::move(levels_.back().value);
        levels_.pop_back();
        return add(std::move(finished));
    }

    bool fail(std::string code, std::string message) {
        std::string place;
        for (const Level& level : levels_) {
            if (level.value.isArray())
                place = pointer::child(place, static_cast<int>(level.value.items().size()));
            else if (!level.value.members().empty())
                place = pointer::child(place, level.value.members().back().name);
        }
        diagnostics_.push_back({Severity::error, std::move(code), {}, place, line, std::move(message)});
        return false;
    }

    Diagnostics& diagnostics_;
    JsonLimits limits_;
    std::vector<Level> levels_;
    long long values_ = 0;
};

ParsedJson refuse(std::string code, int line, std::string message) {
    return {.diagnostics = {{Severity::error, std::move(code), {}, {}, line, std::move(message)}}};
}

} // namespace

ParsedJson parseJson(std::string_view bytes, const JsonLimits& limits) {
    if (bytes.size() > limits.bytes)
        return refuse("too-large", 1, "the file is larger than 32 MB, the limit. Split it up.");
    auto decoded = decodeText(bytes);
    if (!decoded)
        return refuse("encoding", 1, "the file is not text, or is damaged. Restore it, or save it again as UTF-8.");
    std::string& text = decoded->utf8;
    unifyLineEnds(text);
    if (const int line = conflictMarkerLine(text))
        return refuse("merge-conflict", line, conflictMarkerMessage);

    ParsedJson parsed{.hadComments = blankWhatJsonLacks(text)};
    if (std::ranges::all_of(text, isBlank))
        return refuse("syntax", 1, "the file is empty. Restore it or delete it.");
    if (!decoded->assumption.empty())
        parsed.diagnostics.push_back({Severity::warning, "encoding", {}, {}, 1, decoded->assumption});
    TreeBuilder builder(parsed.diagnostics, limits);
    if (nlohmann::json::sax_parse(LineCountingIterator{text.data(), &builder.line},
                                  LineCountingIterator{text.data() + text.size()}, &builder))
        parsed.tree = std::move(builder.root);
    return parsed;
}

} // namespace stirrup
