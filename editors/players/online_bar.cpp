#include "editors/players/online_bar.h"

#include "core/assets/names.h"
#include "core/project/asset_types.h"
#include "core/replay/moment.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>

namespace stirrup {

namespace {

struct Preset {
    const char* name;
    LinkSettings link;
};

constexpr std::array presets{Preset{"LAN", {0.001, 0, 0}}, Preset{"Broadband", broadband},
                             Preset{"Bad Wi-Fi", {0.15, 0.05, 0.1}}};

/// Each slider counts thousandths.
struct Knob {
    const char* name;
    double LinkSettings::*value;
    int most;
};

constexpr std::array knobs{Knob{"Latency", &LinkSettings::latency, 500}, Knob{"Jitter", &LinkSettings::jitter, 200},
                           Knob{"Loss", &LinkSettings::loss, 500}};

} // namespace

OnlineBar::OnlineBar(Preview& preview)
    : preview_(preview), preset_(new Picker([] {
          std::vector<PickItem> items;
          items.reserve(presets.size());
          for (const auto& [name, link] : presets)
              items.push_back({name, tr(name),
                               tr("%1 ms each way, ±%2 ms, %3% lost")
                                   .arg(link.latency * 1000)
                                   .arg(link.jitter * 1000)
                                   .arg(link.loss * 100)});
          return items;
      })),
      other_(new QCheckBox(tr("Player 2's view"))), server_(new QCheckBox(tr("Server's view"))),
      ghost_(new QCheckBox(tr("Ghost"))), figures_(mutedLabel()) {
    preset_->setObjectName("link preset");
    preset_->setFixedWidth(104);
    connect(preset_, &Picker::picked, this, [this](const std::string& name) {
        preview_.steering.setLink(
            presets[indexOfName(presets, name, [](const Preset& one) { return std::string_view(one.name); })].link);
    });
    auto* link = new QHBoxLayout;
    link->addWidget(preset_);
    for (size_t index = 0; index < knobs.size(); ++index) {
        QSlider* slider = sliders_[index] = new QSlider(Qt::Horizontal);
        slider->setObjectName(knobs[index].name);
        slider->setAccessibleName(tr(knobs[index].name));
        slider->setRange(0, knobs[index].most);
        slider->setPageStep(25);
        slider->setMinimumWidth(24);
        slider->setToolTip(qs(findAssetType(Take::typeName)->shape->findField("network")->shape->fields[index].help));
        connect(slider, &QSlider::valueChanged, this, &OnlineBar::send);
        values_[index] = new QLabel;
        values_[index]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        values_[index]->setMinimumWidth(fontMetrics().horizontalAdvance(tr(knobs[index].name) + " 888 ms"));
        link->addWidget(values_[index]);
        link->addWidget(slider, 1);
    }

    other_->setObjectName("show second view");
    server_->setObjectName("show server view");
    other_->setChecked(true);
    ghost_->setChecked(true);
    ghost_->setToolTip(tr("Where the server has you, in orange"));
    figures_->setObjectName("link figures");
    figures_->setWordWrap(false);
    figures_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figures_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* views = new QHBoxLayout;
    for (QCheckBox* box : {other_, server_, ghost_})
        views->addWidget(box);
    views->addWidget(figures_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(0);
    layout->addLayout(link);
    layout->addLayout(views);
    link->setSpacing(5);
    views->setSpacing(12);
    for (QWidget* part : findChildren<QWidget*>())
        if (part->focusPolicy() != Qt::NoFocus)
            part->setFocusPolicy(Qt::TabFocus); // The keys go on playing.
    hide();
    connect(&preview, &Preview::ticked, this, &OnlineBar::refresh);
}

void OnlineBar::send() {
    LinkSettings link;
    for (size_t index = 0; index < knobs.size(); ++index)
        link.*knobs[index].value = sliders_[index]->value() / 1000.0;
    preview_.steering.setLink(link);
}

void OnlineBar::refresh() {
    const Moment& moment = preview_.moment();
    if (isHidden() == moment.network.has_value())
        setVisible(moment.network.has_value());
    if (!moment.network)
        return;
    if (const LinkSettings& link = moment.network->settings; std::exchange(shown_, link) != link) {
        const auto* preset = std::ranges::find(presets, link, &Preset::link);
        preset_->setCurrent(preset != presets.end() ? PickItem{preset->name, tr(preset->name)}
                                                    : PickItem{"", tr("Custom")});
        for (size_t index = 0; index < knobs.size(); ++index) {
            const int thousandths = qRound(link.*knobs[index].value * 1000);
            const QSignalBlocker quiet(sliders_[index]);
            if (!sliders_[index]->isSliderDown())
                sliders_[index]->setValue(thousandths);
            values_[index]->setText(tr(knobs[index].name) + (knobs[index].value == &LinkSettings::loss
                                                                 ? tr(" %1%").arg(thousandths / 10.0)
                                                                 : tr(" %1 ms").arg(thousandths)));
        }
    }
    other_->setEnabled(moment.world.players.size() > 1);
    other_->setToolTip(other_->isEnabled() ? "" : tr("Add a player under Players first"));

    const net::Client& own = moment.network->clients.front();
    const long long bytes = own.bytesIn + own.bytesOut;
    if (const long long ticks = moment.world.ticksPlayed - measuredTick_;
        ticks >= moment.world.tickRate || ticks < 0 || bytes < measuredBytes_) {
        if (ticks > 0 && bytes >= measuredBytes_)
            bytesPerSecond_ =
                static_cast<double>(bytes - measuredBytes_) * moment.world.tickRate / static_cast<double>(ticks);
        std::tie(measuredTick_, measuredBytes_) = std::pair(moment.world.ticksPlayed, bytes);
    }
    figures_->setText(tr("Corrections: %1  ·  %2 kB/s").arg(own.corrections).arg(bytesPerSecond_ / 1000, 0, 'f', 1));
}

} // namespace stirrup
