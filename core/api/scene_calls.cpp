// The calls of stirrup.h on scenes.
#include "core/api/scene_calls.h"

#include "core/api/guard.h"

#include <map>
#include <xxhash.h>

using namespace stirrup;
using namespace stirrup::api;

namespace {

constexpr double mostTriangles = 100'000'000;

Ground groundOf(const StirrupVector* corners, const char* const* surfaces, size_t triangles) {
    std::map<std::string_view, std::vector<Corners>> byTag;
    for (size_t i = 0; i < triangles; ++i) {
        Corners& copied = byTag[surfaces && surfaces[i] ? surfaces[i] : ""].emplace_back();
        for (size_t corner = 0; corner < 3; ++corner)
            copied[corner] = within(corners[3 * i + corner], "a corner");
    }
    std::vector<Body> bodies;
    std::vector<std::string> tags;
    std::uint64_t digest = 0;
    for (const auto& [tag, part] : byTag) {
        digest = XXH3_64bits_withSeed(part.data(), part.size() * sizeof(Corners),
                                      XXH3_64bits_withSeed(tag.data(), tag.size(), digest));
        if (Mesh mesh = makeMesh(part); !mesh.triangles.empty()) {
            bodies.push_back(
                {.mesh = std::make_shared<Mesh>(std::move(mesh)), .object = static_cast<int>(tags.size())});
            tags.emplace_back(tag);
        }
    }
    return {Scene(std::move(bodies)), std::move(tags), digest};
}

} // namespace

StirrupResult stirrupCreateTaggedScene(const StirrupVector* corners, const char* const* surfaces, size_t triangles,
                                       StirrupScene** scene, StirrupError* error) {
    return guarded(error, [&] {
        StirrupScene*& result = given(scene, "scene");
        within(static_cast<double>(triangles), "triangles", 0, mostTriangles);
        auto ground = std::make_shared<Ground>();
        if (triangles > 0)
            *ground = groundOf(&given(corners, "corners"), surfaces, triangles);
        result = new StirrupScene{std::move(ground)};
    });
}

StirrupResult stirrupCreateScene(const StirrupVector* corners, size_t triangles, StirrupScene** scene,
                                 StirrupError* error) {
    return stirrupCreateTaggedScene(corners, nullptr, triangles, scene, error);
}

void stirrupFreeScene(StirrupScene* scene) {
    delete scene;
}
