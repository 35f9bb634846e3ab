extends SceneTree
## What the checks share. Each reads res://plan.json, and writes a line of res://results.jsonl for each result.

var plan: Variant = JSON.parse_string(FileAccess.get_file_as_string("res://plan.json"))
var results: FileAccess = FileAccess.open("res://results.jsonl", FileAccess.WRITE)


func _initialize() -> void:
	await process_frame
	await run()
	results.close()
	quit()


func run() -> void:
	await process_frame


func report(result: Variant) -> void:
	results.store_line(JSON.stringify(result, "", false, true))


func frames(count: int) -> void:
	for frame: int in count:
		await physics_frame


func add(parent: Node, child: Node, at: Vector3 = Vector3.ZERO) -> Node:
	if child is Node3D:
		(child as Node3D).position = at
	parent.add_child(child)
	return child


func solid(parent: Node, shape: Shape3D, at: Vector3, body: PhysicsBody3D = StaticBody3D.new()) -> PhysicsBody3D:
	var holder: CollisionShape3D = CollisionShape3D.new()
	holder.shape = shape
	body.add_child(holder)
	return add(parent, body, at)


func box(size: Vector3) -> BoxShape3D:
	var shape: BoxShape3D = BoxShape3D.new()
	shape.size = size
	return shape


func press(code: Key, is_down: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	event.pressed = is_down
	Input.parse_input_event(event)
	Input.flush_buffered_events()
