#include "core/project/embedded.h"

#include "core/animation/humanoid.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"

#include <bit>
#include <charconv>
#include <fmt/format.h>

namespace stirrup {

namespace {

// Long runs of numbers are one text, with spaces between them: as JSON values they would take ten times the memory.

class NumberWriter {
public:
    std::string text;

    void add(double number) { fmt::format_to(std::back_inserter(text), "{}{}", text.empty() ? "" : " ", number); }
    void add(const Vec3& v) { add({v.x, v.y, v.z}); }
    void add(const Quat& q) { add({q.w, q.x, q.y, q.z}); }
    void add(std::initializer_list<double> numbers) {
        for (const double number : numbers)
            add(number);
    }
};

void require(bool holds) {
    if (!holds)
        throw FileError("a mesh or a clip in it is damaged.");
}

class NumberReader {
public:
    explicit NumberReader(const Json& text) : rest_(text.text()) {}

    bool isDone() const { return rest_.empty(); }
    double number(double least = -1e15, double most = 1e15) {
        const size_t end = std::min(rest_.find(' '), rest_.size());
        double value = 0;
        const auto [stop, error] = std::from_chars(rest_.data(), rest_.data() + end, value);
        require(error == std::errc() && stop == rest_.data() + end && value >= least && value <= most);
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        return value;
    }
    Vec3 vector() { return {number(), number(), number()}; }
    Quat turn() {
        const Quat turn{number(), number(), number(), number()};
        require(std::abs(dot(turn, turn) - 1) < 0.01);
        return turn;
    }

private:
    std::string_view rest_;
};

Json writeMesh(const Mesh& mesh) {
    std::map<std::array<std::uint64_t, 3>, int> known; // By their bits, so that -0 stays itself.
    NumberWriter points;
    NumberWriter corners;
    for (const Triangle& triangle : mesh.triangles) {
        for (const Vec3& p : {triangle.a, triangle.b, triangle.c}) {
            const auto [point, isNew] = known.try_emplace(
                std::bit_cast<std::array<std::uint64_t, 3>>(std::array{p.x, p.y, p.z}), static_cast<int>(known.size()));
            if (isNew)
                points.add(p);
            corners.add(point->second);
        }
    }
    return Json::Object{
        {"isSolid", mesh.isSolid}, {"points", std::move(points.text)}, {"corners", std::move(corners.text)}};
}

Mesh readMesh(const Json& tree) {
    std::vector<Vec3> points;
    for (NumberReader in(tree["points"]); !in.isDone();)
        points.push_back(in.vector());
    std::vector<Corners> triangles;
    for (NumberReader in(tree["corners"]); !in.isDone();)
        for (Vec3& corner : triangles.emplace_back())
            corner = points[static_cast<size_t>(in.number(0, static_cast<double>(points.size()) - 1))];
    Mesh mesh = makeMesh(triangles);
    require(!mesh.triangles.empty());
    mesh.isSolid = tree["isSolid"].boolean(); // The triangles with no area, now gone, had a part in it.
    return mesh;
}

Json writeClip(const Clip& clip) {
    NumberWriter out;
    out.add({clip.length, clip.stride});
    for (const Pose& frame : clip.frames) {
        out.add(frame.shift);
        for (const Quat& turn : frame.turns)
            out.add(turn);
    }
    return std::move(out.text);
}

Clip readClip(const Json& text) {
    constexpr double longest = 24 * 3600;
    NumberReader in(text);
    Clip clip{.length = in.number(0, longest), .stride = in.number(0)};
    do {
        Pose& frame = clip.frames.emplace_back();
        frame.shift = in.vector();
        for (Quat& turn : frame.turns)
            turn = in.turn();
    } while (!in.isDone());
    return clip;
}

Json writeJoints(const Figure& figure) {
    NumberWriter out;
    out.add(figure.shiftScale);
    for (const Joint& joint : figure.joints) {
        out.add(joint.position);
        out.add(joint.toRest);
    }
    return std::move(out.text);
}

Figure readJoints(const Json& text) {
    NumberReader in(text);
    Figure figure{.shiftScale = in.number(1e-6)};
    for (size_t bone = 0; bone < boneCount; ++bone)
        figure.joints.push_back({std::string(choicesOf(Bone{})[bone].name), boneParents[bone], in.vector(), in.turn()});
    require(in.isDone());
    figure.rig = rigOfJoints(figure.joints);
    figure.skin = std::make_shared<Skin>();
    return figure;
}

} // namespace

Json writeEmbedded(const Embedded& embedded) {
    std::map<const Model*, int> numbers;
    Json::Array models;
    Json::Array objects;
    for (const auto& [place, model] : embedded.models) {
        const auto [number, isNew] = numbers.try_emplace(model.get(), static_cast<int>(models.size()));
        objects.emplace_back(Json::Object{{"level", place.first}, {"object", place.second}, {"model", number->second}});
        if (!isNew)
            continue;
        Json::Array parts;
        for (const auto& part : model->parts)
            parts.push_back(writeMesh(*part));
        models.emplace_back(Json::Object{{"parts", std::move(parts)}});
    }
    Json::Array clips;
    for (const auto& [name, clip] : embedded.clips)
        clips.emplace_back(Json::Object{{"name", name}, {"poses", clip ? writeClip(*clip) : Json()}});
    Json::Array figures;
    for (const auto& [rider, figure] : embedded.figures) {
        Json& written = figures.emplace_back(Json::Object{{"rider", rider}, {"joints", writeJoints(*figure)}});
        if (const auto offer = embedded.offers.find(rider); offer != embedded.offers.end()) {
            written.set("prefix", offer->second.prefix);
            written.set("takes", Json::Array(offer->second.takes.begin(), offer->second.takes.end()));
            written.set("replaced", Json::Array(offer->second.replaced.begin(), offer->second.replaced.end()));
        }
    }
    return Json::Object{{"models", std::move(models)},
                        {"objects", std::move(objects)},
                        {"clips", std::move(clips)},
                        {"figures", std::move(figures)}};
}

Embedded readEmbedded(const Json& tree) {
    std::vector<std::shared_ptr<const Model>> models;
    for (const Json& written : tree["models"].items()) {
        auto model = std::make_shared<Model>();
        for (const Json& part : written["parts"].items())
            model->bounds =
                model->bounds.joined(model->parts.emplace_back(std::make_shared<Mesh>(readMesh(part)))->bounds);
        require(!model->parts.empty());
        models.push_back(std::move(model));
    }
    const auto indexBelow = [](const Json& value, size_t end) {
        require(value.isNumber() && value.number() >= 0 && value.number() < static_cast<double>(end));
        return static_cast<int>(value.number());
    };
    Embedded embedded;
    for (const Json& object : tree["objects"].items())
        embedded.models[{object["level"].text(), indexBelow(object["object"], mostValuesInFile)}] =
            models[indexBelow(object["model"], models.size())];
    for (const Json& clip : tree["clips"].items())
        embedded.clips[clip["name"].text()] =
            clip["poses"].isNull() ? nullptr : std::make_shared<Clip>(readClip(clip["poses"]));
    for (const Json& figure : tree["figures"].items()) {
        embedded.figures[figure["rider"].text()] = std::make_shared<Figure>(readJoints(figure["joints"]));
        ClipOffer& offer = embedded.offers[figure["rider"].text()] = {figure["prefix"].text()};
        for (const Json& name : figure["takes"].items())
            offer.takes.push_back(name.text());
        for (const Json& name : figure["replaced"].items())
            offer.replaced.push_back(name.text());
    }
    return embedded;
}

} // namespace stirrup
