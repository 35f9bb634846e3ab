#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "editors/animation/auditioner.h"
#include "editors/animation/clip_bar.h"
#include "editors/animation/window_strip.h"
#include "editors/forms/editor_parts.h"
#include "editors/forms/name_items.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace stirrup {

namespace {

/// A second section, see-through, at the same time as the first.
QWidget* makeGhostPicker(const FieldRef& montage, SectionStrip& strip) {
    const PickItem none{"", QObject::tr("No ghost")};
    auto* picker = new Picker([=] {
        std::vector<PickItem> items = sectionItems(montage.context().project(), montage.context().asset()->name);
        items.insert(items.begin(), none);
        return items;
    });
    picker->setObjectName("ghost section");
    picker->setToolTip(QObject::tr("Shows another section as a ghost, to compare the two"));
    picker->setCurrent(none);
    Auditioner& auditioner = montage.context().services.auditioner;
    auditioner.setGhost({}, {});
    QObject::connect(picker, &Picker::picked, &strip, [=, &auditioner, &strip](const std::string& name) {
        picker->setCurrent(name.empty() ? none : PickItem{name, QObject::tr("Ghost: %1").arg(qs(name))});
        auditioner.setGhost(montage.context().asset()->name, name);
        if (!strip.playhead())
            strip.scrubTo(0);
    });
    return picker;
}

QWidget* makeSectionPicker(const FieldRef& montage, SectionStrip& strip) {
    const auto items = [=] { return sectionItems(montage.context().project(), montage.context().asset()->name); };
    auto* picker = new Picker(items);
    picker->setObjectName("shown section");
    picker->setCurrent({"", QObject::tr("Go to a section…")});
    QObject::connect(picker, &Picker::picked, &strip, [=, &strip](const std::string& name) {
        const int index = indexOfName(items(), name, &PickItem::value);
        emit montage.document().revealRequested(montage.context().path, pointer::child("/sections", index));
        strip.select(index);
        strip.scrubTo(0);
        strip.setFocus();
    });
    montage.watch(picker, [picker, &strip] { picker->setVisible(strip.isCrowded()); });
    return picker;
}

QToolButton* makeStepButton(SectionStrip& strip, int frames) {
    QToolButton* button =
        iconButton(frames < 0 ? "stepBack" : "stepForward",
                   frames < 0 ? QObject::tr("One frame back") : QObject::tr("One frame on"), [&strip, frames] {
                       strip.setFocus(); // For the arrow keys.
                       strip.step(frames);
                   });
    button->setObjectName(frames < 0 ? "frame back" : "frame on");
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

void addMontageParts(const EditorParts& parts) {
    auto* strip = new SectionStrip(parts.asset);
    parts.pinned.addWidget(makeSectionPicker(parts.asset, *strip));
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
    parts.tools.addWidget(makeGhostPicker(parts.asset, *strip));
    parts.tools.addWidget(makeStepButton(*strip, -1));
    parts.tools.addWidget(
        makePlayButton(parts.asset.context().services.auditioner, [strip] { strip->togglePlaying(); }));
    parts.tools.addWidget(makeStepButton(*strip, 1));
    // Working on a section's fields selects it in the strip too.
    QObject::connect(qApp, &QApplication::focusChanged, strip, [strip](QWidget*, QWidget* focus) {
        for (; focus && strip->isVisible(); focus = focus->parentWidget())
            if (const auto tokens = pointer::split(focus->objectName().toStdString());
                tokens.size() == 2 && tokens[0] == "sections")
                strip->select(pointer::asIndex(tokens[1]).value_or(0));
    });
}

} // namespace stirrup
