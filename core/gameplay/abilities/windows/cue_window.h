#pragma once

#include "core/gameplay/abilities/window.h"

namespace stirrup {

struct CueWindow : WindowSpan {
    static constexpr std::string_view typeName = "cue";
    static constexpr std::string_view help =
        "Once: an effect, a sound, a rumble, a camera shake, or a name for your game to hear";

    std::string name;
    AssetRef effect;
    std::string sound;
    double volume = 1;
    Vec3 offset{};
    double rumble = 0;
    double shake = 0;
    double duration = 0.2;

    int number = -1; ///< Among the project's cues.

    void link(AbilityBook& book);
    void mirror() { offset.y = -offset.y; }

    void open(const WindowRun& run) const {
        const CharacterState& body = run.actor.character;
        run.raiseCue(number, effect.index, body.position + math::Yaw(body.facing).turn(offset));
    }

    static constexpr auto fields = FieldList{
        WindowSpan::fields,
        field("name", &CueWindow::name, "What its event is called").names("new"),
        field("effect", &CueWindow::effect, "What plays").refersTo("effect"),
        soundField("sound", &CueWindow::sound, "A WAV file that plays"),
        field("volume", &CueWindow::volume, "Multiplies the sound's loudness").between(0, 4).step(0.01).forTheTeam(),
        field("offset", &CueWindow::offset, "Where it plays: ahead, to the right and up from the feet")
            .centimetres()
            .between(-10'000, 10'000),
        field("rumble", &CueWindow::rumble, "How hard the pad shakes").between(0, 1),
        field("shake", &CueWindow::shake, "How far the camera shakes").degrees().between(0, 45).step(0.05),
        field("duration", &CueWindow::duration, "How long the rumble and the shake last").seconds().between(0.01, 10),
    };
};

} // namespace stirrup
