#pragma once

#include "core/commands/controller.h"

namespace stirrup {

struct CameraSettings {
    double fieldOfView = 90;
    double armLength = 400;
    double shoulderOffset = 0;
    double lag = 0;
    double blendTime = 0.2;
    double height = 0;
    double rotationLag = 0;
    double minPitch = -steepestPitch;
    double maxPitch = steepestPitch;
    double recenterRate = 0;
    double recenterDelay = 1.5;
    double recenterPitch = -12;

    void check(Checker& checker) const { checker.inOrder("minPitch", minPitch, "maxPitch", maxPitch); }

    static constexpr auto fields = FieldList{
        field("fieldOfView", &CameraSettings::fieldOfView, "How wide the view is, from side to side")
            .degrees()
            .between(5, 170),
        field("armLength", &CameraSettings::armLength, "How far behind the eye the camera is, where there is room")
            .centimetres()
            .between(0, 10000),
        field("shoulderOffset", &CameraSettings::shoulderOffset, "How far to the right; negative is left")
            .centimetres()
            .between(-1000, 1000),
        field("height", &CameraSettings::height, "How far above the eye the camera turns; negative is below")
            .centimetres()
            .between(-10000, 10000),
        field("lag", &CameraSettings::lag, "The time for the camera to catch up half of the way; 0 is rigid")
            .seconds()
            .between(0, 5)
            .step(0.002),
        field("rotationLag", &CameraSettings::rotationLag, "The time for the camera to make half of a turn; 0 is rigid")
            .seconds()
            .between(0, 5)
            .step(0.002),
        field("minPitch", &CameraSettings::minPitch, "How far down the player can look").degrees().between(-90, 90),
        field("maxPitch", &CameraSettings::maxPitch, "How far up the player can look").degrees().between(-90, 90),
        field("recenterRate", &CameraSettings::recenterRate,
              "How fast the view swings round behind a moving character. At 0 it stays where it is")
            .in("°/s")
            .atLeast(0),
        field("recenterDelay", &CameraSettings::recenterDelay, "How long after the player's last look that starts")
            .seconds()
            .between(0, 600),
        field("recenterPitch", &CameraSettings::recenterPitch, "The tilt that it swings to. Negative looks down")
            .degrees()
            .between(-90, 90),
        field("blendTime", &CameraSettings::blendTime, "The time that it takes to change to this camera")
            .seconds()
            .between(0, 10),
    };
};

} // namespace stirrup
