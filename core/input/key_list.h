#pragma once

// Every key: Unreal's name (it has none for a gyro), and a short label. Keyboard, mouse and gamepad keys each stand
// together, and each stick's keys go in the order 2D, X, Y, Up, Down, Left, Right. Assets store the names, never the
// numbers.
// clang-format off
#define STIRRUP_KEYS(KEY) \
    KEY(None, "None") KEY(AnyKey, "Any Key") KEY(A, "A") KEY(B, "B") KEY(C, "C") KEY(D, "D") KEY(E, "E") KEY(F, "F") \
    KEY(G, "G") KEY(H, "H") KEY(I, "I") KEY(J, "J") KEY(K, "K") KEY(L, "L") KEY(M, "M") KEY(N, "N") KEY(O, "O") \
    KEY(P, "P") KEY(Q, "Q") KEY(R, "R") KEY(S, "S") KEY(T, "T") KEY(U, "U") KEY(V, "V") KEY(W, "W") KEY(X, "X") \
    KEY(Y, "Y") KEY(Z, "Z") KEY(Zero, "0") KEY(One, "1") KEY(Two, "2") KEY(Three, "3") KEY(Four, "4") KEY(Five, "5") \
    KEY(Six, "6") KEY(Seven, "7") KEY(Eight, "8") KEY(Nine, "9") KEY(F1, "F1") KEY(F2, "F2") KEY(F3, "F3") \
    KEY(F4, "F4") KEY(F5, "F5") KEY(F6, "F6") KEY(F7, "F7") KEY(F8, "F8") KEY(F9, "F9") KEY(F10, "F10") \
    KEY(F11, "F11") KEY(F12, "F12") KEY(NumPadZero, "Num 0") KEY(NumPadOne, "Num 1") KEY(NumPadTwo, "Num 2") \
    KEY(NumPadThree, "Num 3") KEY(NumPadFour, "Num 4") KEY(NumPadFive, "Num 5") KEY(NumPadSix, "Num 6") \
    KEY(NumPadSeven, "Num 7") KEY(NumPadEight, "Num 8") KEY(NumPadNine, "Num 9") KEY(Multiply, "Num *") \
    KEY(Add, "Num +") KEY(Subtract, "Num -") KEY(Decimal, "Num .") KEY(Divide, "Num /") KEY(NumLock, "Num Lock") \
    KEY(SpaceBar, "Space Bar") KEY(Enter, "Enter") KEY(Escape, "Escape") KEY(Tab, "Tab") KEY(BackSpace, "Backspace") \
    KEY(CapsLock, "Caps Lock") KEY(ScrollLock, "Scroll Lock") KEY(Pause, "Pause") KEY(LeftShift, "Left Shift") \
    KEY(RightShift, "Right Shift") KEY(LeftControl, "Left Ctrl") KEY(RightControl, "Right Ctrl") \
    KEY(LeftAlt, "Left Alt") KEY(RightAlt, "Right Alt") KEY(LeftCommand, "Left Cmd") KEY(RightCommand, "Right Cmd") \
    KEY(Up, "Up Arrow") KEY(Down, "Down Arrow") KEY(Left, "Left Arrow") KEY(Right, "Right Arrow") \
    KEY(Insert, "Insert") KEY(Delete, "Delete") KEY(Home, "Home") KEY(End, "End") KEY(PageUp, "Page Up") \
    KEY(PageDown, "Page Down") KEY(Tilde, "Tilde `") KEY(Hyphen, "Hyphen -") KEY(Equals, "Equals =") \
    KEY(LeftBracket, "Left Bracket [") KEY(RightBracket, "Right Bracket ]") KEY(Backslash, "Backslash \\") \
    KEY(Semicolon, "Semicolon ;") KEY(Apostrophe, "Apostrophe '") KEY(Comma, "Comma ,") KEY(Period, "Period .") \
    KEY(Slash, "Slash /") KEY(LeftMouseButton, "Left Mouse Button") KEY(RightMouseButton, "Right Mouse Button") \
    KEY(MiddleMouseButton, "Middle Mouse Button") KEY(ThumbMouseButton, "Thumb Mouse Button") \
    KEY(ThumbMouseButton2, "Thumb Mouse Button 2") KEY(MouseScrollUp, "Mouse Wheel Up") \
    KEY(MouseScrollDown, "Mouse Wheel Down") KEY(MouseWheelAxis, "Mouse Wheel Axis") KEY(Mouse2D, "Mouse XY") \
    KEY(MouseX, "Mouse X") KEY(MouseY, "Mouse Y") KEY(Gamepad_FaceButton_Bottom, "Face Bottom (A)") \
    KEY(Gamepad_FaceButton_Right, "Face Right (B)") KEY(Gamepad_FaceButton_Left, "Face Left (X)") \
    KEY(Gamepad_FaceButton_Top, "Face Top (Y)") KEY(Gamepad_DPad_Up, "D-pad Up") \
    KEY(Gamepad_DPad_Down, "D-pad Down") KEY(Gamepad_DPad_Left, "D-pad Left") KEY(Gamepad_DPad_Right, "D-pad Right") \
    KEY(Gamepad_Special_Left, "Back (View)") KEY(Gamepad_Special_Right, "Start (Menu)") \
    KEY(Gamepad_LeftShoulder, "Left Shoulder") KEY(Gamepad_LeftTrigger, "Left Trigger") \
    KEY(Gamepad_LeftTriggerAxis, "Left Trigger Axis") KEY(Gamepad_LeftThumbstick, "Left Stick Click") \
    KEY(Gamepad_Left2D, "Left Stick") KEY(Gamepad_LeftX, "Left Stick X") KEY(Gamepad_LeftY, "Left Stick Y") \
    KEY(Gamepad_LeftStick_Up, "Left Stick Up") KEY(Gamepad_LeftStick_Down, "Left Stick Down") \
    KEY(Gamepad_LeftStick_Left, "Left Stick Left") KEY(Gamepad_LeftStick_Right, "Left Stick Right") \
    KEY(Gamepad_RightShoulder, "Right Shoulder") KEY(Gamepad_RightTrigger, "Right Trigger") \
    KEY(Gamepad_RightTriggerAxis, "Right Trigger Axis") KEY(Gamepad_RightThumbstick, "Right Stick Click") \
    KEY(Gamepad_Right2D, "Right Stick") KEY(Gamepad_RightX, "Right Stick X") KEY(Gamepad_RightY, "Right Stick Y") \
    KEY(Gamepad_RightStick_Up, "Right Stick Up") KEY(Gamepad_RightStick_Down, "Right Stick Down") \
    KEY(Gamepad_RightStick_Left, "Right Stick Left") KEY(Gamepad_RightStick_Right, "Right Stick Right") \
    KEY(Gamepad_Gyro2D, "Gyro") KEY(Gamepad_GyroX, "Gyro X (Turn)") KEY(Gamepad_GyroY, "Gyro Y (Tilt)") \
    KEY(Gamepad_GyroRoll, "Gyro Roll")
// clang-format on
