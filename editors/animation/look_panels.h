// What was found in a rider's or a mount's file. The texts are rich ones.
#pragma once

#include "editors/forms/field_ref.h"

class QWidget;

namespace stirrup {

QString describeMatch(const ClipLibrary::File* file);
QString describeMotions(const ClipPlan& plan);
QString describeGaits(const Steed& steed, double saddleHeight);

/// A box for each mesh of a rider's or a mount's file, which shows or hides it.
QWidget* makePartList(const FieldRef& asset);

} // namespace stirrup
