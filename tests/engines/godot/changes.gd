extends "check.gd"
## Nodes come and go while the world runs.

var _scene: Node3D
var _hero: StirrupCharacter3D
var _seen: Dictionary = {}


func run() -> void:
	for part: Callable in [_late_floor, _rollback, _objects, _platform, _pause, _hit_stop]:
		_scene = Node3D.new()
		_hero = add(_scene, StirrupCharacter3D.new(), Vector3(50.0, 3.0, 0.0))
		root.add_child(_scene)
		await part.call()
		_scene.free()
	report(_seen)


func _late_floor() -> void:
	await frames(2)
	var csg: CSGBox3D = add(_scene, CSGBox3D.new(), Vector3(50.0, 1.0, 0.0))
	csg.use_collision = true
	await frames(90)
	_seen.on_csg = snappedf(_hero.position.y, 0.1)
	_hero.teleport(Vector3.ZERO)
	await _hero.respawned
	_seen.respawn = roundf(_hero.position.x)
	await frames(1)


func _rollback() -> void:
	var guard: StirrupCharacter3D = add(_scene, StirrupCharacter3D.new(), Vector3(50.0, 0.0, -3.0))
	await frames(60)
	var saved: PackedByteArray = _hero.world.save()
	var early: StirrupCharacter3D = add(_scene, StirrupCharacter3D.new(), Vector3(10.0, 0.0, 0.0))
	await frames(2)
	guard.free()
	_hero.world.restore(saved)
	var late: StirrupCharacter3D = add(_scene, StirrupCharacter3D.new(), Vector3(20.0, 0.0, 0.0))
	_hero.move_direction = Vector3.FORWARD
	await frames(90)
	_seen.rollback = [roundf(early.position.x), roundf(late.position.x), _hero.position.z < -5.0 and absf(_hero.position.x - 50.0) < 0.01]


func _objects() -> void:
	var misspelt: StirrupObject3D = StirrupObject3D.new()
	misspelt.fields = {"helth": 5}
	_scene.add_child(misspelt)
	var dummy: StirrupObject3D = add(_scene, StirrupObject3D.new())
	await frames(2)
	dummy.deal_damage(30.0, Vector3.ZERO)
	add(_scene, StirrupObject3D.new(), Vector3(9.0, 0.0, 0.0))
	await frames(2)
	var hurt: float = dummy.health
	_scene.remove_child(dummy)
	_scene.add_child(dummy)
	await frames(2)
	_seen.objects = [hurt, dummy.health, misspelt.is_playing()]


func _platform() -> void:
	var lift: AnimatableBody3D = AnimatableBody3D.new()
	lift.sync_to_physics = false
	lift.rotation.x = PI / 2.0
	solid(_scene, box(Vector3(4.0, 4.0, 0.2)), Vector3(50.0, 1.0, 0.0), lift)
	await frames(90)
	for step: int in 20:
		lift.position.x += 0.1
		solid(_scene, box(Vector3.ONE), Vector3(step, 0.0, 30.0))
		await frames(1)
	await frames(2)
	_seen.platform = [snappedf(_hero.position.x, 0.05), snappedf(_hero.position.y, 0.1)]


func _pause() -> void:
	var input: StirrupInput = add(_hero, StirrupInput.new())
	await frames(2)
	press(KEY_W, true)
	press(KEY_D, true)
	await frames(2)
	paused = true
	press(KEY_D, false)
	await frames(2)
	paused = false
	await frames(3)
	_seen.pause = [input.get_vector("IA_Move").x, input.get_vector("IA_Move").y]
	press(KEY_W, false)


func _hit_stop() -> void:
	var library: AnimationLibrary = AnimationLibrary.new()
	library.add_animation("Haymaker", Animation.new())
	_hero.animation_player = add(_hero, AnimationPlayer.new())
	_hero.animation_player.add_animation_library("", library)
	add(_scene, StirrupObject3D.new(), Vector3(50.0, 0.0, -1.2))
	await frames(90)
	_hero.give("playMontage", "AM_Fists", "Full")
	await frames(2)
	var steps: Array[float] = []
	for step: int in 30:
		var before: float = _hero.animation_player.current_animation_position
		await frames(1)
		steps.append(_hero.animation_player.current_animation_position - before)
	_seen.hit_stop = [steps.min() >= 0.0, steps.count(0.0) > 4]
