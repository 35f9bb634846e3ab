#include "editors/animation/look_panels.h"

#include "core/world/world_view.h"
#include "editors/forms/name_items.h"
#include "editors/widgets/discard.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace stirrup {
namespace {

QString tableRow(std::string_view name, const QString& value, const QColor& color) {
    return QString("<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td style='color:%2'>%3</td></tr>")
        .arg(labelFor(name), color.name(), value.toHtmlEscaped());
}

QString tableOf(const QString& rows) {
    return "<table cellspacing='0' cellpadding='1'>" + rows + "</table>";
}

class PartList : public QWidget {
public:
    explicit PartList(const FieldRef& asset) : asset_(asset), grid_(new QGridLayout(this)) {
        grid_->setContentsMargins(0, 0, 0, 0);
        grid_->addWidget(headingLabel(tr("Parts")), 0, 0, 1, 2);
        asset.watch(this, [this] { refresh(); });
    }

private:
    void refresh() {
        constexpr size_t mostListed = 200;
        const ClipLibrary::File* file = figureFileOf(asset_);
        const Skin* skin = file && file->content && file->content->figure ? file->content->figure->skin.get() : nullptr;
        std::map<std::string, bool> parts;
        const ShownParts shown = skin ? shownOf(*skin) : ShownParts{};
        for (size_t index = 0; index < shown.size() && parts.size() < mostListed; ++index)
            parts[skin->parts[index].name] = shown[index];
        const auto isSame = [](const QCheckBox* box, const auto& part) {
            return box->objectName() == "part " + qs(part.first);
        };
        if (!std::ranges::equal(boxes_, parts, isSame))
            rebuild(parts);
        for (size_t index = 0; const auto& [name, isShown] : parts)
            boxes_[index++]->setChecked(isShown);
        setVisible(parts.size() > 1);
    }

    ShownParts shownOf(const Skin& skin) const {
        const Asset& asset = *asset_.context().asset();
        if (const auto mount = asset.latest<Mount>())
            return allPartsBut(mount->hiddenParts, skin);
        return shownPartsOf(*asset.latest<Rider>(), skin,
                            isBound(Command::startFire, asset_.context().project().definitions()));
    }

    void rebuild(const std::map<std::string, bool>& parts) {
        for (QCheckBox* box : std::exchange(boxes_, {}))
            discard(box, *grid_);
        for (const auto& [part, isShown] : parts) {
            auto* box = new QCheckBox(qs(part).replace('&', "&&"));
            box->setObjectName("part " + qs(part));
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(box, &QCheckBox::clicked, this, [this, name = part](bool isChecked) { setShown(name, isChecked); });
            const auto place = static_cast<int>(boxes_.size());
            grid_->addWidget(boxes_.emplace_back(box), 1 + place / 2, place % 2);
        }
    }

    void setShown(const std::string& name, bool isShown) {
        const Skin& skin = *figureFileOf(asset_)->content->figure->skin;
        const bool isHeld = std::ranges::find(skin.parts, name, &SkinPart::name)->heldBy >= 0;
        Edit edit(asset_.context().project());
        Json& tree = edit.tree(asset_.context().path);
        const auto list = [&](const std::string& field, bool isIn) {
            Json::Array names = tree[field].items();
            std::erase_if(names, [&](const Json& other) { return sameName(other.text(), name); });
            if (isIn)
                names.emplace_back(name);
            tree.set(field, std::move(names));
        };
        list("hiddenParts", !isShown);
        if (isHeld)
            list("shownParts", isShown);
        asset_.document().commit(edit, (isShown ? tr("showing of %1") : tr("hiding of %1")).arg(qs(name)));
    }

    FieldRef asset_;
    QGridLayout* grid_;
    std::vector<QCheckBox*> boxes_;
};

} // namespace

QString describeMatch(const ClipLibrary::File* file) {
    if (!file || !file->content)
        return file && file->isAwaited ? QObject::tr("Reading its file…") : QObject::tr("No file has been read.");
    QString rows;
    for (int bone = 0; bone < boneCount; ++bone) {
        const int match = file->content->match[bone];
        rows += tableRow(choicesOf(Bone{})[bone].name,
                         match >= 0 ? qs(file->content->boneNames[match])
                                    : QObject::tr("None: it goes with the bone above"),
                         match >= 0 ? colors::text : colors::muted);
    }
    return (file->content->isMatchedByShape ? QObject::tr("Some names are unknown, so the skeleton's shape was used.")
                                            : "") +
           tableOf(rows);
}

QString describeMotions(const ClipPlan& plan) {
    QString rows;
    for (size_t motion = 0; motion < motionCount; ++motion)
        rows += tableRow(choicesOf(Motion{})[motion].name, qs(plan.motions[motion]),
                         plan.motions[motion].find('/') != std::string::npos ? colors::text : colors::muted);
    return tableOf(rows);
}

QString describeGaits(const Steed& steed, double saddleHeight) {
    Bounds all = Bounds::empty();
    const Skin& skin = *steed.figure->skin;
    for (size_t vertex = 0; vertex < skin.vertices.size(); vertex += 1 + skin.vertices.size() / 5000)
        all = all.joined(Bounds::around(steed.toAhead * skin.positionOf(vertex), {}));
    const Vec3 size = (all.max - all.min) * (saddleHeight / steed.saddle.z);
    QString rows;
    for (size_t gait = 0; gait < mountMotionCount; ++gait) {
        const auto& [first, second] = steed.paces[gait].clips;
        QString text = first.clip ? qs(first.name) : QObject::tr("No clip, so it keeps still");
        if (second.clip)
            text = QObject::tr("A blend of %1 and %2").arg(qs(first.name), qs(second.name));
        rows += tableRow(choicesOf(MountMotion{})[gait].name, text, first.clip ? colors::text : colors::warning);
    }
    rows += tableRow("model", QObject::tr("%1 cm long and %2 cm wide").arg(qRound(size.x)).arg(qRound(size.y)),
                     colors::text);
    return tableOf(rows + tableRow("saddle",
                                   QObject::tr("On %1").arg(qs(steed.figure->rig->bones[steed.saddleBone].name)),
                                   colors::text));
}

QWidget* makePartList(const FieldRef& asset) {
    return new PartList(asset);
}

} // namespace stirrup
