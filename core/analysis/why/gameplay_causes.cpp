#include "core/analysis/why/gameplay_causes.h"

#include "core/analysis/why/ability_causes.h"
#include "core/analysis/why/weapon_causes.h"
#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "core/gameplay/riding.h"
#include "core/tables/cell_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace stirrup {

namespace {

constexpr int mostRowsExplained = 100;

std::string mountOf(const LoggedTick& tick) {
    const int horse = tick.player().riding.horse;
    return horse >= 0 ? tick.after.definitions.stage->horses[horse].mount.name : "";
}

Cause describeSpentJump(const LoggedTick& tick, const Refusal& refusal) {
    const Character& character = *tick.after.definitions.character;
    const std::string& asset = tick.after.definitions.settings->character.name;
    if (tick.player().riding.horse >= 0)
        return {"no-jumps-left", "the horse is in the air, or cannot jump", mountOf(tick), "/jumpZVelocity"};
    const std::string kept = character.jumpBufferTime > 0
                                 ? fmt::format(". It still jumps if it lands within {:.2f} s", character.jumpBufferTime)
                                 : "";
    if (character.jumpMaxCount == 1 && character.coyoteTime > 0 && refusal.amount > character.coyoteTime)
        return {"no-jumps-left",
                fmt::format("it had been in the air for {:.2f} s, past its coyote time of {:.2f}{}", refusal.amount,
                            character.coyoteTime, kept),
                asset, "/coyoteTime"};
    return {"no-jumps-left",
            fmt::format("it had been in the air for {:.2f} s, and had no jump left of {}{}", refusal.amount,
                        character.jumpMaxCount, kept),
            asset, "/jumpMaxCount"};
}

Cause describeSectionInSaddle(const LoggedTick& tick) {
    const TickCommands& asked = tick.player().commands;
    return {"riding", "the character was in the saddle, where only a section with Upper Body Only plays",
            tick.after.definitions.rules->montages[asked.montage].name,
            fmt::format("/sections/{}/upperBodyOnly", asked.section)};
}

Cause describeRefusedDismount(const Event& event, const LoggedTick& tick) {
    const std::string text = fmt::format("the dismount was refused: {}", reasonOf(event.refusal));
    if (event.refusal == DismountRefusal::airborne)
        return {"airborne", text + ". To allow it, give the table an input that airborne feeds", mountOf(tick),
                "/table", true};
    return {"no-way-off", text, mountOf(tick),
            event.refusal == DismountRefusal::tooFarBelow ? "/maxDrop" : "/sideDistance", true};
}

Cause describe(const Refusal& refusal, const LoggedTick& tick) {
    using enum Refusal::Reason;
    const std::string& asset = tick.after.definitions.settings->character.name;
    const Playing& playing = tick.player().animator.playing;
    switch (refusal.reason) {
    case wrongMode: return {"wrong-mode", fmt::format("the character was {}", modeOf(tick.player()))};
    case crouched: return {"crouched", "the character was crouched"};
    case noJumpsLeft: return describeSpentJump(tick, refusal);
    case noWall: return {"no-wall", fmt::format("there was no wall within {:.0f} cm ahead", refusal.amount)};
    case noLedge:
        return {"no-ledge",
                fmt::format("the wall has no ledge with room to stand within {:.0f} cm of the feet",
                            tick.after.definitions.character->maxClimbHeight),
                asset, "/maxClimbHeight"};
    case coolingDown:
        return {"cooling-down", fmt::format("the last dodge had {:.2f} s of its cooldown left", refusal.amount), asset,
                "/dodge/cooldown"};
    case locked:
        return {"locked", fmt::format("an animation had control for {:.2f} s more", refusal.amount),
                playing.section >= 0 ? tick.after.definitions.rules->montages[playing.montage].name : "",
                playing.section >= 0 ? fmt::format("/sections/{}/controlReturnTime",
                                                   playing.in(tick.after.definitions.rules->montages)->source)
                                     : ""};
    case dead: return {"dead", "the character was dead", asset, "/respawnTime"};
    case riding: return {"riding", "the character was in the saddle"};
    case squeezed: return {"squeezed", "the character was being squeezed out of something that had moved into it"};
    case noSection: return {"no-section", "the binding's montage or section does not exist", "project", "/bindings"};
    case needsLegs: return describeSectionInSaddle(tick);
    case handsFull: return {"hands-full", "the character was climbing, mounting or dismounting"};
    case lockWindow: return describeLock(tick, refusal.command);
    case noOtherWeapon:
    case notCarried:
    case equipping:
    case reloading:
    case noAmmo:
    case betweenRounds: return describeWeaponRefusal(refusal, tick);
    case notRiding: break;
    }
    return {"not-riding", "the character was not on a horse"};
}

std::string valueText(double value, const TableInput& input) {
    const Json written = writeValue(value, input);
    return written.isNull()     ? "none of its values"
           : written.isText()   ? written.text()
           : written.isNumber() ? fmt::format("{:.4g}", value)
                                : writeJsonLine(written);
}

std::string describeMirroring(const Decision& decision, const ConditionTable& table) {
    const TableRow& row = table.rows[decision.row];
    if (!decision.isMirrored)
        return {};
    return row.mirrored ? ". It plays mirrored" : fmt::format(". It plays mirrored, because of {}", row.mirrorBy);
}

} // namespace

std::vector<Cause> causesOfCommand(const LoggedTick& tick, Command command) {
    std::vector<Cause> causes;
    const std::string_view name = choicesOf(command)[static_cast<size_t>(command)].name;
    const bool isDismount =
        command == Command::dismount || command == Command::dismountLeft || command == Command::dismountRight;
    for (const Refusal& refusal : std::span(tick.step.refusals).first(tick.step.refusalCount)) {
        if (refusal.command != command)
            continue;
        Cause& cause = causes.emplace_back(describe(refusal, tick));
        cause.text = fmt::format("the {} was refused: {}", isDismount ? "dismount" : name, cause.text);
        cause.isRefusal = true;
    }
    if (!isDismount)
        return causes;
    for (const Event& event : tick.after.world.events) {
        if (event.player == tick.index && event.type == EventType::dismountRefused)
            causes.push_back(describeRefusedDismount(event, tick));
        if (event.player == tick.index && event.type == EventType::dismount &&
            tick.after.world.decisions[event.decision].table >= 0)
            causes.push_back(
                explainDecision(tick.after.world.decisions[event.decision], tick.after.definitions).causes.front());
    }
    return causes;
}

Explanation explainDecision(const Decision& decision, const Definitions& definitions) {
    const Named<LiveTable>& live = definitions.rules->tables[decision.table];
    const ConditionTable& table = *live->table;
    std::vector<std::string> asked;
    for (size_t i = 0; i < table.inputs.size(); ++i)
        asked.push_back(fmt::format("{} {}", table.inputs[i].name, valueText(decision.values[i], table.inputs[i])));
    Explanation explanation{fmt::format("{} was asked about {}", live.name, fmt::join(asked, ", "))};
    if (decision.row >= 0)
        explanation.causes.push_back({"row-chosen",
                                      fmt::format("{} chose {}, the first row that matches{}", live.name,
                                                  table.nameOfRow(decision.row), describeMirroring(decision, table)),
                                      live.name, pointer::child("/rows", decision.row)});
    else
        explanation.causes.push_back(
            {"no-row",
             fmt::format("no row of {} matches, {}", live.name,
                         table.fallback ? "so its fallback answered" : "and it has no fallback"),
             live.name, "/fallback"});

    const int earlier =
        std::min(decision.row >= 0 ? decision.row : static_cast<int>(table.rows.size()), mostRowsExplained);
    for (int row = 0; row < earlier; ++row) {
        for (int index = 0; index < std::ssize(table.inputs); ++index) {
            const TableInput& input = table.inputs[index];
            if (live->index.accepts(row, index, decision.values[index]))
                continue;
            explanation.causes.push_back({"cell-unmet",
                                          fmt::format("not {}: it needs {} {}, which was {}", table.nameOfRow(row),
                                                      input.name, cellText(live->index.patternOf(row)[index], input),
                                                      valueText(decision.values[index], input)),
                                          live.name, pointer::child(fmt::format("/rows/{}/when", row), input.name)});
            break;
        }
    }
    return explanation;
}

} // namespace stirrup
