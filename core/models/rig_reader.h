#pragma once

#include "core/animation/figure.h"
#include "core/models/node_tree.h"

namespace stirrup {

/// A file's nodes as a rig.
struct FileRig {
    std::shared_ptr<const Rig> rig;
    std::vector<int> boneOfNode;
    std::vector<int> nodeOfBone; ///< -1 for a root that the file does not have.
    Matrix toFigure;
};

/// `nodeOfJoint` has -1 for a joint that the file lacks. The first joint becomes the root, and each other one hangs
/// under its parent, wherever the file has them. With no node for the first, the root is the figure's origin.
/// `propAxes` are those that a prop of the file's format comes in by.
FileRig makeRig(const NodeTree& tree, std::span<const Joint> joints, std::span<const int> nodeOfJoint,
                const Matrix& toFigure, const Matrix& propAxes);

/// Gathers what an animation does to each bone, frame by frame.
class TrackWriter {
public:
    /// `shiftScale` and the joints are the figure's.
    TrackWriter(const NodeTree& tree, const FileRig& rig, std::span<const Joint> joints, double shiftScale);

    /// With the nodes in the file's space. `root` is where a root that the file does not have is, in the figure's.
    /// Throws FileError.
    void add(std::span<const Matrix> nodes, const Vec3& root = {});
    std::shared_ptr<const Tracks> finish();

private:
    const NodeTree& tree_;
    const FileRig& rig_;
    std::span<const Joint> joints_;
    double shiftScale_;
    Tracks tracks_;
};

} // namespace stirrup
