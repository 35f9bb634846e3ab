#pragma once

#include "core/animation/figure_file.h"
#include "core/models/node_tree.h"

#include <functional>

namespace stirrup {

/// One animation of a file, at even steps of time.
class Sampler {
public:
    /// Throws FileError.
    Sampler(const aiAnimation& animation, const NodeTree& tree);

    double length = 0;
    int steps = 1; ///< It has one frame more.
    bool hasRoomForTracks = true;

    /// In the file's space.
    std::vector<Matrix> nodesAt(int step) const;

private:
    const NodeTree& tree_;
    std::vector<std::pair<int, const aiNodeAnim*>> channels_;
    double first_ = 0;
    double last_ = 0;
};

/// Each animation through `read`. One for which that throws FileError has the problem, and no clip.
std::vector<NamedClip> readClips(const aiScene& scene, const NodeTree& tree,
                                 const std::function<Clip(const Sampler&)>& read);

} // namespace stirrup
