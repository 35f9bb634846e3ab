#pragma once

#include "core/analysis/why/cause.h"
#include "core/replay/lanes.h"
#include "editors/services/services.h"

#include <QTextBrowser>

namespace stirrup {

class Picker;

/// The causes at the tick that the clock is held at, each a link to its field.
class WhyView : public QWidget {
public:
    explicit WhyView(const Services& services);

    /// With an action's or a table's lane, about that; otherwise about every key that is down.
    void ask(const std::optional<Lanes::Id>& lane);

private:
    void refresh();
    std::vector<Explanation> explain() const;

    Services services_;
    Picker* subject_;
    QTextBrowser* text_;
    std::vector<Cause> links_;
    std::optional<long long> explained_ = -1; ///< The tick. Nothing while the clock runs.
};

} // namespace stirrup
