// Through XInput 2, on a connection of our own, since Qt's does not pass raw events on.
#include "app/devices/raw_mouse.h"

#include <QGuiApplication>

#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <xcb/xinput.h>

namespace stirrup {
namespace {

template <class Reply>
auto owned(Reply* reply) {
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

/// Its first two axes. An event leaves out one that has not moved.
QPointF countsIn(const xcb_input_raw_motion_event_t& event) {
    const std::uint32_t axes = event.valuators_len > 0 ? *xcb_input_raw_button_press_valuator_mask(&event) : 0;
    const xcb_input_fp3232_t* values = xcb_input_raw_button_press_axisvalues_raw(&event);
    std::array<double, 2> counts{};
    for (size_t axis = 0; axis < counts.size(); ++axis) {
        if ((axes >> axis & 1) != 0) {
            counts[axis] = values->integral + std::ldexp(values->frac, -32);
            ++values;
        }
    }
    return {counts[0], counts[1]};
}

} // namespace

class RawMouse::Reader {
public:
    Reader() {
        if (xcb_connection_has_error(server_.get()) != 0 ||
            xcb_get_extension_data(server_.get(), &xcb_input_id)->present == 0)
            return;
        // From 2.1 on, raw events come even while Qt has grabbed the mouse.
        const auto version = owned(
            xcb_input_xi_query_version_reply(server_.get(), xcb_input_xi_query_version(server_.get(), 2, 1), nullptr));
        if (!version || std::pair(version->major_version, version->minor_version) < std::pair<uint16_t, uint16_t>(2, 1))
            return;
        root_ = xcb_setup_roots_iterator(xcb_get_setup(server_.get())).data->root;
        const struct {
            xcb_input_event_mask_t head{XCB_INPUT_DEVICE_ALL_MASTER, 1};
            std::uint32_t events = XCB_INPUT_XI_EVENT_MASK_RAW_MOTION;
        } wanted;
        hasCounts_ = !owned(xcb_request_check(
            server_.get(), xcb_input_xi_select_events_checked(server_.get(), root_, 1, &wanted.head)));
    }

    std::optional<QPointF> take() {
        if (root_ == XCB_NONE)
            return std::nullopt;
        // The answer comes after every event that was before it.
        const auto pointer =
            owned(xcb_query_pointer_reply(server_.get(), xcb_query_pointer(server_.get(), root_), nullptr));
        QPointF sum;
        while (const auto event = owned(xcb_poll_for_event(server_.get()))) {
            const auto& motion = reinterpret_cast<const xcb_input_raw_motion_event_t&>(*event);
            if (event->response_type != XCB_GE_GENERIC || motion.event_type != XCB_INPUT_RAW_MOTION)
                continue;
            const QPointF counts = countsIn(motion);
            // VNC servers give places through a device that says that it gives moves.
            const bool isPlace = pointer && counts == QPointF(pointer->root_x, pointer->root_y);
            hasCounts_ = !isPlace && givesMoves(motion.sourceid);
            if (hasCounts_)
                sum += counts;
        }
        return hasCounts_ ? std::optional(sum) : std::nullopt;
    }

private:
    bool givesMoves(xcb_input_device_id_t device) {
        const auto [known, isNew] = givesMoves_.try_emplace(device, false);
        if (!isNew)
            return known->second;
        const auto reply = owned(
            xcb_input_xi_query_device_reply(server_.get(), xcb_input_xi_query_device(server_.get(), device), nullptr));
        if (!reply || reply->num_infos == 0)
            return false;
        const xcb_input_xi_device_info_t* info = xcb_input_xi_query_device_infos_iterator(reply.get()).data;
        for (auto part = xcb_input_xi_device_info_classes_iterator(info); part.rem > 0;
             xcb_input_device_class_next(&part)) {
            const auto* axis = reinterpret_cast<const xcb_input_valuator_class_t*>(part.data);
            if (part.data->type == XCB_INPUT_DEVICE_CLASS_TYPE_VALUATOR && axis->number == 0)
                known->second = axis->mode == XCB_INPUT_VALUATOR_MODE_RELATIVE;
        }
        return known->second;
    }

    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> server_{xcb_connect(nullptr, nullptr), xcb_disconnect};
    xcb_window_t root_ = XCB_NONE;
    std::map<xcb_input_device_id_t, bool> givesMoves_;
    bool hasCounts_ = false; ///< By the device that moved last.
};

RawMouse::RawMouse(const QWidget&) {
    if (QGuiApplication::platformName() == "xcb")
        reader_ = std::make_unique<Reader>();
}

RawMouse::~RawMouse() = default;

std::optional<QPointF> RawMouse::take() {
    return reader_ ? reader_->take() : std::nullopt;
}

} // namespace stirrup
