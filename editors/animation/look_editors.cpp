// The editors of riders, mounts, clip folders and blend spaces.
#include "core/assets/pointer.h"
#include "core/gameplay/montage.h"
#include "editors/animation/auditioner.h"
#include "editors/animation/blend_plot.h"
#include "editors/animation/look_panels.h"
#include "editors/document/asset_operations.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/name_items.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace stirrup {

namespace {

/// One that only sways would hold a player still for nothing.
bool travels(const Clip& clip) {
    return length(horizontal(clip.frames.back().shift - clip.frames.front().shift)) > 10;
}

void makeMontageOf(const FieldRef& source) {
    const Project& project = source.context().project();
    project.clips().clipsOf(source.context().path); // Asks for all of its files.
    source.document().finishReading();
    Json::Array sections;
    std::set<std::string> taken;
    for (const std::string& clip : project.clips().clipsOf(source.context().path)) {
        std::string name = clip.substr(clip.find('/') + 1);
        if (!taken.insert(foldName(name)).second)
            name = qs(clip).replace('/', '_').toStdString();
        sections.emplace_back(
            Json::Object{{"name", name}, {"clip", clip}, {"rootMotion", travels(*project.clips().find(clip).clip)}});
    }
    const std::string name = freeName(project, "AM_" + source.context().asset()->name);
    Edit edit(project);
    const std::string path = addAsset(edit, Montage::typeName, name);
    edit.tree(path).set("sections", std::move(sections));
    source.document().commit(edit, QObject::tr("creation of %1").arg(qs(name)));
    emit source.document().revealRequested(path, {});
}

/// Of what the rider plays now, and for the rider to use.
void makeSpaceOf(const FieldRef& rider) {
    rider.document().finishReading();
    const Project& project = rider.context().project();
    const Asset& asset = *rider.context().asset();
    Json::Array samples;
    for (const BlendSample& sample : planClips(*asset.as<Rider>(), project.clips().offerFor(asset.file->path)).standing)
        samples.emplace_back(Json::Object{{"clip", sample.clip},
                                          {"speed", sample.speed},
                                          {"direction", sample.direction},
                                          {"hipsTurn", sample.hipsTurn},
                                          {"reversed", sample.reversed}});
    const std::string name = freeName(project, "BS_" + asset.name);
    Edit edit(project);
    const std::string path = addAsset(edit, BlendSpace::typeName, name);
    edit.tree(path).set("samples", std::move(samples));
    edit.tree(asset.file->path).set("blendSpace", name);
    rider.document().commit(edit, QObject::tr("creation of %1").arg(qs(name)));
    emit rider.document().revealRequested(path, {});
}

/// Makes this asset the `field` of the one that `owner` names, while it is not.
QPushButton* makeUseButton(const FieldRef& asset, const std::string& field, const QString& toolTip,
                           const std::function<const AssetRef&(const Definitions&)>& owner) {
    const auto user = [=]() -> const Asset* {
        const Project& project = asset.context().project();
        const AssetRef& named = owner(project.definitions());
        return asset.context().asset() && named.index >= 0 ? project.named(named.name) : nullptr;
    };
    QPushButton* use = textButton("character", QObject::tr("Use for the Player"), [=] {
        asset.document().set(user()->file->path, '/' + field, asset.context().asset()->name);
    });
    use->setObjectName("use for the player");
    use->setToolTip(toolTip);
    asset.watch(
        use, [=] { use->setVisible(user() && user()->canonical.tree[field].text() != asset.context().asset()->name); });
    return use;
}

QLabel* addReport(QBoxLayout& layout, const QString& title, const char* name) {
    QLabel* report = mutedLabel();
    report->setObjectName(name);
    report->setTextFormat(Qt::RichText);
    layout.addWidget(headingLabel(title));
    layout.addWidget(report);
    return report;
}

void addBoneMatch(const EditorParts& parts) {
    const FieldRef asset = parts.asset;
    QLabel* match = addReport(parts.below, QObject::tr("Bones as Matched"), "bone match");
    asset.watch(match, [=] {
        match->setText(describeMatch(figureFileOf(asset)));
        asset.document().startReading();
    });
}

/// It stops the audition that it starts when the editor goes.
class ShowButton : public QPushButton {
public:
    ShowButton(const FieldRef& asset, const QString& text, std::function<double()> speed)
        : QPushButton(text), asset_(asset) {
        setObjectName("show " + text);
        setToolTip(tr("Shows it in the view, also while you edit it. Drag there to orbit"));
        connect(this, &QPushButton::clicked, this, [this, speed = std::move(speed)] {
            asset_.context().services.auditioner.setPace(
                {.look = asset_.context().asset()->name, .pace = {speed(), 0}});
        });
    }

protected:
    void hideEvent(QHideEvent*) override {
        Auditioner& auditioner = asset_.context().services.auditioner;
        if (const auto& shown = auditioner.audition();
            shown && asset_.context().asset() && shown->look == asset_.context().asset()->name)
            auditioner.stop();
    }

private:
    FieldRef asset_;
};

QBoxLayout* addShowRow(const EditorParts& parts) {
    auto* row = new QHBoxLayout;
    QLabel* label = mutedLabel(QObject::tr("Show"));
    label->setWordWrap(false);
    row->addWidget(label);
    parts.pinned.addLayout(row);
    return row;
}

} // namespace

void addRiderParts(const EditorParts& parts) {
    const FieldRef rider = parts.asset;
    parts.tools.addWidget(makeUseButton(
        rider, "rider", QObject::tr("Makes this the Rider of the project's character"),
        [](const Definitions& definitions) -> const AssetRef& { return definitions.settings->character; }));
    auto* menu = new QMenu;
    QAction* montage = menu->addAction(iconNamed("montage"), QObject::tr("A Montage of Its Clips"), menu,
                                       [=] { makeMontageOf(rider); });
    menu->addAction(iconNamed("blendSpace"), QObject::tr("A Blend Space of Its Motions"), menu,
                    [=] { makeSpaceOf(rider); });
    QPushButton* make = menuButton("add", QObject::tr("Make"), menu);
    make->setObjectName("make from rider");
    parts.tools.addWidget(make);
    QBoxLayout* row = addShowRow(parts);
    row->addWidget(new ShowButton(rider, QObject::tr("Stand"), [] { return 0; }), 1);
    row->addWidget(new ShowButton(rider, QObject::tr("Walk"), [] { return 160; }), 1);
    row->addWidget(new ShowButton(rider, QObject::tr("Run"),
                                  [=] { return rider.context().project().definitions().character->maxWalkSpeed; }),
                   1);

    parts.above.addWidget(makePartList(rider));
    QLabel* motions = addReport(parts.below, QObject::tr("Motions as Found"), "motions found");
    rider.watch(motions, [=] {
        const Asset* asset = rider.context().asset();
        const ClipOffer offer = rider.context().project().clips().offerFor(rider.context().path);
        montage->setEnabled(!offer.takes.empty());
        if (asset)
            motions->setText(describeMotions(planClips(*asset->as<Rider>(), offer)));
    });
    addBoneMatch(parts);
}

void addMountParts(const EditorParts& parts) {
    const FieldRef mount = parts.asset;
    QBoxLayout* row = addShowRow(parts);
    for (size_t gait = 0; gait < 4; ++gait)
        row->addWidget(new ShowButton(mount, labelFor(choicesOf(MountMotion{})[gait].name),
                                      [=] {
                                          const Mount& own = *mount.context().asset()->as<Mount>();
                                          return std::array{0.0, (own.standingBelow + own.walkingBelow) / 2,
                                                            (own.walkingBelow + own.runningBelow) / 2,
                                                            std::max(own.maxSpeed, own.runningBelow)}[gait];
                                      }),
                       1);
    QLabel* gaits = mutedLabel();
    gaits->setObjectName("gaits found");
    gaits->setTextFormat(Qt::RichText);
    parts.above.addWidget(gaits);
    mount.watch(gaits, [=] {
        const Rules& rules = *mount.context().project().definitions().rules;
        const Steed& steed =
            rules.steedAt(mount.context().asset() ? findByName(rules.mounts, mount.context().asset()->name) : -1);
        gaits->setVisible(!steed.isBuiltIn());
        gaits->setText(
            describeGaits(steed, mount.context().asset() ? mount.context().asset()->as<Mount>()->saddleOffset.z : 0));
    });
    parts.above.addWidget(makePartList(mount));
}

void addClipFolderParts(const EditorParts& parts) {
    const FieldRef folder = parts.asset;
    QPushButton* make = textButton("montage", QObject::tr("Make a Montage"), [=] { makeMontageOf(folder); });
    make->setObjectName("make a montage");
    make->setToolTip(QObject::tr("A new montage, with a section for each of these clips"));
    parts.tools.addWidget(make);
    QLabel* clips = mutedLabel();
    parts.below.addWidget(headingLabel(QObject::tr("Clips")));
    parts.below.addWidget(clips);
    folder.watch(clips, [=] {
        QStringList names;
        for (const ClipLibrary::Listed& clip : folder.context().project().clips().list())
            if (clip.asset == folder.context().path)
                names << qs(clip.name);
        clips->setText(names.isEmpty() ? QObject::tr("None.") : names.join(", "));
        make->setEnabled(!names.isEmpty());
    });
    addBoneMatch(parts);
}

void addBlendSpaceParts(const EditorParts& parts) {
    parts.tools.addWidget(
        makeUseButton(parts.asset, "blendSpace", QObject::tr("Makes this the Blend Space of the player's rider"),
                      [](const Definitions& definitions) -> const AssetRef& { return definitions.character->rider; }));
    parts.pinned.addWidget(new BlendPlot(parts.asset));
}

} // namespace stirrup
