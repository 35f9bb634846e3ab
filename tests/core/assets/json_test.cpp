#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {
namespace {

const std::string clean = json("{\n'name': 'é//,]',\n'list': [1, 2]\n}");

std::string problemOf(const std::string& text) {
    const Diagnostics found = parseJson(text).diagnostics;
    return found.empty() ? "" : toText(found.front());
}

std::string utf16(std::u16string_view text, bool isBigEndian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const int shift : {isBigEndian ? 8 : 0, isBigEndian ? 0 : 8})
            bytes += static_cast<char>(unit >> shift);
    return bytes;
}

TEST(JsonReader, ReadsWhatPeopleSaveWithTheSameValuesAndLines) {
    const std::u16string wide = u"\uFEFF{\r\n\"name\": \"é//,]\",\r\n\"list\": [1, 2]\r\n}";
    for (const std::string& text :
         {"\xEF\xBB\xBF" + clean, utf16(wide, false), utf16(wide, true), utf16(wide.substr(1), false),
          json("{\r'name': 'é//,]',\r'list': [1, 2]\r}"), json("{\n'name':\xC2\xA0'\xC3\xA9//,]',\n'list': [1, 2]\n}"),
          json("{ // it's \"odd\n'name': /* a, } */ 'é//,]',\n'list': [1, 2, /* */ ],\n} // end")}) {
        const ParsedJson parsed = parseJson(text);
        ASSERT_EQ(parsed.tree, parseJson(clean).tree) << text;
        EXPECT_EQ(pointer::lineOf(*parsed.tree, "/list/1"), 3);
        EXPECT_TRUE(parsed.diagnostics.empty());
    }
}

TEST(JsonReader, ReadsWindows1252WithAWarning) {
    EXPECT_EQ(parseJson("[\"caf\xE9 \x80\"]").tree, Json(Json::Array{"café €"}));
    EXPECT_THAT(problemOf("[\"caf\xE9\"]"), HasSubstr("warning: the file is not UTF-8"));
}

TEST(JsonReader, SaysWhereAndWhyItRefuses) {
    EXPECT_THAT(problemOf(json("{\n'a': 1\n'b': 2}")), HasSubstr(":3: error: this is not valid JSON"));
    EXPECT_THAT(problemOf(json("{'a': [1,\n2")), HasSubstr(":2: error: the file ends before"));
    EXPECT_THAT(problemOf(json("{'a': 1,\n'a': 2}")), HasSubstr(":2: error: field \"a\" appears twice"));
    EXPECT_THAT(problemOf("{\n<<<<<<< HEAD\n"), HasSubstr(":2: error: the file has merge-conflict markers"));
    EXPECT_THAT(problemOf(" \n"), HasSubstr("the file is empty"));
    EXPECT_THAT(problemOf("[,]"), HasSubstr("not valid JSON"));
    EXPECT_THAT(problemOf("[1e999]"), HasSubstr("overflow"));
    EXPECT_THAT(problemOf(std::string("{}\0{", 4)), HasSubstr("not text"));
}

TEST(JsonReader, EnforcesItsLimits) {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_EQ(problemOf(nested(64)), "");
    EXPECT_THAT(problemOf(nested(65)), HasSubstr("64 levels"));
    EXPECT_THAT(problemOf(std::string(mostBytesInFile + 1, ' ')), HasSubstr("32 MB"));
    std::string many = "[";
    for (int i = 0; i < mostValuesInFile; ++i)
        many += "0,";
    EXPECT_THAT(problemOf(many + "]"), HasSubstr("2 million"));
}

TEST(JsonWriter, WritesTheShortestExactNumbersAndKeepsLongIntegers) {
    EXPECT_EQ(
        writeJsonLine(
            tree("[1.0, 0.10, -0.0, 1e-7, 0.30000000000000004, 18446744073709551615, 123456789012345678901234567890]")),
        "[1, 0.1, 0, 1e-07, 0.30000000000000004, 18446744073709551615, 123456789012345678901234567890]");
}

TEST(Pointer, EscapesAndDescribes) {
    Json root;
    pointer::make(root, pointer::child("/a/1", "b/~")) = 5;
    EXPECT_EQ(root, tree("{'a': [null, {'b/~': 5}]}"));
    EXPECT_EQ(pointer::describe("/mappings/2/modifiers/0/shape"), "mapping 3, modifier 1, shape");
}

} // namespace
} // namespace stirrup::test
