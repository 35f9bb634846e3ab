#include "core/collision/bounds_tree.h"
#include "tests/support/random.h"

#include <gmock/gmock.h>

namespace stirrup::test {
namespace {

TEST(BoundsTree, FindsWhatAWalkThroughAllWouldInTheSameOrder) {
    Random random(3);
    // On whole numbers, so that the tree's slack changes no answer.
    const auto anyBox = [&] {
        return Bounds::around(glm::round(random.between(Vec3(-500), Vec3(500))), Vec3(1 + random.below(150)));
    };
    BoundsTree tree;
    size_t foundInAll = 0;
    for (const int count : {0, 1, 2, 3, 17, 64, 65, 300}) {
        std::vector<Bounds> boxes(count);
        std::ranges::generate(boxes, anyBox);
        tree.arrange(count, [&](int item) { return boxes[item].center(); });
        for (int item = 0; item < count; ++item)
            tree.set(item, boxes[item]);
        for (int round = 0; round < 50; ++round) {
            if (count > 0) {
                const int changed = random.below(count);
                boxes[changed] = random.oneIn(4) ? Bounds::empty() : anyBox();
                tree.set(changed, boxes[changed]);
            }
            const Bounds region = anyBox();
            const Vec3 from = anyBox().center();
            const Vec3 delta = anyBox().center() - from;
            std::vector<int> within;
            std::vector<int> along;
            for (int item = 0; item < count; ++item) {
                if (boxes[item].overlaps(region))
                    within.push_back(item);
                if (boxes[item].min.x < boxes[item].max.x && boxes[item].entry(from, delta))
                    along.push_back(item);
            }
            const auto listOf = [](std::span<const int> found) { return std::vector(found.begin(), found.end()); };
            ASSERT_EQ(listOf(tree.within(region)), within);
            ASSERT_EQ(listOf(tree.along(from, delta)), along);
            foundInAll += within.size() + along.size();
        }
    }
    EXPECT_GT(foundInAll, 500U);
}

} // namespace
} // namespace stirrup::test
