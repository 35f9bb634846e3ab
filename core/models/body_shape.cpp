#include "core/models/body_shape.h"

#include <algorithm>
#include <cmath>

namespace stirrup {
namespace {

using Chain = std::vector<int>;

/// Points are across, ahead and up, from the ground under the middle, with the height as 1.
class ShapeMatcher {
public:
    ShapeMatcher(const NodeTree& tree, std::span<const Bounds> extents, const Matrix& axes) : tree_(tree) {
        const size_t count = tree.nodes.size();
        nodes_.resize(count);
        Bounds all = Bounds::empty();
        for (size_t node = count; node-- > 0;) {
            Node& own = nodes_[node];
            own.position = Vec3(axes * tree.rest[node][3]);
            own.hasFlesh = extents.empty() || extents[node].min.x <= extents[node].max.x;
            own.isBody = own.isBody || own.hasFlesh;
            own.flesh = {own.position, own.position};
            if (own.hasFlesh && !extents.empty()) {
                const Vec3 first(axes * glm::dvec4(extents[node].min, 1));
                const Vec3 second(axes * glm::dvec4(extents[node].max, 1));
                own.flesh = {min(first, second), max(first, second)};
            }
            if (own.hasFlesh)
                all = all.joined(own.flesh);
            if (own.isBody && node > 0) {
                nodes_[tree.parents[node]].isBody = true;
                ++nodes_[tree.parents[node]].branches;
            }
        }
        const Vec3 size = all.max - all.min;
        const bool isTurned = size.y > size.x * 1.3;
        const auto toOwn = [&](const Vec3& point) {
            const Vec3 moved = (point - Vec3(Vec2(all.center()), all.min.z)) / std::max(size.z, 1e-12);
            return isTurned ? Vec3(-moved.y, moved.x, moved.z) : moved;
        };
        for (size_t node = 0; node < count; ++node) {
            Node& own = nodes_[node];
            own.position = toOwn(own.position);
            own.flesh = {min(toOwn(own.flesh.min), toOwn(own.flesh.max)),
                         max(toOwn(own.flesh.min), toOwn(own.flesh.max))};
            own.depth = node > 0 ? nodes_[tree.parents[node]].depth + 1 : 0;
        }
    }

    BoneMatch run() {
        match_.fill(-1);
        const auto isLow = [](const Node& node) { return node.flesh.min.z < 0.1; };
        const std::array feet{deepestOn(1, isLow), deepestOn(-1, isLow)};
        if (feet[0] < 0 || feet[1] < 0)
            return match_;
        const int hips = tree_.commonAncestor(feet[0], feet[1]);
        const std::array legs{pathTo(feet[0], hips), pathTo(feet[1], hips)};
        if (legs[0].empty() || legs[1].empty())
            return match_;
        for (const Chain& leg : legs)
            nodes_[leg.front()].isOfLeg = true;
        for (size_t node = 1; node < nodes_.size(); ++node)
            nodes_[node].isOfLeg = nodes_[node].isOfLeg || nodes_[tree_.parents[node]].isOfLeg;
        if (hasForelegs())
            return match_;

        // Seen from the front, as glTF and FBX figures face, the left is at +X. Toes that point back say otherwise.
        const std::array legBones{legBonesIn(legs[0]), legBonesIn(legs[1])};
        const bool facesAway = toesAhead(legs[0], legBones[0]) + toesAhead(legs[1], legBones[1]) < -0.04;
        const size_t left = facesAway ? 1 : 0;
        match_[indexOf(Bone::hips)] = hips;
        std::ranges::copy(legBones[left], &match_[indexOf(Bone::leftThigh)]);
        std::ranges::copy(legBones[1 - left], &match_[indexOf(Bone::rightThigh)]);
        matchUpperBody(hips, facesAway ? -1 : 1);
        return match_;
    }

private:
    struct Node {
        Vec3 position{};
        Bounds flesh{};
        int depth = 0;
        int branches = 0;
        bool hasFlesh = false;
        bool isBody = false; ///< It, or one under it, has flesh.
        bool isOfLeg = false;
    };

    /// Of those that suit, since the end of a limb is further down the tree than any helper of a rig.
    template <class Suits>
    int deepestOn(double side, Suits suits) const {
        int best = -1;
        for (int index = 0; index < std::ssize(nodes_); ++index)
            if (const Node& node = nodes_[index]; node.hasFlesh && node.flesh.center().x * side > 0.012 &&
                                                  suits(node) && (best < 0 || node.depth > nodes_[best].depth))
                best = index;
        return best;
    }

    /// From under `top` down to `end`, without bones that have no length.
    Chain pathTo(int end, int top) const {
        Chain chain;
        for (int node = end; node > top; node = tree_.parents[node])
            if (chain.empty() || apart(node, chain.back()) > 0.004)
                chain.push_back(node);
        std::ranges::reverse(chain);
        return chain;
    }

    double apart(int first, int second) const { return distance(nodes_[first].position, nodes_[second].position); }

    /// Whether more than those two legs stand on the ground, and further apart than a robe is wide.
    bool hasForelegs() const {
        Bounds standing = Bounds::empty();
        bool hasOthers = false;
        for (const Node& node : nodes_) {
            if (node.hasFlesh && node.flesh.min.z < 0.03 && node.flesh.max.z > node.flesh.min.z) {
                standing = standing.joined({node.flesh.center(), node.flesh.center()});
                hasOthers = hasOthers || !node.isOfLeg;
            }
        }
        return hasOthers && length(horizontal(standing.max - standing.min)) > 0.45;
    }

    /// The leg is the part of the chain that goes down. The knee is nearest to its middle.
    std::array<int, 3> legBonesIn(const Chain& chain) const {
        const auto descent = [&](size_t at) {
            return -unit(nodes_[chain[at + 1]].position - nodes_[chain[at]].position).z;
        };
        size_t top = 0;
        while (top + 2 < chain.size() && descent(top) < 0.6)
            ++top;
        size_t ankle = std::min(top + 2, chain.size() - 1);
        while (ankle + 1 < chain.size() && descent(ankle) > 0.85)
            ++ankle;
        if (ankle < top + 2)
            return {chain[top], ankle > top ? chain[ankle] : -1, -1};
        const auto imbalance = [&](int node) { return std::abs(apart(chain[top], node) - apart(node, chain[ankle])); };
        return {chain[top], std::ranges::min(std::span(chain).subspan(top + 1, ankle - top - 1), {}, imbalance),
                chain[ankle]};
    }

    double toesAhead(const Chain& chain, const std::array<int, 3>& bones) const {
        return bones[2] >= 0 ? nodes_[chain.back()].flesh.center().y - nodes_[bones[2]].position.y : 0;
    }

    /// The collarbone, and the three bones with the longest and most even lengths between them.
    std::array<int, 4> armBonesIn(const Chain& chain) const {
        if (chain.size() < 3)
            return {-1, chain[0], chain.size() > 1 ? chain[1] : -1, -1};
        const auto fingers =
            std::find_if(chain.begin() + 2, chain.end(), [&](int node) { return nodes_[node].branches >= 3; });
        std::array<size_t, 3> best{};
        double bestScore = -1;
        const auto consider = [&](size_t upper, size_t lower, size_t hand) {
            const double first = apart(chain[upper], chain[lower]);
            const double second = apart(chain[lower], chain[hand]);
            const double shorter = std::min(first, second);
            if (const double score = shorter * shorter / std::max({first, second, 1e-9}); score > bestScore)
                std::tie(best, bestScore) = std::pair(std::array{upper, lower, hand}, score);
        };
        constexpr size_t mostInArm = 16;
        const size_t last = std::min<size_t>(std::min<size_t>(fingers - chain.begin(), chain.size() - 1), mostInArm);
        for (size_t upper = 0; upper + 2 <= last; ++upper) {
            consider(upper, upper + 1, upper + 2);
            for (size_t lower = upper + 1; fingers != chain.end() && lower < last; ++lower)
                consider(upper, lower, last);
        }
        return {best[0] > 0 ? chain[best[0] - 1] : -1, chain[best[0]], chain[best[1]], chain[best[2]]};
    }

    void matchUpperBody(int hips, double leftSide) {
        double widest = 0;
        for (const Node& node : nodes_)
            if (node.hasFlesh && !node.isOfLeg)
                widest = std::max(widest, std::abs(node.flesh.center().x));
        const auto isFarOut = [&](const Node& node) {
            return !node.isOfLeg && std::abs(node.flesh.center().x) > std::max(widest * 0.75, 0.06);
        };
        const std::array hands{deepestOn(leftSide, isFarOut), deepestOn(-leftSide, isFarOut)};
        int chest = hips;
        if (hands[0] >= 0 && hands[1] >= 0) {
            chest = tree_.commonAncestor(hands[0], hands[1]);
            for (size_t side = 0; side < 2; ++side)
                if (const Chain arm = pathTo(hands[side], chest); !arm.empty())
                    std::ranges::copy(armBonesIn(arm),
                                      &match_[indexOf(side == 0 ? Bone::leftShoulder : Bone::rightShoulder)]);
        }
        if (const Chain back = pathTo(chest, tree_.commonAncestor(chest, hips)); !back.empty()) {
            match_[indexOf(Bone::spine)] = back.front();
            match_[indexOf(Bone::chest)] = back.size() > 1 ? back.back() : -1;
        }
        matchHead(chest);
    }

    /// The largest part above the chest, or with no skin the second bone.
    void matchHead(int chest) {
        int top = chest;
        for (int index = chest + 1; index < std::ssize(nodes_); ++index)
            if (const Node& node = nodes_[index]; node.hasFlesh && std::abs(node.flesh.center().x) < 0.04 &&
                                                  (top == chest || node.flesh.max.z > nodes_[top].flesh.max.z) &&
                                                  node.position.z > nodes_[chest].position.z &&
                                                  tree_.commonAncestor(index, chest) == chest)
                top = index;
        const Chain neck = pathTo(top, chest);
        if (neck.empty())
            return;
        const auto volume = [&](int node) {
            const Vec3 size = nodes_[node].flesh.max - nodes_[node].flesh.min;
            return size.x * size.y * size.z;
        };
        const int largest = std::ranges::max(neck, {}, volume);
        const int head = volume(largest) > 0 ? largest : neck[std::min<size_t>(1, neck.size() - 1)];
        match_[indexOf(Bone::head)] = head;
        match_[indexOf(Bone::neck)] = head != neck.front() ? neck.front() : -1;
    }

    const NodeTree& tree_;
    std::vector<Node> nodes_;
    BoneMatch match_{};
};

} // namespace

BoneMatch matchByShape(const NodeTree& tree, std::span<const Bounds> extents, const Matrix& axes) {
    return ShapeMatcher(tree, extents, axes).run();
}

} // namespace stirrup
