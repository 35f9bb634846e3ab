// What a figure looks like: its triangles and their materials.
#pragma once

#include "core/math/vec.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace stirrup {

struct Texture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; ///< Red, green, blue and alpha, from the top row down.
};

struct Material {
    std::shared_ptr<const Texture> base; ///< Multiplies the vertices' colours.
    std::shared_ptr<const Texture> normal;
    double cutoff = 0; ///< What has less alpha is not drawn.
    bool repeats = true;
    bool isPixelated = false;
};

struct SkinVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 4> color;
    std::array<float, 4> bones; ///< Places in the skin's `bones`, the heaviest first.
    std::array<float, 4> weights;
    std::array<float, 2> texturePosition; ///< From the top left corner.
};

/// A run of triangles that is shown or hidden as one.
struct SkinPart {
    /// In first person an owner sees only the arms and the legs.
    enum class Region { trunk, arms, legs };

    std::string name; ///< Several can share it.
    int material = 0;
    Region region = Region::trunk;
    int heldBy = -1; ///< For a rigid thing in a hand, the bone that it hangs from.
    size_t first = 0;
    size_t count = 0; ///< Of corners.
};

/// They fit the block of values that every graphics driver must offer.
inline constexpr size_t mostSkinBones = 500;

/// Immutable once shared.
struct Skin {
    std::vector<SkinVertex> vertices;
    std::vector<std::uint32_t> corners; ///< Three to a triangle.
    std::vector<SkinPart> parts;
    std::vector<Material> materials;
    std::vector<int> bones; ///< Those of the rig that move it.

    Vec3 positionOf(size_t vertex) const {
        const std::array<float, 3>& at = vertices[vertex].position;
        return {at[0], at[1], at[2]};
    }
    /// The one that moves a vertex most.
    int boneOf(size_t vertex) const { return bones[static_cast<size_t>(vertices[vertex].bones[0])]; }
};

} // namespace stirrup
