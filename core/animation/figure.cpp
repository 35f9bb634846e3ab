#include "core/animation/figure.h"

namespace stirrup {

JointPlaces placeJoints(const Figure& figure, const Pose& pose) {
    JointPlaces places;
    std::array<Quat, mostJoints> turns;
    for (size_t i = 0; i < figure.joints.size(); ++i) {
        const Joint& joint = figure.joints[i];
        turns[i] = joint.parent < 0 ? pose.turns[i] : turns[joint.parent] * pose.turns[i];
        places[i] = {turns[i] * joint.toRest, joint.parent < 0 ? joint.position + pose.shift * figure.shiftScale
                                                               : carried(joint.position, figure, places, joint.parent)};
    }
    return places;
}

} // namespace stirrup
