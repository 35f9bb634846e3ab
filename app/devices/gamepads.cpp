#include "app/devices/gamepads.h"
#include "app/devices/gyro.h"
#include "app/devices/sdl_lock.h"

#include <QStringList>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <future>
#include <map>

namespace stirrup {
namespace {

/// XInput's threshold, at which Unreal counts a trigger as a pressed button.
constexpr double triggerPress = 30.0 / 255;

/// In the order of SDL_GameControllerButton.
constexpr std::array buttonKeys{
    Key::Gamepad_FaceButton_Bottom, Key::Gamepad_FaceButton_Right, Key::Gamepad_FaceButton_Left,
    Key::Gamepad_FaceButton_Top,    Key::Gamepad_Special_Left,     Key::None,
    Key::Gamepad_Special_Right,     Key::Gamepad_LeftThumbstick,   Key::Gamepad_RightThumbstick,
    Key::Gamepad_LeftShoulder,      Key::Gamepad_RightShoulder,    Key::Gamepad_DPad_Up,
    Key::Gamepad_DPad_Down,         Key::Gamepad_DPad_Left,        Key::Gamepad_DPad_Right};

/// In the order of SDL_GameControllerAxis.
constexpr std::array axisKeys{Key::Gamepad_LeftX,  Key::Gamepad_LeftY,           Key::Gamepad_RightX,
                              Key::Gamepad_RightY, Key::Gamepad_LeftTriggerAxis, Key::Gamepad_RightTriggerAxis};

/// The pads that are plugged in. Unplugging one releases its keys.
class OpenPads {
public:
    explicit OpenPads(KeyQueue& queue) : queue_(queue) {}

    bool isEmpty() const { return pads_.empty(); }

    std::map<int, QString> names() const {
        std::map<int, QString> all;
        for (const auto& [id, pad] : pads_)
            all[pad.number] = QString::fromUtf8(SDL_GameControllerName(pad.handle));
        return all;
    }

    void rumble(std::span<std::atomic<std::uint64_t>> requests) const {
        for (const auto& [id, pad] : pads_)
            if (const std::uint64_t request = pad.number < std::ssize(requests) ? requests[pad.number].exchange(0) : 0;
                request != 0)
                SDL_GameControllerRumble(pad.handle, static_cast<Uint16>(request >> 48),
                                         static_cast<Uint16>(request >> 32), static_cast<Uint32>(request));
    }

    /// Returns whether a pad came or went.
    bool handle(const SDL_Event& event) {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: open(event.cdevice.which); return true;
        case SDL_CONTROLLERDEVICEREMOVED: close(event.cdevice.which); return true;
        case SDL_CONTROLLERAXISMOTION: moveAxis(event.caxis.which, event.caxis.axis, event.caxis.value); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button < buttonKeys.size())
                set(event.cbutton.which, buttonKeys[event.cbutton.button], event.cbutton.state == SDL_PRESSED ? 1 : 0);
            break;
        case SDL_CONTROLLERSENSORUPDATE: turn(event.csensor); break;
        default: break;
        }
        return false;
    }

private:
    struct Pad {
        SDL_GameController* handle = nullptr;
        int number = 0;
        std::array<double, keyCount> values{};
        Gyro gyro;
    };

    void open(int deviceIndex) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
        SDL_GameController* handle = pads_.contains(id) ? nullptr : SDL_GameControllerOpen(deviceIndex);
        if (!handle)
            return;
        if (SDL_GameControllerHasSensor(handle, SDL_SENSOR_GYRO))
            SDL_GameControllerSetSensorEnabled(handle, SDL_SENSOR_GYRO, SDL_TRUE);
        pads_.emplace(id, Pad{handle, numberFor(handle)});
    }

    /// SDL gives a pad a new id each time. Of two that cannot be told apart, the one that comes is the one that went.
    int numberFor(SDL_GameController* handle) {
        std::array<char, 33> model{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(handle)), model.data(),
                                  model.size());
        const char* serial = SDL_GameControllerGetSerial(handle);
        const std::string identity = std::string(model.data()) + (serial ? serial : "");
        for (int number = 0; number < std::ssize(identities_); ++number)
            if (identities_[number] == identity &&
                std::ranges::none_of(pads_, [&](const auto& open) { return open.second.number == number; }))
                return number;
        identities_.push_back(identity);
        return static_cast<int>(identities_.size()) - 1;
    }

    void close(SDL_JoystickID id) {
        if (!pads_.contains(id))
            return;
        for (int key = 0; key < keyCount; ++key)
            set(id, static_cast<Key>(key), 0);
        SDL_GameControllerClose(pads_[id].handle);
        pads_.erase(id);
    }

    void moveAxis(SDL_JoystickID id, size_t axis, int position) {
        if (axis >= axisKeys.size())
            return;
        const Key key = axisKeys[axis];
        const double value = position / (position < 0 ? 32768.0 : 32767.0);
        // SDL's Y points down. So does the right stick's in Unreal, but not the left's.
        set(id, key, key == Key::Gamepad_LeftY ? -value : value);
        if (key == Key::Gamepad_LeftTriggerAxis || key == Key::Gamepad_RightTriggerAxis)
            set(id, keyAfter(key, -1), value > triggerPress ? 1 : 0);
    }

    /// Each reading counts, also one that is like the last, since a tick takes their mean.
    void turn(const SDL_ControllerSensorEvent& event) {
        const auto found = pads_.find(event.which);
        if (found == pads_.end() || event.sensor != SDL_SENSOR_GYRO)
            return;
        Pad& pad = found->second;
        const Vec3 rate = pad.gyro.rateFrom({event.data[0], event.data[1], event.data[2]}, event.timestamp / 1000.0);
        for (int axis = 0; axis < 3; ++axis) {
            const Key key = keyAfter(Key::Gamepad_GyroX, axis);
            if (std::exchange(pad.values[indexOf(key)], rate[axis]) != 0 || rate[axis] != 0)
                queue_.push({Clock::now(), key, rate[axis], pad.number});
        }
    }

    void set(SDL_JoystickID id, Key key, double value) {
        const auto found = pads_.find(id);
        if (found == pads_.end() || std::exchange(found->second.values[indexOf(key)], value) == value)
            return;
        queue_.push({Clock::now(), key, value, found->second.number});
    }

    KeyQueue& queue_;
    std::map<SDL_JoystickID, Pad> pads_;
    std::vector<std::string> identities_; ///< By number.
};

} // namespace

Gamepads::Gamepads(KeyQueue& queue) {
    std::promise<QString> started;
    std::future<QString> failure = started.get_future();
    thread_ = std::thread([this, &queue, started = std::move(started)]() mutable {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // By position, also on Nintendo's pads.
        // This thread has no message loop, without which Windows tells nothing of an Xbox pad. SDL's own thread has.
        SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
        // Over Bluetooth, PlayStation pads send their gyro and take rumble only when asked.
        SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
        // It is never unloaded, since under Wine 8 a thread of its own would still be running in it.
        if (std::string_view(SDL_GetPlatform()) == "Windows")
            SDL_LoadObject("XInput1_4.dll");
        const bool isReady = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        started.set_value(isReady ? QString() : tr("Gamepads are unavailable: %1").arg(SDL_GetError()));
        if (!isReady)
            return;
        run(queue);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    });
    const QString problem = failure.get();
    status_ = problem.isEmpty() ? tr("No gamepad: plug one in at any time") : problem;
}

Gamepads::~Gamepads() {
    isStopping_ = true;
    thread_.join();
}

void Gamepads::rumble(int pad, double low, double high, double seconds) {
    const auto motor = [](double strength) { return static_cast<std::uint64_t>(strength * 0xffff); };
    if ((low > 0 || high > 0) && pad < std::ssize(rumbles_))
        rumbles_[pad] = motor(low) << 48 | motor(high) << 32 | static_cast<std::uint64_t>(seconds * 1000);
}

void Gamepads::run(KeyQueue& queue) {
    using namespace std::chrono_literals;
    OpenPads pads(queue);
    while (!isStopping_) {
        std::unique_lock lock(sdlLock);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (!pads.handle(event))
                continue;
            QMetaObject::invokeMethod(this, [this, names = pads.names()] {
                names_ = names;
                QStringList all;
                for (const auto& [number, name] : names)
                    all << name;
                status_ = hasPad() ? all.join(", ") : tr("No gamepad: plug one in at any time");
                emit statusChanged();
            });
        }
        pads.rumble(rumbles_);
        lock.unlock();
        std::this_thread::sleep_for(pads.isEmpty() ? 100ms : 6ms);
    }
}

} // namespace stirrup
