#include "editors/asset_editor/asset_editor.h"

#include "core/assets/files.h"
#include "core/assets/pointer.h"
#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/montage.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/form.h"
#include "editors/input/live_badges.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QUrl>

namespace stirrup {
namespace {

struct EditorKind {
    std::string_view type;
    void (*addParts)(const EditorParts&);
    Decorations (*decorations)() = nullptr;
    EditorBody* (*makeBody)(const FieldRef&, QBoxLayout& tools) = nullptr;
};

/// A type that is not listed here gets its generated form alone.
constexpr auto editorKinds = std::to_array<EditorKind>({
    {InputAction::typeName, addActionParts, inputDecorations},
    {MappingContext::typeName, addContextParts, inputDecorations},
    {Rebinds::typeName, addRebindsParts},
    {Character::typeName, addCharacterParts},
    {Ability::typeName, addAbilityParts},
    {Level::typeName, addLevelParts},
    {Take::typeName, addTakeParts},
    {Montage::typeName, addMontageParts},
    {Rider::typeName, addRiderParts},
    {Mount::typeName, addMountParts},
    {BlendSpace::typeName, addBlendSpaceParts},
    {ClipFolder::typeName, addClipFolderParts},
    {Weapon::typeName, addWeaponParts},
    {AirDrop::typeName, addAirDropParts},
    {Effect::typeName, addEffectParts},
    {Hud::typeName, addHudParts},
    {ConditionTable::typeName, nullptr, nullptr, makeTableEditor},
});

const AssetType* editableType(const Asset& asset) {
    return asset.canonical.tree.isRejected ? nullptr : asset.file->type;
}

void scrollTo(QWidget* field, int margin) {
    for (QWidget* outer = field; outer; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(field, 0, margin);
}

QLabel* makeNotice() {
    auto* notice = new QLabel;
    notice->setProperty("role", "notice");
    notice->setTextFormat(Qt::PlainText);
    notice->setWordWrap(true);
    notice->setMargin(7);
    return notice;
}

/// The problems that no field of the form can show.
Diagnostics problemsOfTheWhole(const FieldRef& asset) {
    Diagnostics problems = asset.problems(true);
    std::erase_if(problems, [&](const Diagnostic& problem) {
        return !problem.pointer.empty() && asset.shape().findField(pointer::split(problem.pointer).front());
    });
    return problems;
}

void explainUnreadable(QBoxLayout& layout, const FieldRef& asset) {
    QLabel* notice = makeNotice();
    asset.watch(notice, [=] {
        QStringList lines;
        for (const Diagnostic& problem : asset.problems(true))
            lines << QObject::tr("Line %1: %2").arg(std::max(problem.line, 1)).arg(qs(problem.message));
        notice->setText(lines.join("\n\n"));
    });
    layout.addWidget(notice);
    layout.addWidget(
        mutedLabel(QObject::tr("Stirrup leaves %1 exactly as it is, and loads it again as soon as it changes.")
                       .arg(qs(asset.context().path))));
    const QString file = qs(toUtf8(absolutePath(asset.context().project().root() / toPath(asset.context().path))));
    layout.addWidget(textButton({}, QObject::tr("Open in a Text Editor"),
                                [=] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); }),
                     0, Qt::AlignLeft);
}

} // namespace

QString titleOf(const Asset& asset) {
    return titleOfFile(asset.file->path);
}

QIcon iconOf(const Asset& asset) {
    const bool hasWarning =
        std::ranges::count(asset.canonical.diagnostics, Severity::warning, &Diagnostic::severity) > 0;
    return iconNamed(asset.hasErrors() ? "error" : hasWarning || !asset.type ? "warning" : asset.type->name());
}

AssetEditor::AssetEditor(const Services& services, const Asset& asset)
    : editedType_(editableType(asset)), scroll_(new QScrollArea) {
    setObjectName(qs(asset.file->path));
    const auto kind = std::ranges::find(editorKinds, editedType_ ? editedType_->name() : "", &EditorKind::type);
    const bool hasKind = kind != editorKinds.end();
    static const Shape nothing;
    const FieldRef root(
        std::make_shared<FormContext>(FormContext{services, asset.file->path,
                                                  hasKind && kind->decorations ? kind->decorations() : Decorations{}}),
        editedType_ ? *editedType_->shape : nothing);

    QLabel* icon = iconLabel(editedType_ ? editedType_->name() : "warning", 20);
    QLabel* title = headingLabel(titleOf(asset));
    title->setProperty("role", "title");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    title->setMinimumHeight(26);
    title->setToolTip(qs(asset.file->path) + (editedType_ ? "\n" + qs(editedType_->shape->help) : ""));
    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 6, 10, 2);
    header->addWidget(icon);
    header->addWidget(title, 1);

    auto* page = new QWidget;
    auto* body = new QVBoxLayout(page);
    body->setContentsMargins(10, 2, 8, 10);
    body->setSpacing(4);
    scroll_->setWidget(page);
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(header);
    auto* pinned = new QVBoxLayout;
    pinned->setContentsMargins(10, 0, 10, 0);
    layout->addLayout(pinned);
    layout->addWidget(scroll_, 1);

    if (editedType_) {
        QWidget* wholeNote = makeProblemNote(root, [root] { return problemsOfTheWhole(root); });
        if (hasKind && kind->makeBody) {
            scroll_->hide();
            pinned->addWidget(wholeNote);
            layout->addWidget(body_ = kind->makeBody(root, *header), 1);
        } else {
            auto* above = new QVBoxLayout;
            auto* below = new QVBoxLayout;
            body->addWidget(wholeNote);
            body->addLayout(above);
            body->addWidget(new Form(root));
            body->addLayout(below);
            if (hasKind)
                kind->addParts({root, *header, *pinned, *above, *below});
        }

        // Under the form, so that an error in mid-drag does not move the field away from the mouse.
        QLabel* lastGood = makeNotice();
        lastGood->setText(tr("This asset has an error, so the preview keeps its last good version."));
        layout->addWidget(lastGood);
        root.watch(lastGood, [=, this] {
            const bool hasErrors = root.context().asset() && root.context().asset()->hasErrors();
            if (hasErrors && lastGood->isHidden())
                QTimer::singleShot(30, this, [this] {
                    if (QWidget* focus = QApplication::focusWidget(); focus && isAncestorOf(focus))
                        scrollTo(focus, 70);
                });
            lastGood->setVisible(hasErrors);
        });
    } else {
        explainUnreadable(*body, root);
    }
    body->addStretch();
}

bool AssetEditor::suits(const Asset& asset) const {
    return editedType_ == editableType(asset);
}

void AssetEditor::reveal(const std::string& pointer) {
    QWidget* field = body_ ? body_->reveal(pointer) : revealField(this, pointer);
    if (!field)
        return;
    field->setFocus(Qt::TabFocusReason);
    if (auto* text = qobject_cast<QLineEdit*>(field->focusProxy() ? field->focusProxy() : field))
        text->selectAll(); // Ready to be typed over.
    setStyleFlag(field, "flashing", true);
    QTimer::singleShot(900, field, [field] { setStyleFlag(field, "flashing", false); });
    // Cards that have just opened get their sizes a little later.
    QTimer::singleShot(30, field, [field] { scrollTo(field, 40); });
}

} // namespace stirrup
