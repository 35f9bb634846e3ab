// Four times the job takes about four times the allocations. `./dev bench growth` has the times.
#include "tests/support/allocations/count_allocations.h"
#include "tests/support/cli.h"
#include "tests/support/game.h"
#include "tests/support/temp_folder.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace stirrup::test {

namespace {

double allocationsOf(const std::vector<std::string>& arguments) {
    const long long before = allocationCount();
    EXPECT_EQ(stirrup(arguments).status, 0);
    return static_cast<double>(allocationCount() - before);
}

TEST(Growth, OfImportingSheetsIsLinear) {
    const auto work = [](int count) {
        const TempFolder sheets;
        for (int number = 0; number < count; ++number)
            sheets.write(fmt::format("DT_{}.csv", number), "name,speed,transitionTime\nSlow,< 5,0.5\n");
        return allocationsOf({"import", sheets.name(), TempFolder("empty").name()});
    };
    EXPECT_LT(work(160) / work(40), 4.6);
}

TEST(Growth, OfTestingTakesBesideAsManyActionsIsLinear) {
    const auto work = [](int count) {
        const TempFolder project("empty");
        for (int number = 0; number < count; ++number) {
            project.write(fmt::format("IA_{}.json", number), json("{'type': 'inputAction'}"));
            project.write(fmt::format("Take{}.json", number),
                          json("{'type': 'take', 'expect': [{'tick': 0, 'path': '/paused', 'equals': false}]}"));
        }
        return allocationsOf({"test", project.name()});
    };
    EXPECT_LT(work(240) / work(60), 4.6);
}

} // namespace

} // namespace stirrup::test
