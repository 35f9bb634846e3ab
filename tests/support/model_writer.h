#pragma once

#include "core/assets/json.h"
#include "core/math/vec.h"
#include "tests/support/temp_folder.h"

#include <functional>

namespace stirrup::test {

/// Writes small glTF files of boxes. Points are the file's own: metres, with Y up, Z ahead and X to the figure's left.
class ModelWriter {
public:
    /// With no `parent`, at the top.
    ModelWriter& bone(const std::string& name, const std::string& parent, const Vec3& at);
    /// Of the skin, and bound to a bone. A texture stands upright on its front.
    ModelWriter& flesh(const std::string& bone, const Vec3& center, const Vec3& size);
    /// A mesh that hangs on its own node.
    ModelWriter& part(const std::string& name, const std::string& parent, const Vec3& at, const Vec3& center,
                      const Vec3& size);

    // Keys are at even steps of `length`.
    ModelWriter& turn(const std::string& clip, double length, const std::string& bone, const Vec3& axis,
                      const std::vector<double>& degrees);
    ModelWriter& move(const std::string& clip, double length, const std::string& bone, const std::vector<Vec3>& shifts);

    /// These two give the next texture. A `material` names it by its number.
    ModelWriter& embedImage(const std::string& bytes);
    ModelWriter& linkImage(const std::string& uri);
    Json material = Json::Object{};
    std::optional<Vec3> vertexColor;
    /// Gives each bone the name that it has in the file.
    std::function<std::string(const std::string&)> rename = [](const std::string& name) { return name; };

    /// With a .bin file beside it.
    void write(const TempFolder& folder, const std::string& file) const;

private:
    struct Box {
        int node;
        Vec3 center;
        Vec3 size;
    };
    struct Node {
        std::string name;
        int parent;
        Vec3 at;
        std::optional<Box> mesh;
    };
    struct Track {
        std::string clip;
        double length;
        int node;
        bool isTurn;
        std::vector<float> values;
    };
    class Output;

    int nodeNamed(const std::string& name) const;
    Vec3 offsetOf(int node) const;

    std::vector<Node> nodes_;
    std::vector<Box> flesh_;
    std::vector<Track> tracks_;
    std::vector<std::pair<std::string, bool>> images_; ///< Bytes, or else a uri.
};

/// In a T-pose, 1.8 m high, with Mixamo's names and one finger on each hand. Its thigh and its shin are `leg` long.
ModelWriter humanoidModel(double leg = 0.42);

/// Its back is 1 m high, and its legs 0.7 m long. "Idle" stands, and "Walk" and "Run" swing its legs by 15° and 35°.
ModelWriter animalModel();

/// From red, green, blue and alpha for each pixel, row by row from the top.
std::string pngOf(int width, int height, const std::vector<unsigned char>& pixels);

} // namespace stirrup::test
