#include "core/movement/presets.h"
#include "editors/character/feel_panel.h"
#include "editors/forms/editor_parts.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace stirrup {
namespace {

/// Sets every value that Unreal's character movement has, and leaves the others as they are.
void applyPreset(const FieldRef& character, std::span<const PresetValue> values, const QString& name) {
    constexpr std::array notInUnreal{"maxSprintSpeed",
                                     "coyoteTime",
                                     "jumpBufferTime",
                                     "maxClimbHeight",
                                     "climbTime",
                                     "eyeHeight",
                                     "maxHealth",
                                     "respawnTime",
                                     "pawn",
                                     "headHeight",
                                     "orientRotationToMovement",
                                     "useControllerDesiredRotation",
                                     "useControllerRotationYaw"};
    Edit edit(character.context().project());
    Json& tree = edit.tree(character.context().path);
    for (const Field& field : character.shape().fields)
        if (field.shape->kind != Kind::text && field.shape->kind != Kind::list && !field.isRecorded &&
            field.shape->kind != Kind::record && field.shape->kind != Kind::reference &&
            std::ranges::count(notInUnreal, field.name) == 0)
            tree.erase(field.name);
    for (const PresetValue& preset : values)
        tree.set(preset.field, preset.value);
    character.document().commit(edit, QObject::tr("preset %1").arg(name));
}

} // namespace

void addCharacterParts(const EditorParts& parts) {
    const FieldRef character = parts.asset;
    parts.pinned.addWidget(new FeelPanel(character));
    QPushButton* playAs = textButton("play", QObject::tr("Play as This"), [=] {
        character.document().set(std::string(projectFileName), "/character", character.context().asset()->name);
    });
    playAs->setToolTip(QObject::tr("The view shows another character. This makes this one the project's"));
    parts.tools.addWidget(playAs);
    character.watch(playAs, [=] {
        const Asset* asset = character.context().asset();
        playAs->setHidden(!asset ||
                          character.context().project().definitions().settings->character.name == asset->name);
    });
    auto* menu = new QMenu;
    const auto addPreset = [&](const QString& name, std::span<const PresetValue> values) {
        menu->addAction(name, [=] { applyPreset(character, values, name); });
    };
    addPreset(QObject::tr("Unreal's Defaults"), {});
    addPreset(QObject::tr("Third Person Template"), thirdPersonTemplate);
    parts.tools.addWidget(menuButton("recipe", QObject::tr("Presets"), menu));
}

} // namespace stirrup
