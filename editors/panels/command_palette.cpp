#include "editors/panels/command_palette.h"

#include "core/assets/pointer.h"
#include "editors/asset_editor/asset_editor.h"
#include "editors/panels/editor_panel.h"
#include "editors/widgets/focus.h"
#include "editors/widgets/search_popup.h"
#include "editors/widgets/text.h"
#include "editors/widgets/text_field.h"
#include "editors/widgets/theme.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QTimer>

namespace stirrup {

namespace {

constexpr int width = 520;

class Palette {
public:
    std::vector<PickItem> items;
    std::vector<std::function<void()>> acts;

    void addCommands(const QList<QAction*>& actions, const QString& place) {
        for (QAction* action : actions) {
            const QString text = action->text().remove('&');
            if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
                continue;
            if (const QMenu* menu = action->menu()) {
                addCommands(menu->actions(), place.isEmpty() ? text : place + " › " + text);
                continue;
            }
            QStringList notes{place};
            if (!action->shortcut().isEmpty())
                notes << action->shortcut().toString(QKeySequence::NativeText);
            if (action->isChecked())
                notes << QObject::tr("On");
            add(text, notes.join("  ·  "), action->icon(), [action = QPointer(action)] {
                if (action)
                    action->trigger();
            });
        }
    }

    /// Those that are named by their text, which is then enough to tell what they do.
    void addButtons(const QWidget& editor, const Asset& asset) {
        for (QPushButton* button : editor.findChildren<QPushButton*>()) {
            if (!button->isVisible() || !button->isEnabled() || button->text().isEmpty() ||
                !sameName(button->objectName().toStdString(), button->text().toStdString()))
                continue;
            if (auto* menu = button->findChild<QMenu*>(QString(), Qt::FindDirectChildrenOnly)) {
                emit menu->aboutToShow(); // Some are filled only then.
                addCommands(menu->actions(), button->text());
                continue;
            }
            add(button->text(), QObject::tr("In %1").arg(titleOf(asset)), button->icon(), [button = QPointer(button)] {
                if (button)
                    button->click();
            });
        }
    }

    void addFields(Document& document, const Asset& asset, const Shape& shape, const std::string& place,
                   const QString& owner) {
        for (const Field& field : shape.fields) {
            const std::string here = pointer::child(place, field.name);
            if (field.shape->kind == Kind::record)
                addFields(document, asset, *field.shape, here, owner + " › " + labelFor(field.name));
            else if (!field.isRecorded && !field.isSeldomSet)
                add(labelFor(field.name), QObject::tr("Field of %1").arg(owner), iconNamed("search"),
                    [&document, path = asset.file->path, here] { emit document.revealRequested(path, here); });
        }
    }

    void addAssets(Document& document, EditorPanel& editors) {
        for (const auto& [path, asset] : document.project().assets())
            add(titleOf(asset), asset.type ? labelFor(asset.type->name()) : qs(path), iconOf(asset),
                [&editors, opened = path] {
                    editors.open(opened);
                    focusFirstIn(*editors.openEditor());
                });
    }

private:
    void add(const QString& label, const QString& help, const QIcon& icon, std::function<void()> act) {
        items.push_back(
            {'#' + std::to_string(acts.size()), label, help, icon.isNull() ? iconNamed("collapsed") : icon});
        acts.push_back(std::move(act));
    }
};

} // namespace

void showCommandPalette(QWidget* anchor, const QMenuBar& menus, Document& document, EditorPanel& editors) {
    commitTyping();
    Palette palette;
    palette.addCommands(menus.actions(), {});
    if (const Asset* open = document.project().atPath(editors.openPath()); open && open->isReadable()) {
        palette.addButtons(*editors.openEditor(), *open);
        palette.addFields(document, *open, *open->type->shape, {}, titleOf(*open));
    }
    palette.addAssets(document, editors);
    auto* popup = new SearchPopup(anchor, std::move(palette.items), {},
                                  [anchor, acts = std::move(palette.acts)](const std::string& value) {
                                      // Once the list has closed, and the focus has gone back.
                                      QTimer::singleShot(0, anchor, acts[std::stoul(value.substr(1))]);
                                  });
    popup->resize(width, popup->height());
    popup->move(anchor->mapToGlobal(QPoint((anchor->width() - width) / 2, anchor->height())));
    popup->setPrompt(QObject::tr("Type a command, an asset or a field"));
}

} // namespace stirrup
