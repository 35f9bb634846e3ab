#include "editors/panels/asset_browser.h"

#include "core/assets/pointer.h"
#include "core/gameplay/abilities/ability.h"
#include "editors/abilities/new_ability_dialog.h"
#include "editors/asset_editor/asset_editor.h"
#include "editors/document/asset_operations.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace stirrup {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int lookRole = Qt::UserRole + 1;

QString groupTitle(const AssetType* type) {
    const QString name = type ? labelFor(type->name()) : QObject::tr("Other Files");
    if (name.endsWith('y'))
        return name.chopped(1) + "ies";
    return name.endsWith('s') || type == findAssetType(ProjectSettings::typeName) ? name : name + 's';
}

/// A mapping by its key and a binding by its command, since their rows have no numbers.
QString describeUse(const Use& use) {
    const std::string place = pointer::parent(use.pointer);
    const Json& item = *pointer::find(use.asset->canonical.tree, place);
    const auto key = findKey(item["key"].text());
    const QString detail = key ? qs(labelOf(*key)) : labelFor(item["command"].text());
    return qs(pointer::describe(place.empty() ? use.pointer : place)) + (detail.isEmpty() ? "" : " (" + detail + ")");
}

QString describeUses(const std::vector<Use>& uses) {
    constexpr size_t mostListed = 12;
    QStringList lines;
    for (size_t i = 0; i < std::min(uses.size(), mostListed); ++i)
        lines << "• " + titleOf(*uses[i].asset) + ": " + describeUse(uses[i]);
    if (uses.size() > mostListed)
        lines << QObject::tr("and %1 more").arg(uses.size() - mostListed);
    return lines.join('\n');
}

} // namespace

AssetBrowser::AssetBrowser(const Services& services)
    : services_(services), document_(services.document), search_(new QLineEdit), tree_(new QTreeWidget) {
    search_->setObjectName("asset search");
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("By name, description or key (Ctrl+F)"));
    search_->setClearButtonEnabled(true);
    tree_->setHeaderHidden(true);
    tree_->setRootIsDecorated(false);
    tree_->setIndentation(8);
    tree_->setUniformRowHeights(true);
    tree_->setAccessibleName(tr("Assets"));
    setFocusProxy(tree_);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);

    QMenu* types = types_ = new QMenu(tr("New &Asset"));
    types->setToolTipsVisible(true);
    for (const AssetType& type : assetTypes())
        if (type.name() != ProjectSettings::typeName)
            types->addAction(iconNamed(type.name()), labelFor(type.name()) + "…", this, [this, &type] { create(type); })
                ->setToolTip(qs(type.shape->help));

    const auto addCommand = [&](const QString& text, const QString& inFull, const QKeySequence& keys,
                                void (AssetBrowser::*run)()) {
        QAction* action = tree_->addAction(text, keys, this, run);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setData(inFull);
    };
    addCommand(tr("Rename…"), tr("Re&name the Asset…"), Qt::Key_F2, &AssetBrowser::rename);
    addCommand(tr("Duplicate…"), tr("Du&plicate the Asset…"), Qt::CTRL | Qt::Key_D, &AssetBrowser::duplicate);
    addCommand(tr("Delete"), tr("&Delete the Asset"), Qt::Key_Delete, &AssetBrowser::remove);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 6, 2);
    top->addWidget(search_, 1);
    top->addWidget(menuButton("add", tr("New"), types));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(top);
    nothingFound_ = mutedLabel(tr("No asset matches."));
    nothingFound_->setMargin(8);
    layout->addWidget(nothingFound_);
    layout->addWidget(tree_);

    const auto openSelected = [this] {
        if (const Asset* asset = selected())
            emit document_.revealRequested(asset->file->path, {});
    };
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, openSelected);
    connect(search_, &QLineEdit::textChanged, this, &AssetBrowser::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (QTreeWidgetItemIterator first(tree_,
                                          QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::Selectable);
            *first) {
            tree_->setCurrentItem(*first);
            tree_->setFocus();
        }
    });
    connect(&document_, &Document::changed, this, &AssetBrowser::refresh);
    refresh();
}

void AssetBrowser::select(const std::string& path) {
    const QSignalBlocker silence(tree_);
    if (const auto found = items_.find(path); found != items_.end())
        tree_->setCurrentItem(found->second);
    for (QAction* command : tree_->actions())
        command->setEnabled(selected() && selected()->isReadable() && path != projectFileName);
}

void AssetBrowser::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

QList<QAction*> AssetBrowser::assetCommands() const {
    return tree_->actions();
}

const Asset* AssetBrowser::selected() const {
    const QList<QTreeWidgetItem*> items = tree_->selectedItems();
    return items.isEmpty() ? nullptr
                           : document_.project().atPath(items.front()->data(0, pathRole).toString().toStdString());
}

void AssetBrowser::refresh() {
    const Project& project = document_.project();
    if (const auto changed = project.changes().since(std::exchange(revision_, project.changes().revision()))) {
        for (const std::string& path : *changed)
            showState(*project.atPath(path));
        return;
    }
    decltype(listed_) now;
    for (const auto& [path, asset] : project.assets())
        now.emplace_back(path, asset.type);
    if (std::exchange(listed_, now) != now)
        rebuild();
    for (const auto& [path, asset] : project.assets())
        showState(asset);
}

void AssetBrowser::showState(const Asset& asset) {
    const std::string& path = asset.file->path;
    QTreeWidgetItem* item = items_.at(path);
    const bool isDirty = document_.isDirty(path);
    const int look =
        static_cast<int>(asset.canonical.diagnostics.size()) * 4 + (asset.hasErrors() ? 2 : 0) + (isDirty ? 1 : 0);
    if (item->data(0, lookRole) == look)
        return;
    item->setData(0, lookRole, look);
    item->setText(0, titleOf(asset) + (isDirty ? " •" : ""));
    item->setIcon(0, iconOf(asset));
    item->setToolTip(0, qs(path) + (isDirty ? tr(" (not saved)") : ""));
}

void AssetBrowser::changeEvent(QEvent* event) {
    for (int row = 0; event->type() == QEvent::StyleChange && row < tree_->topLevelItemCount(); ++row)
        tree_->topLevelItem(row)->setForeground(0, colors::muted);
    QWidget::changeEvent(event);
}

void AssetBrowser::rebuild() {
    const QSignalBlocker silence(tree_);
    const std::string wasSelected = selected() ? selected()->file->path : "";
    tree_->clear();
    items_.clear();
    const auto addGroup = [&](const AssetType* type) {
        auto* group = new QTreeWidgetItem(tree_, {groupTitle(type)});
        group->setFlags(Qt::ItemIsEnabled);
        group->setForeground(0, colors::muted);
        for (const auto& [path, itsType] : listed_)
            if (itsType == type)
                (items_[path] = new QTreeWidgetItem(group))->setData(0, pathRole, qs(path));
        group->setExpanded(true);
    };
    // The long lists go last, where they push nothing out of sight.
    for (const bool areMany : {false, true})
        for (const AssetType& type : assetTypes())
            if ((type.name() == InputAction::typeName || type.name() == Take::typeName) == areMany)
                addGroup(&type);
    addGroup(nullptr);
    filter();
    select(wasSelected);
}

void AssetBrowser::filter() {
    const std::string wanted = foldName(search_->text().toStdString());
    const auto matches = [&](std::string_view text) { return foldName(text).find(wanted) != std::string::npos; };
    for (int row = 0; row < tree_->topLevelItemCount(); ++row)
        tree_->topLevelItem(row)->setHidden(true);
    for (const auto& [path, item] : items_) {
        const Asset& asset = *document_.project().atPath(path);
        const Json& tree = asset.canonical.tree;
        item->setHidden(!matches(titleOf(asset).toStdString()) && !matches(asset.name) &&
                        !matches(tree["description"].text()) &&
                        std::ranges::none_of(tree["mappings"].items(),
                                             [&](const Json& mapping) { return matches(mapping["key"].text()); }));
        if (!item->isHidden())
            item->parent()->setHidden(false);
    }
    nothingFound_->setHidden(std::ranges::any_of(items_, [](const auto& entry) { return !entry.second->isHidden(); }));
}

void AssetBrowser::askName(const QString& title, const std::string& suggestion, const std::string& renamedPath,
                           const std::function<std::string(const std::string&)>& apply) {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(380);
    auto* name = new QLineEdit(qs(suggestion));
    const auto prefix = static_cast<int>(suggestion.find('_') + 1);
    name->setSelection(prefix, name->text().size() - prefix);
    // The prefix is already there, and people type or paste it all the same.
    connect(name, &QLineEdit::textEdited, name, [name, start = qs(suggestion).left(prefix)](const QString& text) {
        if (!start.isEmpty() && text.startsWith(start + start, Qt::CaseInsensitive))
            name->setText(start + text.mid(2 * start.size()));
    });
    QLabel* problem = mutedLabel();
    setTone(problem, Severity::error);
    problem->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{name, problem, buttons})
        layout->addWidget(part);

    const auto typed = [name] { return name->text().trimmed().toStdString(); };
    const auto findProblem = [=, this] {
        return nameProblem(document_.project(), typed(), document_.project().atPath(renamedPath));
    };
    connect(name, &QLineEdit::textChanged, dialog, [=] {
        problem->setText(findProblem().value_or(""));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(problem->text().isEmpty());
    });
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        if (findProblem())
            return;
        search_->clear();
        emit document_.revealRequested(apply(typed()), {});
    });
    dialog->open();
}

void AssetBrowser::create(const AssetType& type) {
    if (type.name() == Ability::typeName) {
        search_->clear();
        return (new NewAbilityDialog(services_, this))->open();
    }
    const std::string stem = type.prefix.empty() ? "New" + labelFor(type.name()).remove(' ').toStdString()
                                                 : std::string(type.prefix) + "New";
    askName(tr("New %1").arg(labelFor(type.name())), freeName(document_.project(), stem), {},
            [this, &type](const std::string& name) { return createAsset(document_, type.name(), name); });
}

// The dialogs look their asset up again when they close: the file may have changed on disk meanwhile.

void AssetBrowser::duplicate() {
    if (const Asset* asset = selected())
        askName(tr("Duplicate %1").arg(titleOf(*asset)), freeName(document_.project(), asset->name), {},
                [this, path = asset->file->path](const std::string& name) {
                    const Asset* original = document_.project().atPath(path);
                    return original && original->isReadable() ? duplicateAsset(document_, *original, name) : path;
                });
}

void AssetBrowser::rename() {
    if (const Asset* asset = selected())
        askName(tr("Rename %1").arg(titleOf(*asset)), asset->name, asset->file->path,
                [this, path = asset->file->path](const std::string& name) {
                    const Asset* original = document_.project().atPath(path);
                    return original && original->isReadable() ? renameAsset(document_, *original, name) : path;
                });
}

void AssetBrowser::remove() {
    const Asset* asset = selected();
    if (!asset)
        return;
    const auto removeNow = [this, path = asset->file->path] {
        if (const Asset* doomed = document_.project().atPath(path))
            deleteAsset(document_, *doomed);
    };
    const std::vector<Use> uses = usesOf(document_.project(), *asset);
    if (uses.empty())
        return removeNow();
    auto* warning =
        new QMessageBox(QMessageBox::Warning, tr("Delete %1").arg(titleOf(*asset)),
                        tr("%1 is in use. If you delete it, each of these becomes an error:").arg(titleOf(*asset)),
                        QMessageBox::Cancel, this);
    warning->setAttribute(Qt::WA_DeleteOnClose);
    warning->setInformativeText(describeUses(uses));
    connect(warning->addButton(tr("Delete Anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            removeNow);
    warning->setDefaultButton(QMessageBox::Cancel);
    warning->open();
}

} // namespace stirrup
