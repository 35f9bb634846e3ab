#pragma once

#include "core/assets/json.h"
#include "core/input/keys.h"
#include "core/world/level/level.h"
#include "core/world/players/player_start.h"
#include "core/world/project_settings.h"

// Described here, below core/replay which plays it, because the list of asset types needs it.
namespace stirrup {

inline constexpr int mostClients = 4;

struct LinkSettings {
    double latency = 0;
    double jitter = 0;
    double loss = 0;

    bool operator==(const LinkSettings&) const = default;

    static constexpr auto fields = FieldList{
        field("latency", &LinkSettings::latency, "How long a packet takes, one way")
            .seconds()
            .between(0, 1)
            .step(0.001),
        field("jitter", &LinkSettings::jitter,
              "Each packet takes up to this much more or less, so some overtake others")
            .seconds()
            .between(0, 0.5)
            .step(0.001),
        field("loss", &LinkSettings::loss, "The share of packets that never arrive").between(0, 1).step(0.002),
    };
};

Json toJson(const LinkSettings& settings);
/// Whatever the tree holds, the result is in range. Nothing for a null.
std::optional<LinkSettings> linkIn(const Json& tree);

struct TakeEvent {
    int tick = 0;
    int player = 0;
    std::optional<Key> key;
    AssetRef action;
    Amount value;
    AssetRef addContext;
    AssetRef removeContext;
    int priority = 0;
    bool ignoreHeldKeys = true;
    std::optional<bool> paused;
    std::string toggle;
    Json to = true;
    Json state;
    std::optional<LinkSettings> network;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("tick", &TakeEvent::tick, "It applies before this tick is evaluated")
            .between(0, mostTicksInTake)
            .required()
            .headline(),
        field("player", &TakeEvent::player, "Which player, counted from 0").atLeast(0),
        field("key", &TakeEvent::key,
              "A key that takes the value, and keeps it until changed. Mouse axes last one tick"),
        field("action", &TakeEvent::action, "An action that is fed the value, as if from a plain key")
            .refersTo("inputAction"),
        field("value", &TakeEvent::value, "A number, or [x, y] for a stick. Without it, 1"),
        field("addContext", &TakeEvent::addContext, "A context to add").refersTo("mappingContext"),
        field("removeContext", &TakeEvent::removeContext, "A context to remove").refersTo("mappingContext"),
        field("priority", &TakeEvent::priority, priorityHelp),
        field("ignoreHeldKeys", &TakeEvent::ignoreHeldKeys, ignoreHeldKeysHelp),
        field("paused", &TakeEvent::paused, "Pauses or resumes the game"),
        field("toggle", &TakeEvent::toggle, "A table's input, of those that are toggles, to set").names("toggle"),
        field("to", &TakeEvent::to, "The toggle's new value"),
        field("network", &TakeEvent::network, "Changes the link of a take that is online").seldomSet(),
        field("state", &TakeEvent::state, "The world from here on, after a restart or a move by hand, as in start")
            .recorded(),
    };
};

/// A change to an asset, for this take only.
struct TakeEdit {
    int tick = 0;
    std::string asset;
    std::string path;
    Json value;

    static constexpr auto fields = FieldList{
        field("tick", &TakeEdit::tick, "It applies before this tick's events")
            .between(0, mostTicksInTake)
            .required()
            .headline(),
        field("asset", &TakeEdit::asset, "The asset's name").required().headline(),
        field("path", &TakeEdit::path, "A JSON Pointer to the field. Without it, the whole asset"),
        field("value", &TakeEdit::value,
              "The new value. Without it, the field goes back to its default, or the asset is deleted"),
    };
};

struct Expectation {
    int tick = 0;
    std::string path;
    Json equals;
    std::optional<Amount> near;
    double within = 1e-6;
    std::optional<double> atLeast;
    std::optional<double> atMost;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        field("tick", &Expectation::tick, "The tick after which it must hold")
            .between(0, mostTicksInTake)
            .required()
            .headline(),
        field("path", &Expectation::path, "A JSON Pointer into the trace, such as /players/0/position/2").required(),
        field("equals", &Expectation::equals, "The exact value"),
        field("near", &Expectation::near, "A number or a vector that the value must be close to"),
        field("within", &Expectation::within, "How close").atLeast(0),
        field("atLeast", &Expectation::atLeast, "The lowest number allowed"),
        field("atMost", &Expectation::atMost, "The highest number allowed"),
    };
};

struct Take {
    static constexpr std::string_view typeName = "take";
    static constexpr std::string_view help = "A recording of raw input, which replays exactly and can serve as a test";

    std::string description;
    int tickRate = 60;
    std::optional<int> ticks;
    long long seed = 1;
    AssetRef level;
    std::vector<PlayerStart> players;
    std::vector<TakeEvent> events;
    std::vector<Expectation> expect;
    std::vector<TakeEdit> edits;
    Json start;
    std::optional<LinkSettings> network;

    int length() const;
    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        descriptionField(&Take::description),
        field("tickRate", &Take::tickRate, "Ticks a second").in("Hz").between(10, 1000),
        field("ticks", &Take::ticks, "How long it is. Without it, up to its last event or expectation")
            .between(0, mostTicksInTake),
        field("seed", &Take::seed, "Starts the random numbers").between(0, 0x1p53),
        field("level", &Take::level, "The level. Without it, the project's").refersTo("level"),
        field("network", &Take::network, "Plays it online, with a client for each player. Without it, all are local")
            .seldomSet(),
        field("players", &Take::players, "Where each player starts. Without any, there is one at the spawn"),
        field("events", &Take::events, "The input, in order"),
        field("expect", &Take::expect, "What stirrup test checks").forTheTeam(),
        field("edits", &Take::edits,
              "The values that it was recorded with, where those are not the project's. Remove one to have the take "
              "follow the project")
            .seldomSet(),
        field("start", &Take::start, "The state of the world, for a take that was cut from live play").recorded(),
    };
};

} // namespace stirrup
