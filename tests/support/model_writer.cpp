#include "tests/support/model_writer.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/math/rotation.h"

#include <zlib.h>

#include <algorithm>

namespace stirrup::test {

/// The file's tree, and its buffer.
class ModelWriter::Output {
public:
    Json tree = Json::Object{{"asset", Json::Object{{"version", "2.0"}}}, {"scene", 0}};
    std::string bytes;

    int append(const std::string& list, Json item) {
        Json::Array& items = pointer::make(tree, list).editItems();
        items.push_back(std::move(item));
        return static_cast<int>(items.size()) - 1;
    }

    int view(std::string_view data) {
        const auto offset = static_cast<int>(bytes.size());
        bytes += data;
        bytes.resize((bytes.size() + 3) / 4 * 4);
        return append(
            "/bufferViews",
            Json::Object{{"buffer", 0}, {"byteOffset", offset}, {"byteLength", static_cast<int>(data.size())}});
    }

    template <class Number>
    int accessor(const std::vector<Number>& numbers, const std::string& type, int each) {
        const int data = view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
        return append("/accessors", Json::Object{{"bufferView", data},
                                                 {"componentType", std::is_same_v<Number, float> ? 5126 : 5123},
                                                 {"count", static_cast<int>(numbers.size()) / each},
                                                 {"type", type}});
    }

    int mesh(const std::vector<Box>& boxes, bool isSkinned, const std::optional<Vec3>& color) {
        std::vector<float> positions;
        std::vector<float> places;
        std::vector<float> colors;
        std::vector<float> weights;
        std::vector<std::uint16_t> joints;
        for (const Box& box : boxes) {
            for (const int corner : {4, 5, 7, 4, 7, 6, 1, 0, 2, 1, 2, 3, 5, 1, 3, 5, 3, 7,
                                     0, 4, 6, 0, 6, 2, 6, 7, 3, 6, 3, 2, 0, 1, 5, 0, 5, 4}) {
                const Vec3 share(corner & 1, corner >> 1 & 1, corner >> 2);
                std::ranges::copy(toFloats(box.center + (share - 0.5) * box.size), std::back_inserter(positions));
                std::ranges::copy(toFloats(color.value_or(Vec3{})), std::back_inserter(colors));
                places.insert(places.end(), {static_cast<float>(share.x), static_cast<float>(1 - share.y)});
                weights.insert(weights.end(), {1, 0, 0, 0});
                joints.insert(joints.end(), {static_cast<std::uint16_t>(box.node), 0, 0, 0});
            }
        }
        Json attributes =
            Json::Object{{"POSITION", accessor(positions, "VEC3", 3)}, {"TEXCOORD_0", accessor(places, "VEC2", 2)}};
        if (color)
            attributes.set("COLOR_0", accessor(colors, "VEC3", 3));
        if (isSkinned) {
            attributes.set("JOINTS_0", accessor(joints, "VEC4", 4));
            attributes.set("WEIGHTS_0", accessor(weights, "VEC4", 4));
        }
        return append(
            "/meshes",
            Json::Object{{"primitives", Json::Array{Json(Json::Object{{"attributes", attributes}, {"material", 0}})}}});
    }

    void animate(const Track& track) {
        const Json::Array& clips = tree["animations"].items();
        const auto named = std::ranges::find(clips, track.clip, [](const Json& clip) { return clip["name"].text(); });
        const int clip = named != clips.end() ? static_cast<int>(named - clips.begin())
                                              : append("/animations", Json::Object{{"name", track.clip}});
        const int each = track.isTurn ? 4 : 3;
        std::vector<float> times(track.values.size() / each);
        for (size_t key = 0; key < times.size(); ++key)
            times[key] =
                static_cast<float>(track.length * static_cast<double>(key) / static_cast<double>(times.size() - 1));
        const std::string place = pointer::child("/animations", clip);
        const int input = accessor(times, "SCALAR", 1);
        const int output = accessor(track.values, track.isTurn ? "VEC4" : "VEC3", each);
        const int sampler = append(place + "/samplers", Json::Object{{"input", input}, {"output", output}});
        append(place + "/channels",
               Json::Object{{"sampler", sampler},
                            {"target",
                             Json::Object{{"node", track.node}, {"path", track.isTurn ? "rotation" : "translation"}}}});
    }
};

int ModelWriter::nodeNamed(const std::string& name) const {
    return name.empty() ? -1 : static_cast<int>(std::ranges::find(nodes_, name, &Node::name) - nodes_.begin());
}

Vec3 ModelWriter::offsetOf(int node) const {
    const Node& own = nodes_.at(node);
    return own.at - (own.parent >= 0 ? nodes_.at(own.parent).at : Vec3{});
}

ModelWriter& ModelWriter::bone(const std::string& name, const std::string& parent, const Vec3& at) {
    nodes_.push_back({name, nodeNamed(parent), at});
    return *this;
}

ModelWriter& ModelWriter::flesh(const std::string& bone, const Vec3& center, const Vec3& size) {
    flesh_.push_back({nodeNamed(bone), center, size});
    return *this;
}

ModelWriter& ModelWriter::part(const std::string& name, const std::string& parent, const Vec3& at, const Vec3& center,
                               const Vec3& size) {
    bone(name, parent, at).nodes_.back().mesh = {0, center - at, size};
    return *this;
}

ModelWriter& ModelWriter::turn(const std::string& clip, double length, const std::string& bone, const Vec3& axis,
                               const std::vector<double>& degrees) {
    Track& track = tracks_.emplace_back(Track{clip, length, nodeNamed(bone), true});
    for (const double angle : degrees) {
        const glm::quat key(turnAbout(axis, angle));
        track.values.insert(track.values.end(), {key.x, key.y, key.z, key.w});
    }
    return *this;
}

ModelWriter& ModelWriter::move(const std::string& clip, double length, const std::string& bone,
                               const std::vector<Vec3>& shifts) {
    Track& track = tracks_.emplace_back(Track{clip, length, nodeNamed(bone), false});
    for (const Vec3& shift : shifts)
        std::ranges::copy(toFloats(offsetOf(track.node) + shift), std::back_inserter(track.values));
    return *this;
}

ModelWriter& ModelWriter::embedImage(const std::string& bytes) {
    images_.emplace_back(bytes, true);
    return *this;
}

ModelWriter& ModelWriter::linkImage(const std::string& uri) {
    images_.emplace_back(uri, false);
    return *this;
}

void ModelWriter::write(const TempFolder& folder, const std::string& file) const {
    Output out;
    out.append("/materials", material);
    out.append("/scenes", Json::Object{});
    Json::Array joints;
    std::vector<float> inverses;
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        const Node& node = nodes_[index];
        const Vec3 offset = offsetOf(index);
        Json written =
            Json::Object{{"name", rename(node.name)}, {"translation", Json::Array{offset.x, offset.y, offset.z}}};
        if (node.mesh)
            written.set("mesh", out.mesh({*node.mesh}, false, vertexColor));
        out.append("/nodes", written);
        out.append(node.parent < 0 ? "/scenes/0/nodes" : pointer::child("/nodes", node.parent) + "/children", index);
        joints.emplace_back(index);
        const auto [x, y, z] = toFloats(-node.at);
        inverses.insert(inverses.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1});
    }
    if (!flesh_.empty()) {
        out.append("/skins",
                   Json::Object{{"joints", joints}, {"inverseBindMatrices", out.accessor(inverses, "MAT4", 16)}});
        const int body = out.append(
            "/nodes", Json::Object{{"name", "Body"}, {"mesh", out.mesh(flesh_, true, vertexColor)}, {"skin", 0}});
        out.append("/scenes/0/nodes", body);
    }
    for (const Track& track : tracks_)
        out.animate(track);
    for (const auto& [data, isEmbedded] : images_) {
        const int image =
            out.append("/images", isEmbedded ? Json::Object{{"bufferView", out.view(data)}, {"mimeType", "image/png"}}
                                             : Json::Object{{"uri", data}});
        out.append("/textures", Json::Object{{"source", image}});
    }
    const std::string buffer = file.substr(0, file.rfind('.')) + ".bin";
    out.append("/buffers", Json::Object{{"uri", buffer.substr(buffer.rfind('/') + 1)},
                                        {"byteLength", static_cast<int>(out.bytes.size())}});
    folder.write(buffer, out.bytes);
    folder.write(file, writeJsonLine(out.tree));
}

ModelWriter humanoidModel(double leg) {
    ModelWriter model;
    const double hips = 2 * leg + 0.12;
    const double shoulders = hips + (1.8 - hips) * 0.55;
    model.bone("Hips", "", {0, hips, 0}).flesh("Hips", {0, hips, 0}, {0.3, 0.16, 0.2});
    model.bone("Spine", "Hips", {0, hips + 0.1, 0}).flesh("Spine", {0, hips + 0.2, 0}, {0.26, 0.2, 0.18});
    model.bone("Spine2", "Spine", {0, shoulders - 0.15, 0}).flesh("Spine2", {0, shoulders - 0.07, 0}, {0.34, 0.2, 0.2});
    model.bone("Neck", "Spine2", {0, shoulders + 0.04, 0}).flesh("Neck", {0, shoulders + 0.08, 0}, Vec3(0.08));
    model.bone("Head", "Neck", {0, shoulders + 0.12, 0})
        .flesh("Head", {0, (shoulders + 1.92) / 2, 0}, {0.2, 1.68 - shoulders, 0.22});
    for (const auto& [side, sign] : {std::pair<std::string, double>("Left", 1), {"Right", -1}}) {
        std::string above = "Spine2";
        double out = 0.04;
        for (const auto& [name, size] :
             {std::pair("Shoulder", 0.15), {"Arm", 0.28}, {"ForeArm", 0.26}, {"Hand", 0.1}, {"Finger", 0.08}}) {
            model.bone(side + name, above, {sign * out, shoulders, 0})
                .flesh(side + name, {sign * (out + size / 2), shoulders, 0}, {size, 0.06, 0.06});
            above = side + name;
            out += size;
        }
        const double x = sign * 0.1;
        model.bone(side + "UpLeg", "Hips", {x, 2 * leg + 0.08, 0})
            .flesh(side + "UpLeg", {x, 1.5 * leg + 0.08, 0}, {0.12, leg, 0.12});
        model.bone(side + "Leg", side + "UpLeg", {x, leg + 0.08, 0})
            .flesh(side + "Leg", {x, leg / 2 + 0.08, 0}, {0.1, leg, 0.1});
        model.bone(side + "Foot", side + "Leg", {x, 0.08, 0}).flesh(side + "Foot", {x, 0.04, 0.03}, {0.1, 0.08, 0.16});
        model.bone(side + "Toe", side + "Foot", {x, 0.02, 0.11})
            .flesh(side + "Toe", {x, 0.02, 0.15}, {0.1, 0.04, 0.08});
    }
    return model;
}

ModelWriter animalModel() {
    ModelWriter model;
    model.bone("Pelvis", "", {0, 0.85, -0.5}).flesh("Pelvis", {0, 0.85, -0.45}, {0.4, 0.3, 0.4});
    model.bone("Back", "Pelvis", {0, 0.85, -0.25}).flesh("Back", {0, 0.85, 0.2}, {0.4, 0.3, 0.9});
    model.bone("Skull", "Back", {0, 1.05, 0.65}).flesh("Skull", {0, 1.25, 0.8}, {0.2, 0.4, 0.3});
    model.turn("Idle", 2, "Skull", {0, 1, 0}, {0, 20, 0});
    for (const double x : {-0.15, 0.15}) {
        for (const double z : {-0.5, 0.5}) {
            const std::string leg = std::string(z > 0 ? "Fore" : "Hind") + (x > 0 ? "L" : "R");
            model.bone(leg, z > 0 ? "Back" : "Pelvis", {x, 0.7, z}).flesh(leg, {x, 0.35, z}, {0.02, 0.7, 0.02});
            const double sign = x * z > 0 ? 1 : -1;
            model.turn("Walk", 1, leg, {1, 0, 0}, {-15 * sign, 15 * sign, -15 * sign});
            model.turn("Run", 0.5, leg, {1, 0, 0}, {-35 * sign, 35 * sign, -35 * sign});
        }
    }
    return model;
}

std::string pngOf(int width, int height, const std::vector<unsigned char>& pixels) {
    const auto bigEndian = [](uLong number) {
        return std::string{static_cast<char>(number >> 24), static_cast<char>(number >> 16),
                           static_cast<char>(number >> 8), static_cast<char>(number)};
    };
    const auto chunk = [&](const std::string& named) {
        return bigEndian(named.size() - 4) + named +
               bigEndian(crc32(0, reinterpret_cast<const Bytef*>(named.data()), static_cast<uInt>(named.size())));
    };
    std::vector<Bytef> rows;
    for (size_t at = 0; at < pixels.size(); ++at) {
        if (at % (static_cast<size_t>(width) * 4) == 0)
            rows.push_back(0); // No filter.
        rows.push_back(pixels[at]);
    }
    uLong size = compressBound(rows.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(), rows.size());
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR" + bigEndian(width) + bigEndian(height) + std::string{8, 6, 0, 0, 0}) +
           chunk("IDAT" + packed.substr(0, size)) + chunk("IEND");
}

} // namespace stirrup::test
