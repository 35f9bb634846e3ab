// The rich-text tables of an air drop's shares, and pinning one as a test.
#pragma once

#include "core/gameplay/air_drop.h"
#include "editors/forms/field_ref.h"

namespace stirrup {

QString percent(double share);

/// With the titles of its two columns. End it with "</table>".
QString beginShares(const QString& first, const QString& second);
/// `name` is plain text.
QString sharesRow(const QString& name, const QString& first, const QString& second);

/// `subject` has a region or a kind, and what is counted. It shows how the share stands against its pin, and has a Pin
/// link unless `link` is empty. A region's share is then a link too: "want", and the same.
QString shareCell(const AirDrop& drop, const ScatterExpectation& subject, double share, const QString& link);

/// Takes the place of an earlier pin of that subject.
void pinShare(const FieldRef& drop, const ScatterExpectation& subject, double share);

} // namespace stirrup
