#include "core/assets/pointer.h"
#include "core/gameplay/montage.h"
#include "editors/animation/auditioner.h"
#include "editors/animation/clip_bar.h"
#include "editors/animation/window_strip.h"
#include "editors/document/asset_operations.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/name_items.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace stirrup {

namespace {

QString describeMatch(const HumanoidFile& file) {
    QString table = "<table cellspacing='0' cellpadding='1'>";
    for (int bone = 0; bone < boneCount; ++bone) {
        const int match = file.match[bone];
        table += QString("<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td style='color:%2'>%3</td></tr>")
                     .arg(labelFor(choicesOf(Bone{})[bone].name), (match >= 0 ? colors::text : colors::warning).name(),
                          match >= 0 ? qs(file.boneNames[match]).toHtmlEscaped() : QObject::tr("Not found"));
    }
    return table + "</table>";
}

void addBoneMatch(const EditorParts& parts) {
    const FieldRef asset = parts.asset;
    QLabel* heading = headingLabel(QObject::tr("Bones as Matched"));
    QLabel* match = mutedLabel();
    match->setObjectName("bone match");
    match->setTextFormat(Qt::RichText);
    parts.below.addWidget(heading);
    parts.below.addWidget(match);
    asset.watch(match, [=] {
        const auto* file =
            asset.context().asset() ? humanoidFileOf(asset.context().project(), *asset.context().asset()) : nullptr;
        match->setText(file && file->content ? describeMatch(*file->content) : QObject::tr("No file has been read."));
    });
}

void makeMontageOf(const FieldRef& folder) {
    const Project& project = folder.context().project();
    Json::Array sections;
    for (const ClipLibrary::Listed& clip : project.clips().list())
        if (clip.folderAsset == folder.context().path && project.clips().find(clip.name).clip)
            sections.emplace_back(Json::Object{{"name", clip.name}, {"clip", clip.name}, {"rootMotion", true}});
    const std::string name = freeName(project, "AM_" + folder.context().asset()->name);
    Edit edit(project);
    const std::string path = addAsset(edit, Montage::typeName, name);
    edit.tree(path).set("sections", std::move(sections));
    folder.document().commit(edit, QObject::tr("creation of %1").arg(qs(name)));
    emit folder.document().revealRequested(path, {});
}

} // namespace

void addMontageParts(const EditorParts& parts) {
    auto* strip = new SectionStrip(parts.asset);
    parts.pinned.addWidget(strip);
    parts.pinned.addWidget(new ClipBar(parts.asset, *strip));

    auto* windows =
        new WindowStrip(parts.asset, [montage = parts.asset, strip](const Rules& rules) -> std::optional<Course> {
            const int index = findByName(rules.montages, montage.context().asset()->name);
            return strip->selected() ? std::optional(courseOf(-1, {index, strip->selectedIndex()}, rules))
                                     : std::nullopt;
        });
    QObject::connect(strip, &SectionStrip::selectionChanged, windows, &WindowStrip::refresh);
    parts.pinned.addWidget(windows);
    parts.tools.addWidget(
        makePlayButton(parts.asset.context().services.auditioner, [strip] { strip->togglePlaying(); }));
    // Working on a section's fields selects it in the strip too.
    QObject::connect(qApp, &QApplication::focusChanged, strip, [strip](QWidget*, QWidget* focus) {
        for (; focus && strip->isVisible(); focus = focus->parentWidget())
            if (const auto tokens = pointer::split(focus->objectName().toStdString());
                tokens.size() == 2 && tokens[0] == "sections")
                strip->select(pointer::asIndex(tokens[1]).value_or(0));
    });
}

void addRiderParts(const EditorParts& parts) {
    const FieldRef rider = parts.asset;
    QPushButton* use = textButton("character", QObject::tr("Use for the Player"), [=] {
        const Project& project = rider.context().project();
        if (const Asset* character = project.named(project.definitions().settings->character.name))
            rider.document().set(character->file->path, "/rider", rider.context().asset()->name);
    });
    use->setToolTip(QObject::tr("Makes this the Rider of the project's character"));
    parts.tools.addWidget(use);
    rider.watch(use, [=] {
        const Definitions& definitions = rider.context().project().definitions();
        use->setEnabled(rider.context().asset() && definitions.settings->character.index >= 0 &&
                        definitions.character->rider.name != rider.context().asset()->name);
    });
    addBoneMatch(parts);
}

void addClipFolderParts(const EditorParts& parts) {
    const FieldRef folder = parts.asset;
    QPushButton* make = textButton("montage", QObject::tr("Make a Montage"), [=] { makeMontageOf(folder); });
    make->setToolTip(QObject::tr("A new montage, with a section for each of these clips"));
    parts.tools.addWidget(make);
    QLabel* clips = mutedLabel();
    parts.below.addWidget(headingLabel(QObject::tr("Clips")));
    parts.below.addWidget(clips);
    folder.watch(clips, [=] {
        QStringList names;
        for (const ClipLibrary::Listed& clip : folder.context().project().clips().list())
            if (clip.folderAsset == folder.context().path)
                names << qs(clip.name);
        clips->setText(names.isEmpty() ? QObject::tr("None.") : names.join(", "));
        make->setEnabled(!names.isEmpty());
    });
    addBoneMatch(parts);
}

} // namespace stirrup
