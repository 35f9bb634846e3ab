#include "core/net/records.h"

#include <bit>
#include <stdexcept>

namespace stirrup::net {

namespace {

std::int64_t encode(const Sent& how, double value) {
    if (how.bit >= 0)
        return value != 0 ? std::int64_t{1} << how.bit : 0;
    if (how.isExact)
        return std::bit_cast<std::int64_t>(value);
    return toSteps(value - how.zero, how.stepsPerUnit);
}

double decode(const Sent& how, std::int64_t slot) {
    if (how.bit >= 0)
        return static_cast<double>(slot >> how.bit & 1);
    if (how.isExact)
        return std::bit_cast<double>(slot);
    return static_cast<double>(slot) / how.stepsPerUnit + how.zero;
}

[[noreturn]] void refuseLongRecord() {
    throw std::length_error("An object sends more fields than a net::Record holds. It can be made up to 63 long.");
}

} // namespace

inline int RecordVisitor::claim(const Sent& how, int slots) {
    if (!std::exchange(isBegun_, true))
        nextRecord();
    const int first = how.slot == Sent::anySlot ? std::exchange(nextFree_, nextFree_ + slots) : how.slot;
    if (first + slots > static_cast<int>(std::tuple_size_v<Record>))
        refuseLongRecord();
    return first;
}

void RecordVisitor::number(std::string_view, double& value, double least, double most) {
    if (const Sent* how = takeSent())
        carry(*how, claim(*how, 1), value, least, most);
}

void RecordVisitor::vector(std::string_view, Vec3& value) {
    const Sent* how = takeSent();
    if (!how)
        return;
    const int first = claim(*how, 3);
    for (int axis = 0; axis < 3; ++axis)
        carry(*how, first + axis, value[axis], -widest, widest);
}

void RecordVisitor::flag(std::string_view name, bool& value) {
    count(name, value, 0, 1);
}

void RecordVisitor::reference(std::string_view name, int& index, const NameList& names) {
    const Sent* given = takeSent();
    if (!given)
        return;
    Sent how = *given;
    how.zero = -1;
    sent(how).count(name, index, -1, names.size() - 1);
}

void RecordVisitor::each(std::string_view, const NameList& names, FunctionRef<void(int)> visitItem,
                         FunctionRef<int(int)>) {
    for (int index = 0; index < names.size(); ++index) {
        beginRecord();
        visitItem(index);
    }
    beginRecord();
}

void RecordWriter::carry(const Sent& how, int slot, double& value, double, double) {
    records_.back()[slot] |= encode(how, value);
}

void RecordReader::carry(const Sent& how, int slot, double& value, double least, double most) {
    if (how.isDelayed && takes_ == Takes::whatIsNotDelayed)
        return;
    const double read = decode(how, records_[next_ - 1][slot]);
    net::require(read >= least && read <= most);
    if (takes_ == Takes::nothing || read == value)
        return;
    hasChanged_ = hasChanged_ || encode(how, read) != encode(how, value);
    value = read;
}

} // namespace stirrup::net
