#include "editors/document/versions.h"
#include "tests/support/game.h"
#include "tests/support/matchers.h"

namespace stirrup::test {

namespace {

AssetFilePtr fileOf(const std::string& type, const std::string& fields) {
    return assetFileFromBytes("A.json", json("{'type': '" + type + "', " + fields + "}"));
}

Merge mergeOf(const std::string& type, const std::string& base, const std::string& mine, const std::string& theirs) {
    return merge({"A.json", fileOf(type, base), fileOf(type, mine)}, fileOf(type, theirs));
}

TEST(Versions, AreShownByFieldWithTheirDefaultsAndMineWinsOnlyWhereTheyClash) {
    const Merge both = mergeOf("character", "", "'airControl': 1", "'airControl': 0.5, 'maxHealth': 7");
    ASSERT_EQ(both.disagreements.size(), 2U);
    const Disagreement& row = both.disagreements[0];
    EXPECT_EQ((QStringList{row.place, row.base, row.mine, row.theirs}.join('|').toStdString()),
              "Air Control|" + writeNumber(Character().airControl) + "|1|0.5");
    EXPECT_TRUE(row.isClash);
    EXPECT_FALSE(both.disagreements[1].isClash);
    EXPECT_EQ(both.file->tree["airControl"], Json(1));
    EXPECT_EQ(both.file->tree["maxHealth"], Json(7));
}

/// Of lists of mappings with these keys, which were ABCD. An exclamation mark is a clash.
std::string merged(const std::string& mine, const std::string& theirs) {
    const auto withKeys = [](const std::string& keys) {
        std::string mappings;
        for (const char key : keys)
            mappings += std::string("{'action': 'X', 'key': '") + key + "'},";
        return "'mappings': [" + mappings + "]";
    };
    const Merge both = mergeOf("mappingContext", withKeys("ABCD"), withKeys(mine), withKeys(theirs));
    std::string keys;
    for (const Json& mapping : both.file->tree["mappings"].items())
        keys += mapping["key"].text();
    return keys + (both.hasClash() ? "!" : "");
}

TEST(Versions, FollowAListsItemsSoThatNoChangeLandsOnAnother) {
    EXPECT_EQ(merged("XBCD", "ABCY"), "XBCY");
    EXPECT_EQ(merged("ABCX", "BCD"), "BCX");
    EXPECT_EQ(merged("ABCX", "NABCD"), "NABCX");
    EXPECT_EQ(merged("XBCD", "ABDC"), "XBDC");
    EXPECT_EQ(merged("ABCDM", "ABCDT"), "ABCDTM");
    EXPECT_EQ(merged("ABCDN", "ABCDNM"), "ABCDNM");
    EXPECT_EQ(merged("XBCD", "YBCZ"), "XBCZ!");
    EXPECT_EQ(merged("XBCD", "BCDZ"), "XBCD!");
    EXPECT_EQ(merged("XBCD", "BC"), "XBC!");
    EXPECT_EQ(merged("XBCD", "BCDA"), "XBCD!");
    EXPECT_EQ(merged("ABCXM", "ABCYT"), "ABCXM!");
}

TEST(Versions, MergeAgainstWhatAFieldThatIsLeftOutMeans) {
    const Json usual = findAssetType("airDrop")->shape->findField("contents")->defaultValue;
    const auto flipped = [&](std::initializer_list<int> places) {
        Json contents = usual;
        for (const int place : places)
            contents.editItems().at(place) = usual.items()[place] == Json("ammo") ? "health" : "ammo";
        return contents;
    };
    EXPECT_EQ(mergeOf("airDrop", "", "'contents': " + writeJsonLine(flipped({1})),
                      "'contents': " + writeJsonLine(flipped({2})))
                  .file->tree["contents"],
              flipped({1, 2}));

    const Merge table = mergeOf("conditionTable", "'fallback': {'section': 'A'}", "",
                                "'fallback': {'section': 'A', 'transitionTime': 1}");
    EXPECT_TRUE(table.hasClash());
    EXPECT_EQ(table.file->tree.find("fallback"), nullptr);
}

} // namespace

} // namespace stirrup::test
