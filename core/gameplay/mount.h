#pragma once

#include "core/animation/steed.h"
#include "core/movement/character.h"

namespace stirrup {

/// Where one sensed value ends and the next begins.
struct Thresholds {
    double flatBelow = 5;
    double slopeBelow = 25;
    double stairsBelow = 45;
    double standingBelow = 50;
    double walkingBelow = 200;
    double runningBelow = 400;
    double groundCheckDistance = 200;
    double combatTime = 5;
};

struct Mount : Thresholds, MountLook {
    static constexpr std::string_view typeName = "mount";
    static constexpr std::string_view help =
        "A kind of horse: how it looks and moves, and how getting off it is chosen";

    std::string description;
    AssetRef table;
    AssetRef context;
    double maxSpeed = 700;
    double acceleration = 800;
    double brakingDeceleration = 1000;
    double runOnTime = 0.6;
    double turnRate = 140;
    double jumpZVelocity = 480;
    double slopeLimit = 50;
    double maxStepHeight = 45;
    Vec3 size{220, 90, 160};
    Vec3 saddleOffset{0, 0, 150};
    double mountDistance = 250;
    double obstacleCheckDistance = 200;
    double sideDistance = 100;
    double maxDrop = 150;

    void check(Checker& checker) const;

    static constexpr auto fields = FieldList{
        descriptionField(&Mount::description),
        field("table", &Mount::table, "The table that picks the dismount").refersTo("conditionTable"),
        field("context", &Mount::context, "The mapping context that is added above the rest while riding")
            .refersTo("mappingContext"),
        MountLook::fields,
        field("maxSpeed", &Mount::maxSpeed, "The speed with the stick pushed all the way")
            .speed()
            .between(0, fastestSpeed)
            .startsGroup("Riding"),
        field("acceleration", &Mount::acceleration, "How fast speed builds").acceleration().atLeast(0),
        field("brakingDeceleration", &Mount::brakingDeceleration, "How fast it slows").acceleration().atLeast(0),
        field("runOnTime", &Mount::runOnTime,
              "It keeps its pace under a rider who lets go within this time. Under a slower one it brakes at once")
            .seconds()
            .between(0, 600),
        field("turnRate", &Mount::turnRate, "How fast it turns toward the stick").in("°/s").atLeast(0),
        field("jumpZVelocity", &Mount::jumpZVelocity, "The upward speed of a jump. With 0 it cannot jump")
            .speed()
            .between(0, fastestSpeed),
        field("slopeLimit", &Mount::slopeLimit, "The steepest slope that it stands on").degrees().between(0, 90),
        field("maxStepHeight", &Mount::maxStepHeight, "The highest step that it walks up")
            .centimetres()
            .between(0, 1000),
        field("size", &Mount::size,
              "Its length, width and height. It collides as a capsule of that width, tall enough for its rider, and "
              "keeps its nose and its hindquarters out of walls")
            .centimetres()
            .between(2, 5000)
            .startsGroup("Body"),
        field("saddleOffset", &Mount::saddleOffset, "The top of the saddle, from the ground under its middle")
            .centimetres()
            .between(-5000, 5000),
        field("mountDistance", &Mount::mountDistance, "How near to its middle a player must be to mount")
            .centimetres()
            .between(0, 10000),
        field("flatBelow", &Mount::flatBelow, "Untagged ground is flat under this angle")
            .degrees()
            .between(0, 90)
            .startsGroup("Sensing the ground"),
        field("slopeBelow", &Mount::slopeBelow, "Then slope, under this").degrees().between(0, 90),
        field("stairsBelow", &Mount::stairsBelow, "Then stairs, under this, and uneven from it")
            .degrees()
            .between(0, 90),
        field("groundCheckDistance", &Mount::groundCheckDistance, "How far below the horse ground is looked for")
            .centimetres()
            .between(0, 10000),
        field("standingBelow", &Mount::standingBelow, "The horse is standing under this speed")
            .speed()
            .atLeast(0)
            .startsGroup("Sensing the gait"),
        field("walkingBelow", &Mount::walkingBelow, "Then walking, under this").speed().atLeast(0),
        field("runningBelow", &Mount::runningBelow, "Then running, under this, and galloping from it")
            .speed()
            .atLeast(0),
        field("obstacleCheckDistance", &Mount::obstacleCheckDistance,
              "How far ahead of its middle something counts as an obstacle. What it can walk up does not")
            .centimetres()
            .between(0, 2000)
            .startsGroup("Sensing the surroundings"),
        field("sideDistance", &Mount::sideDistance, "How far to the side the rider must be able to stand")
            .centimetres()
            .between(1, 2000),
        field("maxDrop", &Mount::maxDrop, "How far below the horse's feet that spot may be")
            .centimetres()
            .between(0, 10000),
        field("combatTime", &Mount::combatTime, "How long after firing or being hurt the context is combat")
            .seconds()
            .atLeast(0),
    };
};

} // namespace stirrup
