#include "core/looks/placed_figure.h"

namespace stirrup {

PlacedFigure between(const PlacedFigure& from, const PlacedFigure& to, double share) {
    PlacedFigure made = to;
    blend(made.pose, from.pose, 1 - share);
    for (size_t bone = 0; bone < std::min(made.detail.size(), from.detail.size()); ++bone)
        made.detail[bone] = blendMoves(from.detail[bone], to.detail[bone], share);
    made.origin = mix(from.origin, to.origin, share);
    made.turn = blendTurns(from.turn, to.turn, share);
    return made;
}

} // namespace stirrup
