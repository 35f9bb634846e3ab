class_name StirrupKeys
extends RefCounted
## Stirrup's names for Godot's keys, buttons and axes.

const DIGITS: PackedStringArray = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"]
const SIDED: Dictionary[Key, String] = {KEY_SHIFT: "Shift", KEY_CTRL: "Control", KEY_ALT: "Alt", KEY_META: "Command"}
const OTHERS: Dictionary[Key, String] = {
	KEY_SPACE: "SpaceBar", KEY_ENTER: "Enter", KEY_KP_ENTER: "Enter", KEY_ESCAPE: "Escape", KEY_TAB: "Tab",
	KEY_BACKSPACE: "BackSpace", KEY_CAPSLOCK: "CapsLock", KEY_SCROLLLOCK: "ScrollLock", KEY_NUMLOCK: "NumLock",
	KEY_PAUSE: "Pause", KEY_UP: "Up", KEY_DOWN: "Down", KEY_LEFT: "Left", KEY_RIGHT: "Right", KEY_INSERT: "Insert",
	KEY_DELETE: "Delete", KEY_HOME: "Home", KEY_END: "End", KEY_PAGEUP: "PageUp", KEY_PAGEDOWN: "PageDown",
	KEY_QUOTELEFT: "Tilde", KEY_MINUS: "Hyphen", KEY_EQUAL: "Equals", KEY_BRACKETLEFT: "LeftBracket",
	KEY_BRACKETRIGHT: "RightBracket", KEY_BACKSLASH: "Backslash", KEY_SEMICOLON: "Semicolon",
	KEY_APOSTROPHE: "Apostrophe", KEY_COMMA: "Comma", KEY_PERIOD: "Period", KEY_SLASH: "Slash",
	KEY_KP_MULTIPLY: "Multiply", KEY_KP_ADD: "Add", KEY_KP_SUBTRACT: "Subtract", KEY_KP_PERIOD: "Decimal",
	KEY_KP_DIVIDE: "Divide",
}
const MOUSE_BUTTONS: Dictionary[MouseButton, String] = {
	MOUSE_BUTTON_LEFT: "LeftMouseButton", MOUSE_BUTTON_RIGHT: "RightMouseButton",
	MOUSE_BUTTON_MIDDLE: "MiddleMouseButton", MOUSE_BUTTON_XBUTTON1: "ThumbMouseButton",
	MOUSE_BUTTON_XBUTTON2: "ThumbMouseButton2",
}
const PAD_BUTTONS: Dictionary[JoyButton, String] = {
	JOY_BUTTON_A: "Gamepad_FaceButton_Bottom", JOY_BUTTON_B: "Gamepad_FaceButton_Right",
	JOY_BUTTON_X: "Gamepad_FaceButton_Left", JOY_BUTTON_Y: "Gamepad_FaceButton_Top",
	JOY_BUTTON_BACK: "Gamepad_Special_Left", JOY_BUTTON_START: "Gamepad_Special_Right",
	JOY_BUTTON_LEFT_STICK: "Gamepad_LeftThumbstick", JOY_BUTTON_RIGHT_STICK: "Gamepad_RightThumbstick",
	JOY_BUTTON_LEFT_SHOULDER: "Gamepad_LeftShoulder", JOY_BUTTON_RIGHT_SHOULDER: "Gamepad_RightShoulder",
	JOY_BUTTON_DPAD_UP: "Gamepad_DPad_Up", JOY_BUTTON_DPAD_DOWN: "Gamepad_DPad_Down",
	JOY_BUTTON_DPAD_LEFT: "Gamepad_DPad_Left", JOY_BUTTON_DPAD_RIGHT: "Gamepad_DPad_Right",
}
const PAD_AXES: Dictionary[JoyAxis, String] = {
	JOY_AXIS_LEFT_X: "Gamepad_LeftX", JOY_AXIS_LEFT_Y: "Gamepad_LeftY", JOY_AXIS_RIGHT_X: "Gamepad_RightX",
	JOY_AXIS_RIGHT_Y: "Gamepad_RightY", JOY_AXIS_TRIGGER_LEFT: "Gamepad_LeftTriggerAxis",
	JOY_AXIS_TRIGGER_RIGHT: "Gamepad_RightTriggerAxis",
}
## From here on a trigger is also a pressed button, as in the studio.
const TRIGGER_PRESS: float = 30.0 / 255.0


## The values that an event gives to Stirrup's keys, by their names.
static func values_of(event: InputEvent) -> Dictionary[String, float]:
	var values: Dictionary[String, float] = {}
	var pressed: float = 1.0 if event.is_pressed() else 0.0
	if event is InputEventKey:
		values[_name_of_key(event as InputEventKey)] = pressed
	elif event is InputEventMouseButton:
		var button: MouseButton = (event as InputEventMouseButton).button_index
		if button == MOUSE_BUTTON_WHEEL_UP or button == MOUSE_BUTTON_WHEEL_DOWN:
			values["MouseWheelAxis"] = pressed if button == MOUSE_BUTTON_WHEEL_UP else -pressed
		values[MOUSE_BUTTONS.get(button, "")] = pressed
	elif event is InputEventMouseMotion:
		values["MouseX"] = (event as InputEventMouseMotion).screen_relative.x
		values["MouseY"] = -(event as InputEventMouseMotion).screen_relative.y
	elif event is InputEventJoypadButton:
		values[PAD_BUTTONS.get((event as InputEventJoypadButton).button_index, "")] = pressed
	elif event is InputEventJoypadMotion:
		var motion: InputEventJoypadMotion = event
		var axis: String = PAD_AXES.get(motion.axis, "")
		values[axis] = -motion.axis_value if motion.axis == JOY_AXIS_LEFT_Y else motion.axis_value
		if axis.ends_with("TriggerAxis"):
			values[axis.trim_suffix("Axis")] = 1.0 if motion.axis_value > TRIGGER_PRESS else 0.0
	values.erase("")
	return values


## The same key, button or axis, with its present state.
static func as_it_is_now(event: InputEvent) -> InputEvent:
	var now: InputEvent = event.duplicate()
	if event is InputEventKey:
		now.set("pressed", Input.is_physical_key_pressed((event as InputEventKey).physical_keycode))
	elif event is InputEventMouseButton:
		now.set("pressed", Input.is_mouse_button_pressed((event as InputEventMouseButton).button_index))
	elif event is InputEventJoypadButton:
		now.set("pressed", Input.is_joy_button_pressed(event.device, (event as InputEventJoypadButton).button_index))
	elif event is InputEventJoypadMotion:
		now.set("axis_value", Input.get_joy_axis(event.device, (event as InputEventJoypadMotion).axis))
	return now


static func _name_of_key(event: InputEventKey) -> String:
	var key: Key = event.physical_keycode if event.physical_keycode != KEY_NONE else event.keycode
	if key >= KEY_A and key <= KEY_Z:
		return char(key)
	if key >= KEY_0 and key <= KEY_9:
		return DIGITS[key - KEY_0]
	if key >= KEY_KP_0 and key <= KEY_KP_9:
		return "NumPad" + DIGITS[key - KEY_KP_0]
	if key >= KEY_F1 and key <= KEY_F12:
		return "F%d" % (key - KEY_F1 + 1)
	if SIDED.has(key):
		return ("Right" if event.location == KEY_LOCATION_RIGHT else "Left") + SIDED[key]
	return OTHERS.get(key, "")
