#include "editors/controls/controls_dialog.h"

#include "core/assets/files.h"
#include "editors/document/document.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPushButton>
#include <QToolTip>

namespace stirrup {

ControlsDialog::ControlsDialog(const Services& services, QWidget* parent)
    : QDialog(parent), services_(services), canvas_(new QWidget) {
    setWindowTitle(tr("Controls Map"));
    setObjectName("controls map");
    resize(1080, 700);
    canvas_->installEventFilter(this);
    canvas_->setFocusPolicy(Qt::StrongFocus);
    auto* menu = new QMenu;
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 0);
    bar->addWidget(menuButton("mappingContext", tr("Contexts"), menu));
    bar->addWidget(
        mutedLabel(tr(
            "Press a control to light it, and click one to edit it. A “!” marks a conflict: point at it to read why.")),
        1);
    bar->addWidget(textButton("export", tr("Save Picture…"), [this] { save(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(canvas_, 1);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::TabFocus);
    }
    canvas_->setFocus();

    connect(&services.document, &Document::changed, this, &ControlsDialog::refresh);
    connect(&services.preview, &Preview::ticked, this, [this, known = std::vector<int>()]() mutable {
        const InputInstance& input = services_.preview.world().players.front().input;
        std::vector<int> state = input.list;
        state.push_back(input.profile);
        if (std::exchange(known, state) != state)
            refresh();
        KeyState::Keys down = input.keys.isDown;
        for (int key = 0; key < keyCount; ++key) // A stick's drift is no press.
            if (const auto one = static_cast<Key>(key); down[key] && deviceOf(one) == Device::gamepad)
                down[key] = length(input.keys.valueOf(one)) > (isGyro(one) ? 10 : 0.15);
        if ((down |= typed_) != lit_)
            canvas_->update();
        lit_ = down;
    });
    refresh();
}

std::vector<ActiveContext> ControlsDialog::chosenContexts() const {
    const auto& all = services_.document.project().definitions().input->contexts;
    std::vector<ActiveContext> contexts;
    if (chosen_) {
        for (const std::string& name : *chosen_)
            contexts.push_back({findByName(all, name), static_cast<int>(contexts.size())});
    } else {
        for (const ActiveContext& active : services_.preview.world().players.front().input.contexts)
            contexts.push_back({findByName(all, services_.preview.definitions().input->contexts[active.context].name),
                                active.priority});
    }
    std::erase_if(contexts, [](const ActiveContext& active) { return active.context < 0; });
    std::ranges::stable_sort(contexts, std::greater<>{}, &ActiveContext::priority);
    return contexts;
}

void ControlsDialog::fillMenu(QMenu& menu) {
    const auto add = [&](const QString& text, bool isChecked, auto run) {
        QAction* action = menu.addAction(text, this, [this, run](bool isOn) {
            run(isOn);
            refresh();
        });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    const auto& all = services_.document.project().definitions().input->contexts;
    std::vector<std::string> names;
    for (const ActiveContext& active : chosenContexts())
        names.insert(names.begin(), all[active.context].name);
    menu.clear();
    add(tr("Those That Are Active"), !chosen_,
        [this, names](bool follows) { chosen_ = follows ? std::nullopt : std::optional(names); });
    menu.addSeparator();
    for (const Named<MappingContext>& context : all)
        add(qs(context.name), std::ranges::count(names, context.name) > 0,
            [this, names, name = context.name](bool isOn) {
                std::erase(chosen_.emplace(names), name);
                if (isOn)
                    chosen_->push_back(name);
            });
}

void ControlsDialog::refresh() {
    const Project& project = services_.document.project();
    const InputDefinitions& input = *project.definitions().input;
    const std::vector<ActiveContext> contexts = chosenContexts();
    QStringList names;
    for (const ActiveContext& active : contexts)
        names << qs(input.contexts[active.context].name);
    map_ = makeControlMap(names.empty() ? tr("No context") : names.join(tr(" over ")),
                          findControls(project, contexts, findByName(input.profiles, profileOf(services_.preview, 0))));
    canvas_->update();
}

void ControlsDialog::save() {
    QString filter;
    QString file = QFileDialog::getSaveFileName(this, tr("Save the Controls Map"), "controls",
                                                tr("PNG image (*.png);;SVG drawing (*.svg)"), &filter);
    if (file.isEmpty())
        return;
    if (!file.endsWith(".svg", Qt::CaseInsensitive) && !file.endsWith(".png", Qt::CaseInsensitive)) {
        file += filter.contains("svg") ? ".svg" : ".png";
        // The file dialog has not seen this name.
        if (stampOf(toPath(file.toStdString())) &&
            QMessageBox::question(this, tr("Replace the File?"), tr("%1 already exists. Replace it?").arg(file),
                                  QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
            return;
    }
    try {
        saveControls(map_, file);
    } catch (const FileError& error) {
        QMessageBox::warning(this, tr("Not Saved"), file + ": " + qs(error.what()));
    }
}

QTransform ControlsDialog::toCanvas() const {
    const QSizeF size = QSizeF(controlMapSize).scaled(canvas_->size(), Qt::KeepAspectRatio);
    const double scale = size.width() / controlMapSize.width();
    return QTransform::fromTranslate((canvas_->width() - size.width()) / 2, (canvas_->height() - size.height()) / 2)
        .scale(scale, scale);
}

const Control* ControlsDialog::controlAt(QPointF position) const {
    const QPointF point = toCanvas().inverted().map(position);
    const auto found = std::find_if(map_.controls.rbegin(), map_.controls.rend(), [&](const Control& control) {
        return control.shape.contains(point) || control.label.contains(point);
    });
    return found != map_.controls.rend() ? &*found : nullptr;
}

bool ControlsDialog::eventFilter(QObject*, QEvent* event) {
    const auto usesAt = [this](QPointF position) {
        KeyUses all;
        const Control* control = controlAt(position);
        for (const auto& [key, one] : map_.uses) {
            if (control && std::ranges::count(control->keys, key) > 0) {
                std::ranges::copy(one.uses, std::back_inserter(all.uses));
                std::ranges::copy(one.conflicts, std::back_inserter(all.conflicts));
            }
        }
        return all;
    };
    if (event->type() == QEvent::Paint) {
        QPainter painter(canvas_);
        painter.fillRect(canvas_->rect(), colors::well);
        painter.setTransform(toCanvas());
        paintControls(painter, map_, lit_);
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        typed_[indexOf(services_.keys.keyOf(*event).value_or(Key::None))] = event->type() == QEvent::KeyPress;
    } else if (event->type() == QEvent::FocusOut) {
        typed_.reset();
    } else if (event->type() == QEvent::MouseButtonPress) {
        if (const KeyUses found = usesAt(static_cast<QMouseEvent*>(event)->position()); !found.uses.empty())
            emit services_.document.revealRequested(
                services_.document.project().named(found.uses[0].context)->file->path, found.uses[0].pointer);
    } else if (event->type() == QEvent::ToolTip) {
        const KeyUses found = usesAt(static_cast<QHelpEvent*>(event)->pos());
        QString text;
        for (const KeyUse& use : found.uses)
            text += "<div>" +
                    (use.isConsumed ? tr("%1, in %2: consumed") : tr("%1, in %2"))
                        .arg(qs(use.label), qs(use.context))
                        .toHtmlEscaped() +
                    "</div>";
        for (const std::string& conflict : found.conflicts)
            text += "<p>" + asSentence(conflict).toHtmlEscaped() + "</p>";
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), text, canvas_);
        return true;
    }
    return false;
}

} // namespace stirrup
