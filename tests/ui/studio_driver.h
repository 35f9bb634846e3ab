#pragma once

#include "app/studio/studio_window.h"
#include "tests/support/temp_folder.h"
#include "tests/ui/virtual_pad.h"
#include "tests/ui/window_manager.h"

namespace stirrup::test {

/// The real studio on a copy of a template, worked through the X server as a person would work it.
/// Whatever it waits for in vain, it throws about.
class StudioDriver {
public:
    explicit StudioDriver(std::string_view templateName = "frontier");

    TempFolder folder;
    Devices devices;
    std::unique_ptr<StudioWindow> window;

    /// Closes the window, if there is one, and opens the project afresh.
    void reopen();
    std::unique_ptr<VirtualPad> plugPad();

    /// Runs xdotool, such as "keydown w", while the studio keeps running.
    void send(const QString& command);
    /// That, but the studio gets it all at once, as after a slow frame.
    void sendDuringStall(const QString& command);
    void type(const QString& text);
    void click(QWidget* widget, std::optional<QPoint> at = {});
    void drag(QWidget* widget, QPoint by, std::optional<QPoint> from = {});
    /// Clicks a row of the asset browser or the problems list.
    void clickRow(const QString& start);
    void clickMenuItem(const QString& start);
    /// Clicks a button that opens a searchable list, and picks by typing.
    void pick(const QString& buttonName, const QString& search);
    /// Opens or closes a card, by its pointer.
    void toggleCard(const QString& name);
    void clickViewport();
    /// Brings a dock to the front, by its title.
    void showPanel(const QString& title);

    /// Picks from the command palette by typing.
    void command(const QString& search);
    /// Types over a field's value, by its pointer.
    void enter(const QString& field, const QString& value);

    /// What the label with this object name says.
    std::string textOf(const QString& name);
    /// The visible widget with this object name.
    QWidget* find(const QString& name);
    void waitUntil(const char* what, const std::function<bool()>& condition);
    void waitTicks(int ticks);
    /// Until all input so far has reached the studio, through the window manager, and a tick has played it.
    void settle();
    void saveScreenshot(const QString& file);

    const World& world() const { return window->simulation().world(); }
    const CharacterState& character() const { return world().players.front().character; }
    const ActionState& action(std::string_view name) const;
    const Json& tree(std::string_view asset) const { return window->document().project().named(asset)->canonical.tree; }

private:
    void run(const QStringList& arguments);
    void pointAt(QWidget* widget, std::optional<QPoint> at);

    WindowManager manager_;
};

} // namespace stirrup::test
