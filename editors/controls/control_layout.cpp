#include "editors/controls/control_layout.h"

#include "editors/widgets/text.h"

#include <QStringList>
#include <QTransform>
#include <algorithm>

namespace stirrup {

namespace {

constexpr double margin = 10;
constexpr double capWidth = 58;
constexpr double middle = controlMapSize.width() / 2.0;

std::vector<Key> keysFrom(Key first, int count) {
    std::vector<Key> keys(count);
    std::ranges::generate(keys, [first, index = 0]() mutable { return keyAfter(first, index++); });
    return keys;
}

void addPad(std::vector<Control>& controls) {
    using enum Key;
    int row = 0;
    const auto add = [&](const char* name, std::vector<Key> keys, QPointF center, QSizeF size, const char* glyph = "") {
        const bool isLeft = row < 9;
        const QRectF label(isLeft ? margin : middle + 230, 28 + (isLeft ? row : row - 9) * 28, middle - 230 - margin,
                           27);
        controls.push_back({name, std::move(keys),
                            QRectF(center + QPointF(middle - size.width() / 2, -size.height() / 2), size), label,
                            glyph});
        ++row;
    };
    const QSizeF button(28, 28);
    const QSizeF arm(20, 20);
    add("Left Trigger", keysFrom(Gamepad_LeftTrigger, 2), {-112, 44}, {52, 22}, "LT");
    add("Left Shoulder", {Gamepad_LeftShoulder}, {-112, 72}, {74, 18}, "LB");
    add("Back", {Gamepad_Special_Left}, {-30, 104}, {24, 14});
    add("Left Stick", keysFrom(Gamepad_Left2D, 7), {-112, 138}, {58, 58});
    add("Left Stick Click", {Gamepad_LeftThumbstick}, {-112, 138}, {26, 26}, "L");
    add("D-pad Up", {Gamepad_DPad_Up}, {-58, 188}, arm);
    add("D-pad Left", {Gamepad_DPad_Left}, {-79, 209}, arm);
    add("D-pad Down", {Gamepad_DPad_Down}, {-58, 230}, arm);
    add("D-pad Right", {Gamepad_DPad_Right}, {-37, 209}, arm);
    add("Right Trigger", keysFrom(Gamepad_RightTrigger, 2), {112, 44}, {52, 22}, "RT");
    add("Right Shoulder", {Gamepad_RightShoulder}, {112, 72}, {74, 18}, "RB");
    add("Start", {Gamepad_Special_Right}, {30, 104}, {24, 14});
    add("Y", {Gamepad_FaceButton_Top}, {112, 120}, button, "Y");
    add("B", {Gamepad_FaceButton_Right}, {139, 147}, button, "B");
    add("A", {Gamepad_FaceButton_Bottom}, {112, 174}, button, "A");
    add("X", {Gamepad_FaceButton_Left}, {85, 147}, button, "X");
    add("Right Stick", keysFrom(Gamepad_Right2D, 7), {52, 212}, {58, 58});
    add("Right Stick Click", {Gamepad_RightThumbstick}, {52, 212}, {26, 26}, "R");
    add("Gyro", keysFrom(Gamepad_Gyro2D, 4), {0, 178}, {26, 18}, "↻");
}

/// Each cap is a key's name, and after a colon its width. A dot is a gap.
constexpr std::array keyboardRows{
    "Escape .:0.5 F1 F2 F3 F4 .:0.25 F5 F6 F7 F8 .:0.25 F9 F10 F11 F12",
    "Tilde One Two Three Four Five Six Seven Eight Nine Zero Hyphen Equals BackSpace:2 .:0.4 Insert Home PageUp",
    "Tab:1.5 Q W E R T Y U I O P LeftBracket RightBracket Backslash:1.5 .:0.4 Delete End PageDown",
    "CapsLock:1.75 A S D F G H J K L Semicolon Apostrophe Enter:2.25",
    "LeftShift:2.25 Z X C V B N M Comma Period Slash RightShift:2.75 .:1.4 Up",
    "LeftControl:1.5 LeftCommand:1.25 LeftAlt:1.5 SpaceBar:6.5 RightAlt:1.5 RightCommand:1.25 RightControl:1.5 .:0.4 "
    "Left Down Right"};

/// "Comma ," as ",".
QString capName(Key key) {
    const QString label = qs(labelOf(key));
    return key >= Key::Tilde && key <= Key::Slash ? label.right(1)
                                                  : QString(label).remove(" Arrow").replace("Page Down", "Page Dn");
}

} // namespace

std::vector<Control> layOutControls(const std::vector<Key>& others) {
    using enum Key;
    std::vector<Control> controls;
    addPad(controls);
    double top = 316;
    for (const char* row : keyboardRows) {
        const double height = row == keyboardRows[0] ? 36 : 50;
        double left = margin;
        for (const QString& cap : QString(row).split(' ')) {
            const double width = capWidth * (cap.contains(':') ? cap.section(':', 1).toDouble() : 1);
            if (const auto key = findKey(cap.section(':', 0, 0).toStdString()))
                controls.push_back({capName(*key), {*key}, QRectF(left, top, width - 3, height - 3)});
            left += width;
        }
        top += height;
    }

    std::vector<Control> rest{{"Mouse", keysFrom(Mouse2D, 3)},
                              {"Left Button", {LeftMouseButton}},
                              {"Middle Button", {MiddleMouseButton}},
                              {"Right Button", {RightMouseButton}},
                              {"Wheel", keysFrom(MouseScrollUp, 3)}};
    const auto has = [](const std::vector<Control>& some, Key key) {
        return std::ranges::any_of(some,
                                   [&](const Control& control) { return std::ranges::count(control.keys, key) > 0; });
    };
    for (const Key key : others)
        if (!has(controls, key) && !has(rest, key))
            rest.push_back({qs(labelOf(key)), {key}});
    const double width =
        std::min(2 * capWidth, (controlMapSize.width() - 2 * margin) / static_cast<double>(rest.size()));
    for (size_t index = 0; index < rest.size(); ++index) {
        rest[index].shape = QRectF(margin + static_cast<double>(index) * width, top + 8, width - 3, 47);
        controls.push_back(rest[index]);
    }
    return controls;
}

QPainterPath padOutline() {
    QPainterPath half({0, 86});
    half.lineTo(120, 86);
    half.cubicTo(165, 86, 178, 120, 188, 170);
    half.cubicTo(200, 230, 210, 296, 168, 298);
    half.cubicTo(135, 300, 120, 258, 90, 256);
    half.lineTo(0, 256);
    half.connectPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    return half.translated(middle, 0);
}

} // namespace stirrup
