#pragma once

#include "core/replay/lanes.h"
#include "editors/services/services.h"

namespace stirrup {

/// Makes takes of the history, and remembers which of its ticks they cover, so that pins go into them.
class RecordedTakes : public QObject {
public:
    using Span = std::pair<long long, long long>; ///< Its first and last tick.

    explicit RecordedTakes(const Services& services);

    // Each is one undo step, and returns what to tell the designer.
    QString save(const Span& span);
    /// What a lane shows at the shown tick: in a take that covers it, or else in a new one of `span`.
    QString pin(const std::optional<Lanes::Id>& lane, const Span& span);
    /// The one that was last made or played. Empty if there is none.
    std::string latest() const;

private:
    struct Cover {
        std::string take;
        long long first;
    };

    QString create(const Span& span, const Json::Array& expectations);

    Services services_;
    std::vector<Cover> covers_; ///< The latest first.
};

} // namespace stirrup
