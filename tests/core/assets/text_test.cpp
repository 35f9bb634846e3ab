#include "core/assets/catalog.h"
#include "core/assets/name_id.h"
#include "core/assets/names.h"
#include "core/text/encodings.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {

namespace {

TEST(Names, FoldInAnyScriptAndAnySpellingOfAnAccent) {
    for (const auto& [one, other] : {std::pair("łuk", "Łuk"),
                                     {"Élan", "e\u0301LAN"},
                                     {"ŞARJ", "şarj"},
                                     {"ΟΔΟΣ", "οδος"},
                                     {"Ｊｕｍｐ", "j ump"},
                                     {"ジャンプ", "シ\u3099ャンフ\u309A"},
                                     {"Straße", "STRASSE"}})
        EXPECT_TRUE(sameName(one, other)) << one;
    EXPECT_TRUE(sameName(std::string(100, 'A') + "Ł", std::string(100, 'a') + "ł"));
    EXPECT_FALSE(sameName("Elan", "Élan"));
    EXPECT_FALSE(sameName("luk", "łuk"));
}

TEST(Names, KeepTheirPublishedIds) {
    EXPECT_EQ(idOf("Łuk"), idOf("ŁUK"));
    EXPECT_NE(idOf("Łuk"), idOf("łuk"));
}

TEST(Names, OfTwoAssetsWithDifferentIdsEachFindTheirOwn) {
    const Catalog catalog({{"łuk", "a", "weapon"}, {"Łuk", "b", "weapon"}, {"Żuraw", "c", "weapon"}});
    EXPECT_EQ(catalog.find("łUK")->file, "a");
    EXPECT_EQ(catalog.find("Łuk")->file, "b");
    EXPECT_EQ(catalog.allNamed("Łuk").size(), 1U);
    EXPECT_EQ(catalog.namesOfType("weapon").size(), 3U);
    EXPECT_EQ(catalog.find("żuraw")->file, "c");
}

TEST(Names, InOneListThatOnlyFoldingJoinsEachFindTheirOwn) {
    Game game;
    game.asset("T", "conditionTable",
               "'inputs': [{'name': 'by', 'kind': 'enum', 'values': ['Maße', 'Masse']}], "
               "'rows': [{'when': {'by': 'Masse'}}, {'when': {'by': 'Maße'}}]");
    EXPECT_THAT(game.problems(), Not(HasSubstr("error")));
    EXPECT_EQ(game.project.named("T")->canonical.tree["rows"],
              tree("[{'when': {'by': 'Masse'}}, {'when': {'by': 'Maße'}}]"));
    EXPECT_FALSE(sameName("x²", "x2"));
}

TEST(Encodings, WesternTextIsReadAsWindows1252AndThatIsSaid) {
    for (const auto& [bytes, text] :
         {std::pair("name,montage\n\xC9lan,R\xE9ussite\n", "name,montage\nÉlan,Réussite\n"),
          {"\xFC", "ü"},
          {"Hyp\xE4t\xE4\xE4n;K\xE4\xE4nn\xF6s;\xC5ter", "Hypätään;Käännös;Åter"},
          {"\x93Se\xF1or\x94 \x96 a\xE7\xE3o, 5\xB0, 3 \x80", "“Señor” – ação, 5°, 3 €"},
          {"Le cavalier descend de son cheval \xE0 la fin de la journ\xE9"
           "e, et il est tr\xE8s fatigu\xE9 de la route.",
           "Le cavalier descend de son cheval à la fin de la journée, et il est très fatigué de la route."}}) {
        const DecodedText decoded = decodeText(bytes).value_or(DecodedText{});
        EXPECT_EQ(decoded.utf8, text);
        EXPECT_THAT(decoded.assumption, HasSubstr("read as windows-1252"));
    }
}

TEST(Encodings, ANamedOneIsUsedWithoutAWarningButNeverForUnicode) {
    const NamedEncoding cyrillic("cp1251");
    EXPECT_EQ(decodeText("\xCF\xF0\xFB\xE6\xEE\xEA").value_or(DecodedText{}).utf8, "Прыжок");
    EXPECT_EQ(decodeText("\xCF\xF0").value_or(DecodedText{"", "none"}).assumption, "");
    EXPECT_EQ(decodeText("Élan").value_or(DecodedText{}).utf8, "Élan");
    EXPECT_EQ(decodeText(std::string("\xFF\xFE\xC9\0l\0", 6)).value_or(DecodedText{}).utf8, "Él");
    EXPECT_FALSE(isKnownEncoding("klingon"));
}

TEST(Encodings, AStrayMarkOrAMissingOneChangesNothing) {
    EXPECT_EQ(decodeText("\xEF\xBB\xBFname,\xC9lan").value_or(DecodedText{}).utf8, "name,Élan");
    const std::u16string_view wide = u"1. Таблица спешивания";
    EXPECT_EQ(decodeText({reinterpret_cast<const char*>(wide.data()), 2 * wide.size()}).value_or(DecodedText{}).utf8,
              "1. Таблица спешивания");
}

TEST(Encodings, WhatIsNotTextIsRefused) {
    EXPECT_FALSE(decodeText(std::string("{\"name\": \"cut short by a crash\0\0\0\0\0", 35)));
    EXPECT_FALSE(decodeText(std::string("\xFF\xFE{\0\x00\xD8", 6)));
}

} // namespace

} // namespace stirrup::test
