#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/gameplay/montage.h"
#include "core/looks/actor_view.h"
#include "core/replay/cut.h"
#include "core/replay/playback.h"
#include "core/replay/session.h"
#include "core/replay/trace.h"
#include "tests/support/matchers.h"
#include "tests/support/online_game.h"
#include "tests/support/random_play.h"
#include "tests/support/sample_game.h"

#include <fmt/format.h>
#include <set>

namespace stirrup::test {

namespace {

const Vec3& placeOf(const World& world, int player) {
    return world.players[player].character.position;
}

int count(const World& world, EventType type) {
    return static_cast<int>(std::ranges::count(world.events, type, &Event::type));
}

void expectAgreement(OnlineGame& game) {
    const World& truth = game.world;
    const auto expectSame = [](const Actor& seen, const Actor& real) {
        EXPECT_LT(distance(seen.character.position, real.character.position), 0.1);
        EXPECT_EQ(std::tuple(seen.health, seen.weapon.ammo, seen.weapon.reserve, seen.riding.horse),
                  std::tuple(real.health, real.weapon.ammo, real.weapon.reserve, real.riding.horse));
        EXPECT_EQ(seen.weapon.phase, WeaponPhase::idle);
    };
    for (size_t index = 0; index < truth.players.size(); ++index) {
        SCOPED_TRACE(index);
        const World& seen = game.seenBy(static_cast<int>(index));
        for (size_t other = 0; other < truth.players.size(); ++other)
            expectSame(seen.players[other], truth.players[other]);
        for (size_t horse = 0; horse < truth.horses.size(); ++horse)
            EXPECT_LT(distance(seen.horses[horse].body.position, truth.horses[horse].body.position), 0.1);
        const Status& hud = seen.players[index].hud.shown;
        EXPECT_EQ(std::tuple(hud.health, hud.ammo, hud.isJumping || hud.isReloading || hud.isClimbing),
                  std::tuple(truth.players[index].health, truth.players[index].weapon.ammo, false));
        ASSERT_EQ(seen.drops.size(), truth.drops.size());
        for (size_t drop = 0; drop < truth.drops.size(); ++drop) {
            const auto& [a, b] = std::tie(seen.drops[drop], truth.drops[drop]);
            ASSERT_EQ(std::tuple(a.name, a.state, a.health, a.taken, a.boxes.size()),
                      std::tuple(b.name, b.state, b.health, b.taken, b.boxes.size()));
            for (size_t box = 0; box < a.boxes.size(); ++box)
                EXPECT_LT(distance(a.boxes[box].position, b.boxes[box].position), 0.1);
        }
    }
}

TEST(Online, WithLatencyAndNoLossOwnMovementIsImmediateAndNeverCorrected) {
    for (const int rate : {30, 60, 144}) {
        OnlineGame game({{Vec3(-1500, -1500, 0)}, {Vec3(-1500, 2500, 0)}}, LinkSettings{0.1}, 1, rate);
        game.set(0, Key::W).run(1);
        EXPECT_GT(placeOf(game.seenBy(0), 0).x, -1500);
        EXPECT_EQ(placeOf(game.world, 0).x, -1500);
        Random random(rate);
        for (int tick = 0; tick < 20 * rate; ++tick) {
            for (const TakeEvent& event : randomInput(random))
                if (event.key != Key::T)
                    game.apply(event);
            if (tick % rate == 0)
                game.edit("Hero", "/maxWalkSpeed", 300 + random.below(400));
            game.run(1);
        }
        EXPECT_EQ(game.client(0).corrections, 0) << rate;
        EXPECT_EQ(game.client(0).dropped + game.network->server.dropped(0), 0);
    }
}

TEST(Online, NoTakeOfTheSampleIsCorrectedOnAMovingFloorAHorseOrAnywhereElse) {
    const Game game = sampleGame();
    for (const std::string_view name : game.project.catalog().namesOfType(Take::typeName)) {
        Take take = *game.project.named(name)->as<Take>();
        take.network = {0.1};
        Playback playback(std::make_shared<Take>(take), game.project);
        while (!playback.isOver())
            playback.tick();
        EXPECT_EQ(playback.network->clients[0].corrections, 0) << name;
    }
}

TEST(Online, UnderLossEveryoneComesToAgreeAndEachRequestCountsOnce) {
    std::set<EventType> happened;
    for (int seed = 1; seed <= 10; ++seed) {
        SCOPED_TRACE(seed);
        OnlineGame game(fourEnemies(), LinkSettings{0.03 * (seed % 5), 0.06, 0.03 * seed}, seed);
        game.edit("Hero", "/maxWalkSpeed", 150);
        game.edit("Hero", "/maxHealth", seed % 2 == 0 ? 100 : 5);
        Random random(seed);
        int asked = 0;
        int called = 0;
        const auto watch = [&] {
            for (const Event& event : game.world.events)
                happened.insert(event.type);
            called += count(game.world, EventType::airDropCalled);
        };
        for (int tick = 0; tick < 1200; ++tick) {
            for (int player = 0; player < 4; ++player)
                for (const TakeEvent& event : randomInput(random, player))
                    if (event.key != Key::T)
                        game.apply(event);
            game.run(1, watch);
        }
        for (int player = 0; player < 4; ++player)
            for (int key = 0; key < keyCount; ++key)
                game.set(player, static_cast<Key>(key), 0);
        game.edit("AM_Land", fmt::format("/sections/{}", game.project.named("AM_Land")->as<Montage>()->sections.size()),
                  tree("{'name': 'New'}"));
        game.run(900, watch);
        for (; asked < 12; ++asked)
            game.set(asked % 4, Key::T).run(1, watch).set(asked % 4, Key::T, 0).run(random.below(9) + 1, watch);
        game.run(900, watch);
        EXPECT_EQ(called, asked);
        expectAgreement(game);
    }
    EXPECT_THAT(happened, testing::IsSupersetOf({EventType::hit, EventType::died, EventType::respawned,
                                                 EventType::mounted, EventType::dismount}));
}

TEST(Online, OthersNeverJumpOnALatePacket) {
    OnlineGame game({{}, {Vec3(-2850, -3500, 0), 90}}, LinkSettings{0.1, 0.08, 0.3});
    Vec3 before = placeOf(game.seenBy(0), 1);
    double longest = 0;
    game.set(1, Key::W).run(600, [&] {
        longest = std::max(longest, distance(before, placeOf(game.seenBy(0), 1)));
        before = placeOf(game.seenBy(0), 1);
    });
    EXPECT_LT(longest, 1.3 * game.definitions.character->maxWalkSpeed / 60);
    EXPECT_GT(before.y, 500);
}

TEST(Online, ALateJoinerSeesADestroyedDropItsBoxesAndEveryonesWeapon) {
    OnlineGame game({{Vec3(300, 0, 0)}, {.joinTick = 600}}, LinkSettings{0.1, 0.02, 0.2});
    game.world.drops[0].order = DropOrder::destroy;
    int explosions = 0;
    game.tap(0, Key::V).run(590);
    EXPECT_EQ(game.client(1).bytesIn, 0);
    game.run(120, [&] { explosions += count(game.seenBy(1), EventType::explosion); });
    EXPECT_EQ(explosions, 0);
    EXPECT_EQ(game.seenBy(1).drops[0].state, DropState::destroyed);
    EXPECT_EQ(game.seenBy(1).drops[0].boxes.at(0).phase, SupplyBox::Phase::resting);
    expectAgreement(game);
    // The first player is in first person, but to another the weapon is in their figure's hand.
    const auto muzzleIn = [&](const World& world) {
        return viewOfActor(world, {Target::Kind::player, 0}, game.definitions, false).weapon.value().muzzle;
    };
    EXPECT_LT(distance(muzzleIn(game.seenBy(1)), muzzleIn(game.world)), 5);
    EXPECT_GT(muzzleIn(game.seenBy(1)).y, placeOf(game.world, 0).y) << "the right hand";
}

TEST(Online, BadMessagesAreDroppedAndCountedAndGiveNothing) {
    OnlineGame game({{}}, LinkSettings{.loss = 1});
    game.run(60);
    Network& network = *game.network;
    const auto send = [&](const std::string& packet) {
        network.server.receive(packet, 0, game.world, network.past, game.definitions);
    };
    const net::Move run = net::toMove({.move = {1, 0, 0}});
    const std::string good =
        write(net::MovesMessage{.number = 1, .firstTick = 1, .moves = std::vector(10, run), .position = {5000, 0, 0}});
    for (size_t size = 0; size < good.size(); ++size)
        send(good.substr(0, size));
    net::Move wild = run;
    wild[0] *= 100;
    send(write(net::MovesMessage{.number = 1, .firstTick = 1, .moves = {wild}}));
    send(write(net::MovesMessage{.number = 1, .firstTick = 1, .moves = std::vector(600, run)}));
    send(write(net::MovesMessage{.number = 1, .firstTick = 1, .moves = {net::toMove({.door = 7})}}));
    EXPECT_EQ(network.server.dropped(0), std::ssize(good) + 3);
    EXPECT_EQ(placeOf(game.world, 0).x, 0);

    send(good);
    const double reached = placeOf(game.world, 0).x;
    EXPECT_THAT(reached, testing::AllOf(testing::Gt(10), testing::Lt(100)))
        << "ten ticks of walking, whatever it claims";
    send(good);
    send(write(net::MovesMessage{.number = 2, .firstTick = 1, .moves = std::vector(10, run)}));
    EXPECT_EQ(placeOf(game.world, 0).x, reached);
    EXPECT_EQ(network.server.dropped(0), std::ssize(good) + 4);
    send(write(net::MovesMessage{.number = 3, .firstTick = 11, .moves = {net::toMove({.door = 0})}}));
    EXPECT_EQ(game.world.doors.at(0).openLeft, 0) << "it is out of reach";
}

TEST(Online, ADamagedUpdateWithAGoodChecksumNeverBreaksAClient) {
    OnlineGame game(fourEnemies(), LinkSettings{});
    Random random(1);
    long long dropped = 0;
    game.set(0, Key::LeftMouseButton).tap(2, Key::E).run(20);
    for (int round = 0; round < 3000; ++round) {
        net::Snapshot snapshot = net::takeSnapshot(1000, game.world, std::array<long long, 4>{}, game.definitions);
        snapshot.records[random.below(std::ssize(snapshot.records))][random.below(24)] =
            std::array<std::int64_t, 5>{-1, 1, 3, 99, INT64_MAX}[random.below(5)];
        net::Client client = game.client(0);
        client.receive(
            write(net::Update{.snapshot = std::make_shared<net::Snapshot>(snapshot)}, nullptr, game.definitions),
            game.network->past, game.definitions);
        for (int tick = 0; tick < 12; ++tick)
            client.showOthers(game.definitions);
        ASSERT_TRUE(std::isfinite(placeOf(client.world, 1).x));
        dropped += client.dropped;
    }
    EXPECT_THAT(dropped, testing::AllOf(testing::Gt(500), testing::Lt(2900)));
}

TEST(Online, ATakeReplaysBitForBitAndCanBeRewoundAndCut) {
    Project project = sampleGame().project;
    Session session(project);
    session.play(project.named("OnlineDuel")->as<Take>());
    std::vector<std::uint64_t> hashes;
    Random random(4);
    for (int tick = 0; tick < 500; ++tick) {
        for (TakeEvent& event : randomInput(random, tick % 2))
            session.send(std::move(event));
        if (tick == 130)
            session.intervene([](World& world, const Definitions&) { world.drops[0].order = DropOrder::land; });
        if (tick == 300)
            session.setLink(LinkSettings{0.05, 0.04, 0.3});
        session.tick();
        hashes.push_back(hashOf(session.now()));
    }
    for (const long long tick : {499, 7, 311, 130}) {
        session.show(tick);
        EXPECT_EQ(hashOf(session.now()), hashes[tick]);
    }
    EXPECT_EQ(exactStartFor(session.history(), 400), 130);
    const std::string file = writeJson(cutTake(session.history(), 0, 499, project, CutValues::recorded));
    Playback playback(project.compileAlone(assetFileFromBytes("Cut.json", file)).as<Take>(), project);
    for (const std::uint64_t hash : hashes) {
        playback.tick();
        ASSERT_EQ(hashOf(playback), hash) << playback.world.nextTick();
    }
    const Json trace = traceOf(playback);
    EXPECT_TRUE(pointer::find(trace, "/clients/1/players/1/hud") && !pointer::find(trace, "/clients/1/players/0/hud") &&
                !pointer::find(trace, "/players/0/actions"));
}

TEST(Online, AnEditOvertakingAMoveLosesNoRequestAndBreaksNoLimit) {
    OnlineGame calling({{}}, LinkSettings{0.1});
    calling.run(30).set(0, Key::T).run(2);
    calling.edit("Yard", fmt::format("/objects/{}", calling.definitions.stage->placed.size()),
                 tree("{'type': 'box', 'center': [0, 0, -900]}"));
    EXPECT_EQ(calling.run(60).world.drops.back().asset, findByName(calling.definitions.rules->airDrops, "AD_Supply"));
    EXPECT_EQ(calling.world.dropsCalled, 1);

    OnlineGame riding({{.riding = "Bess"}}, LinkSettings{0.1});
    riding.run(10).set(0, Key::Z).run(3);
    riding.edit("DT_Dismount", "/rows", tree("[{'name': 'Only', 'montage': 'AM_Dismount', 'section': 'StepOff'}]"));
    std::vector<int> rows;
    riding.run(30, [&] {
        for (const Decision& decision : riding.world.decisions)
            rows.push_back(decision.row);
    });
    EXPECT_THAT(rows, testing::ElementsAre(0));

    OnlineGame reloading({{}}, LinkSettings{0.1});
    reloading.tap(0, Key::LeftMouseButton).run(30).tap(0, Key::R);
    reloading.run(static_cast<int>(reloading.definitions.weaponIn(reloading.world.players[0].weapon).reloadTime * 60) +
                  1);
    ASSERT_EQ(reloading.world.players[0].weapon.phase, WeaponPhase::reloading);
    reloading.edit("Rifle", "/maxAmmo", 5);
    EXPECT_EQ(reloading.run(60).world.players[0].weapon.ammo, 5);
}

TEST(Online, ALateJoinerWhoseHorseIsTakenArrivesOnFoot) {
    OnlineGame game({{Vec3(200, -430, 0)}, {.riding = "Bess", .joinTick = 100}}, LinkSettings{0.1});
    game.run(10).tap(0, Key::E).run(150);
    EXPECT_EQ(std::pair(game.world.players[0].riding.horse, game.world.players[1].riding.horse), std::pair(0, -1));
}

TEST(Doors, OpenOnlyForTheirComboNearbyOfflineAndOnline) {
    for (const std::optional<LinkSettings>& link :
         {std::optional<LinkSettings>(), std::optional(LinkSettings{0.1, 0.03, 0.3})}) {
        OnlineGame game({{}, {Vec3(-900, 1300, 0), 180}, {Vec3(-1020, 1300, 0)}}, link);
        const auto isOpenAfter = [&](int player, std::initializer_list<Key> keys) {
            for (const Key key : keys)
                game.tap(player, key).run(4);
            return game.run(90).seenBy(0).doors.at(0).openLeft > 0;
        };
        EXPECT_FALSE(isOpenAfter(0, {Key::K, Key::K, Key::E}));
        EXPECT_FALSE(isOpenAfter(1, {Key::K, Key::E}));
        EXPECT_TRUE(isOpenAfter(1, {Key::K, Key::K, Key::E}));
        EXPECT_EQ(game.run(300).seenBy(0).doors[0].openLeft, 0);
    }
}

} // namespace

} // namespace stirrup::test
