#include "core/exchange/unreal/response_curves.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/assets/names.h"
#include "core/exchange/unreal/package_place.h"
#include "core/exchange/unreal/properties.h"
#include "core/math/vec.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <xxhash.h>

namespace stirrup {

namespace {

constexpr size_t mostCurveKeys = 1000;

Json straightLine() {
    return Json::Array{Json::Array{-1, -1}, Json::Array{1, 1}};
}

std::string hashOfPoints(const Json& points) {
    const std::string text = writeJsonLine(points);
    return fmt::format("{:012x}", XXH64(text.data(), text.size(), 0) >> 16);
}

Vec2 pointOfKey(const Json& key) {
    return {key["Time"].number(), key["Value"].number()};
}

/// Those between two keys.
void addBend(const Json& from, const Json& to, std::vector<Vec2>& points) {
    const Vec2 start = pointOfKey(from);
    const Vec2 span = pointOfKey(to) - start;
    // How far each tangent would take it off the straight line.
    const double leaving = from["LeaveTangent"].number() * span.x - span.y;
    const double arriving = to["ArriveTangent"].number() * span.x - span.y;
    const double bend = std::max(std::abs(4 * leaving + 2 * arriving), std::abs(2 * leaving + 4 * arriving));
    const double allowed = std::max(std::abs(span.y), 0.1) / 1000;
    const int pieces = static_cast<int>(std::min(std::ceil(std::sqrt(bend / (8 * allowed))), 32.0));
    for (int piece = 1; piece < pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        points.push_back(start + span * t + Vec2(0, t * (1 - t) * (leaving * (1 - t) - arriving * t)));
    }
}

Json readCurveKeys(const std::filesystem::path& file, const std::string& name) {
    const std::string bytes = readFile(file, mostBytesInFile);
    const Package package = readPackage([&](size_t count) { return bytes.substr(0, count); },
                                        std::array<std::string_view, 1>{"CurveFloat"});
    const int curve = package.findExport(name);
    if (curve == 0)
        throw FileError("it holds no float curve of that name.");
    Json keys = readOwnProperties(package, bytes, curve)["FloatCurve"]["Keys"];
    if (keys.items().size() > mostCurveKeys)
        throw FileError(fmt::format("it has more than {} keys. Simplify it.", mostCurveKeys));
    return keys;
}

/// By package.
void gatherOrigins(const Json& tree, std::map<std::string, std::string>& origins) {
    for (const Json::Member& axis : tree["engineCurves"].members())
        origins[axis.value.text().substr(0, axis.value.text().rfind('#'))] = axis.value.text();
    for (const char* list : {"mappings", "modifiers"})
        for (const Json& item : tree[list].items())
            gatherOrigins(item, origins);
}

} // namespace

Json pointsOfKeys(const Json& keys) {
    enum Interpolation { linear, constant, cubic };
    constexpr double stepWidth = 1e-5;
    std::vector<Vec2> points;
    for (size_t index = 0; index < keys.items().size(); ++index) {
        const Json& key = keys.items()[index];
        points.push_back(pointOfKey(key));
        if (index + 1 == keys.items().size())
            break;
        const Json& next = keys.items()[index + 1];
        const auto mode = static_cast<int>(key["InterpMode"].number());
        if (const double before = pointOfKey(next).x - stepWidth; mode == constant && before > points.back().x)
            points.emplace_back(before, pointOfKey(key).y);
        else if (mode == cubic)
            addBend(key, next, points);
    }
    Json::Array rounded;
    for (const Vec2& point : points) {
        const Vec2 tidy = glm::round(glm::clamp(point, -1e6, 1e6) * 1e6) / 1e6 + 0.0;
        rounded.emplace_back(Json::Array{tidy.x, tidy.y});
    }
    return rounded;
}

const std::filesystem::path* CurveFiles::fileOf(const Json& reference) {
    if (byName_.empty())
        for (const std::filesystem::path& file : files_)
            byName_.emplace(toUtf8(file.stem()), &file);
    const std::string& package = reference[packageField].text();
    for (auto [one, end] = byName_.equal_range(reference[nameField].text()); one != end; ++one)
        if (const PackagePlace place = placeOfPackage(*one->second, {});
            place.sure == PackagePlace::Sure::nothing || sameName(withinMount(place.path), withinMount(package)))
            return one->second;
    return nullptr;
}

Json CurveFiles::pointsOf(const Json& reference, const std::string& user, Diagnostics& report) {
    const std::string& name = reference[nameField].text();
    std::string cause = "it is not among the files. Import the folder that has both.";
    try {
        if (const std::filesystem::path* file = fileOf(reference))
            return pointsOfKeys(readCurveKeys(*file, name));
    } catch (const FileError& error) {
        cause = error.what();
    }
    report.push_back({Severity::warning,
                      "stand-in",
                      user,
                      {},
                      0,
                      fmt::format("a straight line stands in for the curve {}, since {}", inQuotes(name), cause)});
    return straightLine();
}

std::string originOfCurve(const std::string& package, const Json& points) {
    return package + '#' + hashOfPoints(points);
}

std::string packageOfCurve(const Json& points, const std::string& origin) {
    std::string package = origin.substr(0, origin.rfind('#'));
    if (!package.empty() && origin == originOfCurve(package, points))
        return package;
    return points.items().empty() ? "" : "/Game/Stirrup/Curves/Curve_" + hashOfPoints(points);
}

bool haveCurvesChanged(const Json& earlier, const Json& later) {
    std::map<std::string, std::string> before;
    std::map<std::string, std::string> now;
    gatherOrigins(earlier, before);
    gatherOrigins(later, now);
    return std::ranges::any_of(
        now, [&](const auto& curve) { return before.contains(curve.first) && before[curve.first] != curve.second; });
}

bool isStraightLine(const Json& points) {
    return points == straightLine();
}

} // namespace stirrup
