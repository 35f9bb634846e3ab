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

} // namespace

Sent RecordVisitor::place(Sent how, int slots) {
    if (!std::exchange(isBegun_, true))
        nextRecord();
    if (how.slot == Sent::anySlot)
        how.slot = std::exchange(nextFree_, nextFree_ + slots);
    if (how.slot + slots > static_cast<int>(std::tuple_size_v<Record>))
        throw std::length_error("An object sends more fields than a net::Record holds. It can be made up to 63 long.");
    return how;
}

void RecordVisitor::number(std::string_view, double& value, double least, double most) {
    if (const std::optional<Sent> how = takeSent())
        carry(place(*how, 1), value, least, most);
}

void RecordVisitor::vector(std::string_view, Vec3& value) {
    const std::optional<Sent> sent = takeSent();
    if (!sent)
        return;
    Sent how = place(*sent, 3);
    for (int axis = 0; axis < 3; ++axis, ++how.slot)
        carry(how, value[axis], -widest, widest);
}

void RecordVisitor::flag(std::string_view name, bool& value) {
    count(name, value, 0, 1);
}

void RecordVisitor::reference(std::string_view name, int& index, const NameList& names) {
    std::optional<Sent> how = takeSent();
    if (!how)
        return;
    how->zero = -1;
    sent(*how).count(name, index, -1, names.size() - 1);
}

void RecordVisitor::each(std::string_view, const NameList& names, FunctionRef<void(int)> visitItem,
                         FunctionRef<bool(int)>) {
    for (int index = 0; index < names.size(); ++index) {
        beginRecord();
        visitItem(index);
    }
    beginRecord();
}

void RecordWriter::carry(const Sent& how, double& value, double, double) {
    records_.back()[how.slot] |= encode(how, value);
}

void RecordReader::carry(const Sent& how, double& value, double least, double most) {
    if (how.isDelayed && takes_ == Takes::whatIsNotDelayed)
        return;
    const double read = decode(how, records_[next_ - 1][how.slot]);
    net::require(read >= least && read <= most);
    if (takes_ == Takes::nothing || read == value)
        return;
    hasChanged_ = hasChanged_ || encode(how, read) != encode(how, value);
    value = read;
}

} // namespace stirrup::net
