// Fuzzes one reader, and what is then done with the result: fuzzer READER CORPUS [libFuzzer's options].
#include "core/analysis/recorded_trace.h"
#include "core/assets/files.h"
#include "core/exchange/godot/godot_input.h"
#include "core/exchange/import_plan.h"
#include "core/exchange/sheets/table_import.h"
#include "core/exchange/unity/unity_input.h"
#include "core/exchange/unreal/legacy_input.h"
#include "core/exchange/unreal/package_import.h"
#include "core/exchange/unreal/properties.h"
#include "core/exchange/unreal/response_curves.h"
#include "core/project/bundle.h"
#include "core/world/world.h"
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/snapshots.h"

#include <fstream>
#include <iostream>

using namespace stirrup;

namespace {

std::filesystem::path scratch;

void fuzzPackage(std::string_view bytes) {
    std::ofstream(scratch, std::ios::binary) << bytes;
    planImport(importPackages(std::array{scratch}), Project());
}

/// As a character or a montage, which is then played, and as a curve.
void fuzzGameAsset(std::string_view bytes) {
    std::ofstream(scratch, std::ios::binary) << bytes;
    Project project;
    for (auto& [path, tree] : treesToWrite(planImport(importPackages(std::array{scratch}), project), project))
        project.put(assetFileFromTree(path, std::move(tree)));
    project.compile();
    World world = makeWorld(project.definitions());
    tick(world, project.definitions());

    Diagnostics report;
    const std::array curve{scratch};
    CurveFiles(curve).pointsOf(Json::Object{{std::string(nameField), toUtf8(scratch.stem())}}, {}, report);
}

void fuzzTrace(std::string_view bytes) {
    static const Project project = [] {
        Project empty;
        empty.compile();
        return empty;
    }();
    const auto take = std::make_shared<Take>(Take{.ticks = 2});
    Diagnostics problems;
    if (const auto trace = readTrace(bytes, "T.jsonl", problems); trace && checkTraceIsOf(*trace, *take, "T").empty())
        compareWithTrace(*trace, {project, take});
}

void fuzzIni(std::string_view bytes) {
    planImport(importLegacyInput(bytes, "DefaultInput.ini"), Project());
}

void fuzzGodot(std::string_view bytes) {
    planImport(importGodotInput(bytes, "project.godot"), Project());
}

void fuzzUnity(std::string_view bytes) {
    ImportedInput input = unityInput();
    addUnityActions(bytes, "A.inputactions", input);
    planImport(std::move(input), Project());
}

void fuzzSheet(std::string_view bytes) {
    importTable(bytes, Project(), "T.json");
}

void fuzzBundle(std::string_view bytes) {
    const Project project = readBundle(bytes);
    World world = makeWorld(project.definitions());
    for (const Key key : {Key::W, Key::SpaceBar, Key::LeftMouseButton, Key::E, Key::T}) {
        world.players.front().input.keys.set(key, {1, 0, 0});
        tick(world, project.definitions());
    }
}

void (*fuzz)(std::string_view) = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::map<std::string_view, void (*)(std::string_view)> readers{
        {"uasset", fuzzPackage},  {"character", fuzzGameAsset}, {"montage", fuzzGameAsset},
        {"curve", fuzzGameAsset}, {"trace", fuzzTrace},         {"ini", fuzzIni},
        {"csv", fuzzSheet},       {"bundle", fuzzBundle},       {"snapshot", test::fuzzSnapshot},
        {"godot", fuzzGodot},     {"unity", fuzzUnity}};
    char** given = *arguments;
    if (*count < 3 || !readers.contains(given[1])) {
        std::cerr << "Usage: fuzzer uasset|character|montage|curve|trace|ini|csv|bundle|snapshot|godot|unity CORPUS "
                     "[OPTIONS]\n";
        std::exit(2);
    }
    fuzz = readers.at(given[1]);
    scratch =
        std::filesystem::path(std::string(given[2]) + ".scratch") / "C_Ease.uasset"; // As the curve's seed is named.
    create_directories(scratch.parent_path());
    if (!std::filesystem::is_regular_file(given[2]))
        test::writeSeeds(given[1], given[2]);
    given[1] = given[0];
    ++*arguments;
    --*count;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
    try {
        fuzz({bytes, size});
    } catch (const FileError&) { // A refusal is a right answer.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
