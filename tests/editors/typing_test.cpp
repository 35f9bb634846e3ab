#include "editors/widgets/typed_number.h"

#include <gtest/gtest.h>

namespace stirrup::test {

namespace {

TEST(TypedNumbers, AreSumsInAnyUnitOfTheFieldsKind) {
    for (const auto& [text, unit, value] :
         std::initializer_list<std::tuple<const char*, const char*, double>>{{"1,25", "", 1.25},
                                                                             {"600*2+50", "cm", 1250},
                                                                             {"(600 + 50) * 2 / 4", "cm", 325},
                                                                             {"10-2-3", "", 5},
                                                                             {"2*-3", "", -6},
                                                                             {"0.1+0.2", "s", 0.3},
                                                                             {"1.2m", "cm", 120},
                                                                             {"1 m + 20", "cm", 120},
                                                                             {"550 ms", "s", 0.55},
                                                                             {"36 km/h", "cm/s", 1000},
                                                                             {"2048 cm/s²", "cm/s²", 2048},
                                                                             {"95%", "", 0.95},
                                                                             {"1e3", "cm", 1000}})
        EXPECT_EQ(readTypedNumber(text, unit), value) << text;
    for (const char* text : {"1,200", "1 200", "1/0", "(2", "2*", "5 s", "1.2.3", "w", "95%"})
        EXPECT_EQ(readTypedNumber(text, "cm"), std::nullopt) << text;
}

TEST(TypedNumbers, TakeOnlyTheLettersOfAUnit) {
    EXPECT_TRUE(endsLikeAUnit("1.2m", "cm"));
    EXPECT_TRUE(endsLikeAUnit("550 ms", "s"));
    EXPECT_TRUE(endsLikeAUnit("36km/h", "cm/s"));
    for (const char* text : {"m", "1000w", "1000s", "1000d", "1000mw"})
        EXPECT_FALSE(endsLikeAUnit(text, "cm/s")) << text;
}

} // namespace

} // namespace stirrup::test
