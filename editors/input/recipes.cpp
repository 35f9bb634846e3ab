#include "editors/input/recipes.h"

#include "core/analysis/binding_events.h"
#include "core/assets/pointer.h"
#include "editors/document/asset_operations.h"

namespace stirrup::recipes {
namespace {

constexpr double tapOrHoldThreshold = 0.25;

Json typed(std::string_view type) {
    return Json::Object{{"type", type}};
}

Json typed(std::string_view type, std::string_view field, Json value) {
    return Json::Object{{"type", type}, {std::string(field), std::move(value)}};
}

Json bindingOn(const std::string& action, TriggerEvent event, Command command) {
    return Json::Object{{"action", action},
                        {"event", choicesOf(event)[static_cast<size_t>(event)].name},
                        {"command", infoOf(command).name}};
}

class Recipe {
public:
    Recipe(Document& document, std::string path)
        : document_(document), path_(std::move(path)), edit_(document.project()) {}

    /// Returns the new asset's tree, or null if it already exists.
    Json* createIfMissing(std::string_view type, const std::string& name) {
        return document_.project().named(name) ? nullptr : &edit_.tree(addAsset(edit_, type, name));
    }

    /// A new 2D action is also bound to `command` if nothing else is, so that it plays at once.
    void use2dAction(const std::string& name, std::string_view command) {
        Json* action = createIfMissing(InputAction::typeName, name);
        if (!action)
            return;
        action->set("valueType", "axis2d");
        if (command == "move")
            action->set("accumulation", "cumulative");
        if (!isBound(command, name, false))
            bind(name, "triggered", command);
    }

    /// Whether any binding gives `command` or, with `byAction`, whether this action's does.
    bool isBound(std::string_view command, const std::string& action, bool byAction) const {
        return std::ranges::any_of(settings().bindings, [&](const Binding& binding) {
            return choicesOf(Command{})[static_cast<size_t>(binding.command)].name == command &&
                   (!byAction || binding.action.name == action);
        });
    }

    void map(std::string_view key, const std::string& action, Json::Array modifiers, Json::Array triggers = {}) {
        pointer::make(edit_.tree(path_), "/mappings")
            .editItems()
            .emplace_back(Json::Object{{"key", key},
                                       {"action", action},
                                       {"modifiers", std::move(modifiers)},
                                       {"triggers", std::move(triggers)}});
    }

    void unmap(std::string_view key, const std::string& action) {
        std::erase_if(pointer::make(edit_.tree(path_), "/mappings").editItems(), [&](const Json& mapping) {
            return mapping["key"].text() == key && mapping["action"].text() == action;
        });
    }

    /// So that a gyro and a stick turn the view together.
    void addUpKeysOf(const std::string& action) {
        const Asset* existing = document_.project().named(action);
        if (existing && existing->isReadable())
            edit_.tree(existing->file->path).set("accumulation", "cumulative");
    }

    void bind(const std::string& action, std::string_view event, std::string_view command,
              const Json::Object& more = {}) {
        const std::string path(projectFileName);
        if (const Asset* file = document_.project().atPath(path); !file || !file->isReadable())
            return;
        Json::Object binding{{"action", action}, {"event", event}, {"command", command}};
        binding.insert(binding.end(), more.begin(), more.end());
        pointer::make(edit_.tree(path), "/bindings").editItems().emplace_back(std::move(binding));
    }

    const ProjectSettings& settings() const { return *document_.project().definitions().settings; }

    void commit(const QString& label) {
        const auto first = document_.project().atPath(path_)->canonical.tree["mappings"].items().size();
        document_.commit(edit_, label);
        // The first and the last: both halves of a tap and hold.
        const auto last = document_.project().atPath(path_)->canonical.tree["mappings"].items().size() - 1;
        for (const auto index : {std::min(first, last), last})
            emit document_.revealRequested(path_, pointer::child("/mappings", static_cast<int>(index)));
    }

private:
    Document& document_;
    std::string path_;
    Edit edit_;
};

} // namespace

Json::Array bindingsFor(const std::string& action, const std::string& command, std::span<const PressTiming> timings) {
    Json::Array bindings;
    const auto bind = [&](TriggerEvent event, Command given) { bindings.push_back(bindingOn(action, event, given)); };
    const Command start = commandNamed(command).value();
    bind(suitableEvent(start, timings), start);
    if (const auto stop = stopOf(start)) {
        bind(TriggerEvent::completed, *stop);
        if (std::ranges::any_of(timings, &PressTiming::endsCanceled))
            bind(TriggerEvent::canceled, *stop);
    }
    return bindings;
}

Json::Array bindingsForAbility(const std::string& action, const std::string& ability, Use use,
                               std::span<const PressTiming> timings) {
    Json::Array bindings;
    const auto bind = [&](TriggerEvent event, Command given) {
        bindings.push_back(bindingOn(action, event, given));
        bindings.back().set("ability", ability);
    };
    const Command start = use == Use::toggle ? Command::toggleAbility : Command::startAbility;
    // What lasts while a key is held must start before it comes up.
    bind(suitableEvent(use == Use::hold ? Command::jump : start, timings), start);
    if (use == Use::hold)
        bind(TriggerEvent::completed, Command::stopAbility);
    if (use == Use::hold && std::ranges::any_of(timings, &PressTiming::endsCanceled))
        bind(TriggerEvent::canceled, Command::stopAbility);
    return bindings;
}

void addWasd(Document& document, const std::string& path, const std::string& action) {
    Recipe recipe(document, path);
    recipe.use2dAction(action, "move");
    recipe.map("W", action, {typed(SwizzleAxis::typeName)});
    recipe.map("S", action, {typed(SwizzleAxis::typeName), typed(Negate::typeName)});
    recipe.map("A", action, {typed(Negate::typeName)});
    recipe.map("D", action, {});
    recipe.commit(QObject::tr("recipe WASD to 2D"));
}

void addStick(Document& document, const std::string& path, const std::string& action, Key stick) {
    Recipe recipe(document, path);
    const bool isNewLook = stick == Key::Gamepad_Right2D && !document.project().named(action);
    recipe.use2dAction(action, isNewLook ? "look" : "move");
    Json::Array modifiers{typed(DeadZone::typeName)};
    const Asset* existing = document.project().named(action);
    const auto own = existing ? existing->as<InputAction>() : nullptr;
    const bool isScaled = own && std::ranges::any_of(own->modifiers, [](const Modifier& modifier) {
                              return std::holds_alternative<ScaleByDeltaTime>(modifier);
                          });
    if (!isScaled && (isNewLook || recipe.isBound("look", action, true))) { // 200° a second across, at any tick rate.
        modifiers.push_back(typed(Scalar::typeName, "scalar", Json::Array{80, 50, 1}));
        modifiers.push_back(typed(ScaleByDeltaTime::typeName));
    }
    recipe.map(nameOf(stick), action, std::move(modifiers));
    recipe.commit(QObject::tr("recipe Stick with Dead Zone"));
}

void addMouseLook(Document& document, const std::string& path, const std::string& action) {
    Recipe recipe(document, path);
    recipe.use2dAction(action, "look");
    recipe.map(nameOf(Key::Mouse2D), action, {Json::Object{{"type", Negate::typeName}, {"x", false}, {"z", false}}});
    recipe.commit(QObject::tr("recipe Mouse Look"));
}

void addGyro(Document& document, const std::string& path, const std::string& action) {
    Recipe recipe(document, path);
    recipe.use2dAction(action, "look");
    recipe.addUpKeysOf(action);
    constexpr double unitsPerDegree = 1 / degreesPerLookUnit;
    recipe.map(nameOf(Key::Gamepad_Gyro2D), action,
               {typed(Scalar::typeName, "scalar", Json::Array{unitsPerDegree, unitsPerDegree, 1}),
                typed(ScaleByDeltaTime::typeName)});
    recipe.commit(QObject::tr("recipe Gyro Aiming"));
}

void addFlickStick(Document& document, const std::string& path, const std::string& action) {
    Recipe recipe(document, path);
    recipe.use2dAction(action, "look");
    recipe.addUpKeysOf(action);
    recipe.unmap(nameOf(Key::Gamepad_Right2D), action);
    recipe.map(nameOf(Key::Gamepad_Right2D), action, {typed(FlickStick::typeName)});
    recipe.commit(QObject::tr("recipe Flick Stick"));
}

void addTapAndHold(Document& document, const std::string& path, const std::string& key, const Deed& tap,
                   const Deed& hold) {
    Recipe recipe(document, path);
    const std::array timings{PressTiming{.startsEarly = true}};
    for (const Deed& deed : {tap, hold}) {
        recipe.createIfMissing(InputAction::typeName, deed.action);
        if (!deed.command.empty() && !recipe.isBound(deed.command, deed.action, true))
            for (const Json& binding : bindingsFor(deed.action, deed.command, timings))
                recipe.bind(deed.action, binding["event"].text(), binding["command"].text(), deed.subject);
    }
    recipe.map(key, tap.action, {}, {typed(Tap::typeName, "tapReleaseTimeThreshold", tapOrHoldThreshold)});
    Json held = typed(Hold::typeName, "holdTimeThreshold", tapOrHoldThreshold);
    // Or a one-off command would be given again on every tick of the hold.
    if (const auto command = commandNamed(hold.command);
        command && infoOf(*command).kind != CommandKind::axis && !stopOf(*command))
        held.set("isOneShot", true);
    recipe.map(key, hold.action, {}, {held});
    recipe.commit(QObject::tr("recipe Tap and Hold"));
}

void addContextWhileHeld(Document& document, const std::string& path, const std::string& key,
                         const std::string& context) {
    Recipe recipe(document, path);
    const std::string action =
        freeName(document.project(), "IA_Hold" + context.substr(context.starts_with("IMC_") ? 4 : 0));
    recipe.createIfMissing(MappingContext::typeName, context);
    recipe.createIfMissing(InputAction::typeName, action)->set("description", "Held to switch on " + context);
    recipe.map(key, action, {});

    int priority = 0;
    for (const StartingContext& starting : recipe.settings().contexts)
        priority = std::max(priority, starting.priority);
    recipe.bind(action, "started", "addContext", {{"context", context}, {"priority", priority + 1}});
    recipe.bind(action, "completed", "removeContext", {{"context", context}});
    recipe.commit(QObject::tr("recipe Context While Held"));
}

} // namespace stirrup::recipes
