extends "check.gd"
## 200 characters of each kind run about on one level. It reports the time of a physics frame, in ms, and their speed.

const COUNT: int = 200
const FRAMES: int = 300


func run() -> void:
	for kind: String in ["none", "stirrup", "godot"]:
		var scene: Node3D = _level()
		var bodies: Array[Node3D] = []
		var capsule: CapsuleShape3D = CapsuleShape3D.new()
		capsule.radius = 0.34
		capsule.height = 1.76
		for index: int in 0 if kind == "none" else COUNT:
			var feet: Vector3 = Vector3(index % 20 * 5.0 - 47.0, 1.0, floorf(index / 20.0) * 10.0 - 47.0)
			bodies.append(add(scene, StirrupCharacter3D.new(), feet) if kind == "stirrup"
					else solid(scene, capsule, feet + Vector3.UP * 0.9, CharacterBody3D.new()))
		root.add_child(scene)
		await _play(bodies, 60)
		var start: int = Time.get_ticks_usec()
		await _play(bodies, FRAMES)
		var time: float = (Time.get_ticks_usec() - start) / 1000.0 / FRAMES
		var speed: float = 0.0
		for body: Node3D in bodies:
			var velocity: Vector3 = body.get("velocity")
			speed += Vector2(velocity.x, velocity.z).length() / COUNT
		report({"kind": kind, "time": time, "speed": speed})
		scene.free()


func _level() -> Node3D:
	var scene: Node3D = Node3D.new()
	seed(1)
	solid(scene, box(Vector3(200.0, 2.0, 200.0)), Vector3.DOWN)
	for index: int in 150:
		var block: PhysicsBody3D = solid(scene, box(Vector3(3.0, 0.6, 3.0)), Vector3(randf_range(-50.0, 50.0), 0.0, randf_range(-50.0, 50.0)))
		block.rotation = Vector3(randf_range(0.0, 0.25), randf() * TAU, 0.0)
	return scene


func _play(bodies: Array[Node3D], count: int) -> void:
	for frame: int in count:
		await physics_frame
		for index: int in bodies.size():
			var way: Vector3 = Vector3.FORWARD.rotated(Vector3.UP, index + frame * 0.02)
			var body: CharacterBody3D = bodies[index] as CharacterBody3D
			if body == null:
				(bodies[index] as StirrupCharacter3D).move_direction = way
				continue
			body.velocity = way * 6.0 + Vector3.UP * (body.velocity.y - 9.8 / 60.0)
			body.move_and_slide()
