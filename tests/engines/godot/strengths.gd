extends "check.gd"
## Presses random keys of the project's own input map, and reports the engine's strengths beside the import's.


func run() -> void:
	var input: StirrupInput = add(root, StirrupInput.new())
	var events: Array[InputEvent] = []
	for action: String in plan:
		events.append_array(InputMap.action_get_events(action).filter(_is_imported))
	var shift: InputEventKey = InputEventKey.new()
	shift.keycode = KEY_SHIFT
	events.append_array([shift, shift, shift])
	seed(5)
	await frames(2)
	for step: int in 1500:
		var event: InputEvent = _like(events.pick_random())
		await _send(event, input)


func _send(event: InputEvent, input: StirrupInput) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	await frames(3)
	var pairs: Dictionary = {}
	for action: String in plan:
		pairs[action] = [Input.get_action_strength(action), input.get_strength(action)]
	report({"event": event.as_text().uri_encode(), "pairs": pairs})


## The import says that it leaves out the keys of Godot 3 and a pad's extra buttons.
func _is_imported(event: InputEvent) -> bool:
	if event is InputEventKey:
		var code: int = maxi((event as InputEventKey).keycode, (event as InputEventKey).physical_keycode)
		return code > 0 and code < 1 << 24
	return event is not InputEventJoypadButton or (event as InputEventJoypadButton).button_index <= JOY_BUTTON_DPAD_RIGHT


## As a device would send it.
func _like(mapped: InputEvent) -> InputEvent:
	var event: InputEvent = mapped.duplicate()
	event.device = maxi(mapped.device, 0)
	if event is InputEventJoypadMotion:
		var motion: InputEventJoypadMotion = event
		motion.axis_value = randf_range(0.0 if motion.axis >= JOY_AXIS_TRIGGER_LEFT else -1.0, 1.0)
		return motion
	if event is InputEventKey:
		var key: InputEventKey = event
		key.keycode = maxi(key.keycode, key.physical_keycode) as Key
		key.physical_keycode = key.keycode
		key.device = 0
		key.shift_pressed = Input.is_key_pressed(KEY_SHIFT) and key.keycode != KEY_SHIFT
		key.pressed = not Input.is_key_pressed(key.keycode)
		return key
	event.set("pressed", randf() < 0.4)
	return event
