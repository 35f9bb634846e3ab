#include "app/studio/play_area.h"

#include "app/devices/display_choice.h"
#include "app/studio/visit_bar.h"
#include "app/viewport/quality.h"
#include "core/project/asset_types.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include "core/world/world_view.h"
#include "editors/animation/auditioner.h"
#include "editors/overlays/riding_overlay.h"
#include "editors/players/online_bar.h"
#include "editors/takes/loop_bar.h"
#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>

namespace stirrup {

namespace {

void addQualityMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(QObject::tr("&Quality"));
    auto* group = new QActionGroup(menu);
    for (const auto& [quality, name] : {std::pair(Quality::automatic, QObject::tr("Quality to Suit the Renderer")),
                                        {Quality::low, QObject::tr("Low Quality")},
                                        {Quality::high, QObject::tr("High Quality")}}) {
        QAction* action = group->addAction(menu->addAction(name, menu, [chosen = quality] { chooseQuality(chosen); }));
        action->setCheckable(true);
        action->setIcon(iconNamed("show")); // A menu with no icons has too little room for its ticks.
        action->setChecked(chosenQuality() == quality);
    }
}

} // namespace

PlayArea::PlayArea(const Services& services, LiveSimulation& simulation, Devices& devices)
    : simulation_(simulation), auditioner_(services.auditioner), services_(services),
      viewport_(new PlayerView(services, {})), keyboardMouse_(*viewport_, devices.queue()),
      loopCamera_(simulation, *viewport_), levelTool_(services, *viewport_), orbit_(auditioner_, *viewport_),
      sound_(services.document, simulation, devices.speaker()), overlays_(simulation),
      onlineBar_(new OnlineBar(simulation)), views_(new QGridLayout), motion_(new QLabel), hint_(mutedLabel()) {
    hint_->setObjectName("play hint");
    hint_->setWordWrap(false);
    hint_->setFixedHeight(22);
    hint_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    motion_->setFixedSize(250, 22); // A fixed size spares the window a new layout on every tick.
    auto* strip = new QHBoxLayout;
    strip->setContentsMargins(8, 1, 8, 1);
    strip->addWidget(motion_);
    strip->addWidget(hint_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto* loopBar = new LoopBar(simulation);
    connect(&simulation, &LiveSimulation::loopChanged, loopBar, &LoopBar::follow);
    layout->addWidget(loopBar);
    layout->addWidget(makeVisitBar(services.document, simulation));
    layout->addWidget(onlineBar_);
    views_->setSpacing(2);
    views_->addWidget(viewport_, 0, 0, 2, 1);
    views_->setColumnStretch(0, 1);
    layout->addLayout(views_, 1);
    layout->addLayout(strip);

    connect(&simulation, &LiveSimulation::aboutToTick, &keyboardMouse_, &KeyboardMouse::pollMouse);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now == viewport_)
            auditioner_.stop();
    });
    connect(&simulation, &LiveSimulation::caughtUp, this, &PlayArea::refresh);
}

/// The focus moves while the children are deleted, when this is no longer a PlayArea.
PlayArea::~PlayArea() {
    qApp->disconnect(this);
}

void PlayArea::addCommands(QMenu& menu, QToolBar& toolBar) {
    auto* overlays = new QMenu(tr("&Overlays"));
    const auto addOverlay = [&](const QString& key, const QString& name, bool& isShown) {
        QAction* action = overlays->addAction(
            name, this, [key, &isShown](bool isChecked) { QSettings().setValue(key, isShown = isChecked); });
        action->setCheckable(true);
        action->setIcon(iconNamed("show"));
        action->setChecked(isShown = QSettings().value(key, isShown).toBool());
    };
    addOverlay("overlays/trail", tr("Trail"), shown_.trail);
    addOverlay("overlays/jumpArc", tr("Jump Arc"), shown_.jumpArc);
    addOverlay("overlays/capsule", tr("Capsule"), shown_.capsule);
    addOverlay("overlays/floor", tr("Floor"), shown_.floor);
    addOverlay("overlays/sweeps", tr("Sweeps and Hit Normals"), shown_.sweeps);

    addOverlay("overlays/probes", tr("Dismount Probes"), showsProbes_);
    addOverlay("overlays/hits", tr("Hit Spheres and Guards"), showsHits_);
    auto* objects = new QMenu;
    objects->setToolTipsVisible(true);
    for (const Shape* type : findAssetType(Level::typeName)->shape->findField("objects")->shape->element->alternatives)
        objects->addAction(labelFor(type->typeName), this, [this, type] { levelTool_.add(type->typeName); })
            ->setToolTip(qs(type->help));

    QAction* edit = menu.addAction(iconNamed("level"), tr("&Edit Level"));
    edit->setCheckable(true);
    edit->setShortcut(Qt::Key_F4);
    edit->setToolTip(tr("Select, move, turn and resize the level's objects in the view (F4)"));
    menu.addMenu(overlays);
    addQualityMenu(menu);
    sound_.addCommand(menu);

    toolBar.addSeparator();
    QPushButton* overlaysButton = menuButton("show", tr("Overlays"), overlays);
    overlaysButton->setFocusPolicy(Qt::TabFocus);
    toolBar.addWidget(overlaysButton);
    toolBar.addAction(edit);
    QAction* add = toolBar.addWidget(menuButton("add", tr("Add Object"), objects));
    add->setVisible(false);
    connect(edit, &QAction::toggled, this, [this, add](bool isEditing) {
        levelTool_.setActive(isEditing);
        add->setVisible(isEditing);
        motion_->setVisible(!isEditing);
        viewport_->setFocus();
    });
    connect(&simulation_, &Preview::levelEditingRequested, this, [this, edit](const std::string& level) {
        simulation_.visitLevel(level);
        edit->setChecked(true);
    });
    connect(&levelTool_, &LevelTool::playRequested, edit, [edit] { edit->setChecked(false); });
}

QString PlayArea::playHint() const {
    if (auditioner_.audition())
        return tr("Showing %1. Drag to orbit, or click to play").arg(auditioner_.title());
    if (simulation_.currentLoop())
        return tr("Blue is now, and orange the ghost. Drag to orbit");
    if (simulation_.isHeld())
        return tr("The clock is stopped. F7 plays on from here");
    if (simulation_.isPlayingTake())
        return tr("Playing a take. Restart (F5) ends it");
    if (keyboardMouse_.hasMouse() && isOnWayland())
        return tr("The mouse looks only over the view. Install XWayland to turn freely");
    if (keyboardMouse_.hasMouse())
        return tr("Keys and mouse play. Esc releases the mouse");
    return keyboardMouse_.hasKeyboard() ? tr("Keys play. Click the view to look with the mouse")
                                        : tr("Keys edit. Click the view to play; a pad always plays");
}

Picture PlayArea::pictureOfPlay() {
    const World& world = simulation_.world();
    MovementOverlays::Shown shown = shown_;
    const bool showsOwnWay = isTuningCharacter_ && !simulation_.currentLoop();
    shown.trail = shown.trail || showsOwnWay;
    shown.jumpArc = shown.jumpArc || showsOwnWay;
    const bool isEditing = levelTool_.isActive();
    shown.capsule = shown.capsule && (isEditing || !world.players.front().commands.facesView());
    const Definitions& definitions = simulation_.definitions();
    Picture picture = viewport_->picture(isEditing ? std::optional(levelTool_.camera().view()) : loopCamera_.view());
    const auto& marks = simulation_.annotation().patches;
    picture.overlay.patches.insert(picture.overlay.patches.end(), marks.begin(), marks.end());
    overlays_.draw(picture.overlay, shown);
    if (showsHits_)
        viewport_->abilities().drawHitSpheres(picture.overlay);
    if (const Riding& riding = world.players.front().riding; showsProbes_ && riding.phase == Riding::Phase::seated)
        if (const auto survey = foresee(world, 0, definitions).survey)
            drawSurvey(picture.overlay, *survey, world.horses[riding.horse], definitions.character->capsuleRadius);
    if (const TakeLoop* loop = simulation_.currentLoop())
        loop->draw(picture.overlay);
    levelTool_.draw(picture.overlay);
    if (const Moment& moment = simulation_.moment();
        moment.network && onlineBar_->showsGhost() && !world.players.front().isAbsent)
        if (const CharacterState& truth = moment.world.players.front().character;
            distance(truth.position, world.players.front().character.position) > 2)
            picture.overlay.capsule(capsuleOf(truth, *definitions.character), QColor(0xff, 0x8a, 0x1e), 2);
    return picture;
}

Picture PlayArea::pictureOfAudition(const Audition& audition) {
    const Definitions& definitions = simulation_.definitions();
    Picture picture = pictureOf(auditioner_.figures(), auditioner_.camera());
    auditioner_.drawPaths(picture.overlay);
    drawHitSpheres(picture.overlay, audition, definitions);
    return picture;
}

/// Returns whether there are any.
bool PlayArea::refreshSideViews() {
    const bool isOnline = simulation_.moment().network.has_value();
    const bool hasSecond = simulation_.world().players.size() > 1;
    const bool isSecondPlayed = simulation_.lineup().people > 1 || simulation_.isPlayingTake();
    const bool showsPlay = !levelTool_.isActive() && !auditioner_.audition();
    const std::array wanted{showsPlay && hasSecond && (isOnline ? onlineBar_->showsOther() : isSecondPlayed),
                            showsPlay && isOnline && onlineBar_->showsServer()};
    const auto isShown = [](const PlayerView* view) { return view && !view->isHidden(); };
    if (wanted != std::array{isShown(sideViews_[0]), isShown(sideViews_[1])}) {
        for (int index = 0; index < 2; ++index) {
            PlayerView*& view = sideViews_[index];
            if (wanted[index] && !view) {
                view = new PlayerView(services_, {1 - index, index == 1});
                view->setObjectName(index == 0 ? "second view" : "server view");
            }
            if (view) {
                views_->removeWidget(view);
                views_->addWidget(view, wanted[0] ? index : 0, 1, wanted[0] && wanted[1] ? 1 : 2, 1);
                view->setVisible(wanted[index]);
            }
        }
        views_->setColumnStretch(1, wanted[0] || wanted[1] ? 1 : 0);
    }
    for (PlayerView* view : sideViews_) {
        if (isShown(view)) {
            Picture picture = view->picture();
            picture.tickLength = simulation_.secondsPerTick();
            view->addCaption(picture);
            view->draw(picture);
        }
    }
    return wanted[0] || wanted[1];
}

void PlayArea::refresh() {
    const World& world = simulation_.world();
    const auto& audition = auditioner_.audition();
    Picture picture = audition ? pictureOfAudition(*audition) : pictureOfPlay();
    picture.tickLength = simulation_.secondsPerTick();
    if (refreshSideViews())
        viewport_->addCaption(picture);
    viewport_->draw(picture);

    const Player& player = world.players.front();
    const CharacterState& character =
        player.riding.phase == Riding::Phase::seated ? world.horses[player.riding.horse].body : player.character;
    motion_->setText(tr("%1  ·  %2 cm/s  ·  height %3 cm")
                         .arg(world.isPaused      ? tr("Paused")
                              : !player.isAlive() ? tr("Dead")
                                                  : labelFor(modeOf(player)))
                         .arg(qRound(length(character.velocity)))
                         .arg(qRound(character.position.z - (isOnGround(character.mode) ? floorGap : 0))));
    // Where there is little room, its first sentence says enough.
    const QString hint = levelTool_.isActive() ? levelTool_.hint() : playHint();
    hint_->setText(fontMetrics().horizontalAdvance(hint) <= hint_->width()
                       ? hint
                       : fontMetrics().elidedText(hint.section(". ", 0, 0), Qt::ElideRight, hint_->width()));
}

} // namespace stirrup
