#include "tests/fuzz/seeds.h"

#include "app/templates/templates.h"
#include "core/animation/built_in.h"
#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "core/exchange/sheets/table_sheet.h"
#include "core/project/bundle.h"
#include "tests/fuzz/snapshots.h"
#include "tests/support/game_packages.h"
#include "tests/support/input_packages.h"

namespace stirrup::test {

namespace {

/// Without the checksum, which would turn every mutation away at the door.
std::string openBundleOf(const Project& project, const Embedded& embedded = {}) {
    Json bundle = parseJson(writeBundle(project)).tree.value_or(Json());
    bundle.erase("checksum");
    bundle.set("embedded", writeEmbedded(embedded));
    return writeJsonLine(bundle);
}

std::vector<std::string> bundleSeeds() {
    Project own = projectOf("starter");
    own.put(assetFileFromBytes(
        "project.json", R"({"type": "project", "level": "L", "character": "C", "contexts": [{"context": "IMC_Default"}],
        "bindings": [{"action": "IA_Move", "command": "move"}, {"action": "IA_Jump", "command": "playMontage", "montage": "M"}]})"));
    own.put(assetFileFromBytes("C.json", R"({"type": "character", "rider": "R"})"));
    own.put(assetFileFromBytes("L.json", R"({"type": "level", "objects": [{"type": "mesh", "file": "a.obj"}]})"));
    own.put(assetFileFromBytes("R.json", R"({"type": "rider", "file": "a.fbx"})"));
    own.put(assetFileFromBytes(
        "M.json", R"({"type": "montage", "sections": [{"name": "S", "clip": "kick", "rootMotion": true}]})"));
    own.compile();
    const auto box = std::make_shared<Model>(Model{{std::make_shared<Mesh>(makeBox({900, 900, 2}))}});
    const Embedded embedded{{{{"L.json", 0}, box}},
                            {{"kick", std::make_shared<Clip>(Clip{1, {Pose(), Pose()}})}},
                            {{"R.json", builtInRider().figure}}};
    return {openBundleOf(projectOf("starter")), openBundleOf(projectOf("frontier")), openBundleOf(own, embedded)};
}

BlueprintParts tunedCharacter() {
    return {.pawn = [](PackageWriter& out) { return out.number("BaseEyeHeight", 50) + out.number("JumpMaxCount", 2); },
            .movement =
                [](PackageWriter& out) {
                    return out.number("MaxWalkSpeed", 450) + out.triple("RotationRate", "Rotator", 0, 500, 0) +
                           out.flag("bConstrainToPlane", true) +
                           out.triple("PlaneConstraintNormal", "Vector", 0, 1, 0) +
                           out.named("DefaultLandMovementMode", "EnumProperty", "MOVE_Flying");
                },
            .arm =
                [](PackageWriter& out) {
                    return out.flag("bEnableCameraLag", true) + out.number("CameraLagSpeed", 4) +
                           out.triple("SocketOffset", "Vector", 0, 60, 74);
                }};
}

std::vector<std::string> seedsOf(std::string_view reader) {
    if (reader == "bundle")
        return bundleSeeds();
    if (reader == "ini")
        return {"[/Script/Engine.InputSettings]\n"
                "+AxisConfig=(AxisKeyName=\"MouseX\",AxisProperties=(DeadZone=0.25,Exponent=2.f,Sensitivity=2.f,"
                "bInvert=True))\n"
                "+ActionMappings=(ActionName=\"Jump\",bShift=True,Key=G)\n-ActionMappings=(ActionName=\"Gone\",Key=G)\n"
                "+AxisMappings=(AxisName=\"Turn\",Scale=-1.0,Key=MouseX)\n"};
    if (reader == "snapshot")
        return snapshotSeeds();
    if (reader == "godot")
        return {R"(config_version=5
[application]
tags=Array[StringName]([&"a\u00e9"])
[input]
move_left={"deadzone": 0.2, "events": [Object(InputEventKey,"physical_keycode":65,"shift_pressed":true,"location":1)]}
move_right={"deadzone": 0.5, "events": [Object(InputEventJoypadMotion,"device":1,"axis":0,"axis_value":1.0)]}
move_up={"events": [Object(InputEventKey,"keycode":87), Object(InputEventKey,"physical_keycode":4194325), null]}
"move down"={"events": [Object(InputEventMouseButton,"position":Vector2(0, 0),"button_index":4)]}
jump={"events": [Object(InputEventJoypadButton,"button_index":0)]}
)"};
    if (reader == "unity")
        return {
            R"json({"maps": [{"name": "P", "actions": [{"name": "Move", "type": "Value", "expectedControlType": "Vector2",
"processors": "StickDeadzone(min=0.1),InvertVector2(invertX=false);Clamp(min=0,max=1)"},
{"name": "Fire", "id": "1", "type": "Button", "interactions": "Hold(duration=1),MultiTap(tapCount=3),Press(behavior=2)"}],
"bindings": [{"path": "2DVector(mode=2)", "action": "Move", "isComposite": true},
{"name": "up", "path": "<Gamepad>/leftStick/up", "isPartOfComposite": true},
{"name": "left", "path": "<Keyboard>/#(a)", "processors": "Scale(factor=2)", "isPartOfComposite": true},
{"path": "OneModifier", "action": "{1}", "isComposite": true, "interactions": "Tap"},
{"name": "modifier", "path": "<Keyboard>/shift", "isPartOfComposite": true},
{"name": "binding", "path": "<Mouse>/scroll/y", "isPartOfComposite": true},
{"path": "<Gamepad>/dpad", "action": "P/Move"}, {"path": "*/{Submit}", "action": "Fire"}]}], "controlSchemes": []})json"};
    if (reader == "trace")
        return {
            R"({"tick": 0, "tickRate": 60, "take": "T", "players": [{"position": [0, 0, 2], "yaw": 3, "mode": "walking"}]})"
            "\n"
            R"({"tick": 1, "events": [], "objects": {"A": {"health": 1}}, "players": [{"crouched": true, "facing": 9}]})"};
    std::vector<std::string> seeds;
    if (reader == "csv") {
        const Project sample = projectOf("frontier");
        for (const char* table : {"DT_Dismount", "DT_Landing"})
            seeds.push_back(writeTableCsv(sample.named(table)->canonical.tree));
        seeds.emplace_back("Title\r\n\r\nName;Side;Slope;Section\r\nA;left | right;\"0,5-20\";S\r\nB;;>= 20;'=T\r\n");
        return seeds;
    }
    for (const int version : {1004, 1009, 1012, 1017}) {
        if (reader == "character")
            seeds.push_back(characterPackage(version, "BP", tunedCharacter()));
        else if (reader == "montage")
            seeds.push_back(montagePackage(version));
        else if (reader == "curve")
            seeds.push_back(curvePackage(version));
        else
            seeds.insert(seeds.end(),
                         {actionPackage(version), contextPackage(version, "IA_Move"), curvedActionPackage(version)});
    }
    return seeds;
}

} // namespace

Project projectOf(std::string_view templateName) {
    Project project;
    for (const EmbeddedFile& file : templateFiles())
        if (file.folder == templateName && file.path.ends_with(".json"))
            project.put(assetFileFromBytes(std::string(file.path), std::string(file.bytes)));
    project.compile();
    return project;
}

void writeSeeds(std::string_view reader, const std::filesystem::path& folder) {
    int number = 0;
    for (const std::string& seed : seedsOf(reader))
        writeFileAtomically(folder / ("seed" + std::to_string(++number)), seed);
}

} // namespace stirrup::test
