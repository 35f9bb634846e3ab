extends "check.gd"
## Uses the nodes as a game would, on the duel's export.


func run() -> void:
	await _shapes()
	await _fight()
	await _reloading()
	var table: StirrupTable = add(root, StirrupTable.new())
	table.table = "DT_Charged"
	report(table.look_up(plan.conditions))


## A character is dropped onto each kind of solid, whose top is 2 m high.
func _shapes() -> void:
	var scene: Node3D = add(root, Node3D.new())
	var sphere: SphereShape3D = SphereShape3D.new()
	sphere.radius = 2.0
	var capsule: CapsuleShape3D = CapsuleShape3D.new()
	capsule.height = 4.0
	capsule.radius = 1.5
	var cylinder: CylinderShape3D = CylinderShape3D.new()
	cylinder.height = 4.0
	var terrain: HeightMapShape3D = HeightMapShape3D.new()
	terrain.map_data = [2.0, 2.0, 2.0, 2.0]
	var mesh: BoxMesh = BoxMesh.new()
	mesh.size = Vector3.ONE * 4.0
	var shapes: Array[Shape3D] = [box(mesh.size), sphere, capsule, cylinder, terrain, mesh.create_trimesh_shape(), mesh.create_convex_shape()]
	for index: int in shapes.size():
		solid(scene, shapes[index], Vector3(10.0 * index, 0.0, 0.0))
	var csg: CSGBox3D = add(scene, CSGBox3D.new(), Vector3(70.0, 0.0, 0.0))
	csg.size = mesh.size
	csg.use_collision = true
	var grid: GridMap = add(scene, GridMap.new(), Vector3(79.0, -1.0, -1.0))
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [shapes[0], Transform3D.IDENTITY])
	grid.set_cell_item(Vector3i.ZERO, 0)
	var lift: AnimatableBody3D = solid(scene, shapes[0], Vector3(90.0, -1.0, 0.0), AnimatableBody3D.new())
	var plane: WorldBoundaryShape3D = WorldBoundaryShape3D.new()
	solid(scene, plane, Vector3(0.0, -3.0, 0.0))
	var characters: Array[StirrupCharacter3D] = []
	for index: int in 11:
		characters.append(add(scene, StirrupCharacter3D.new(), Vector3(10.0 * index, 2.6, 0.0)))
	await frames(60)
	for step: int in 50:
		lift.position.y += 0.02
		await frames(1)
	await frames(3)
	report(characters.map(func(one: StirrupCharacter3D) -> Array: return [snappedf(one.position.y, 0.1), one.mode]))
	scene.free()


func _fight() -> void:
	var scene: Node3D = Node3D.new()
	solid(scene, box(Vector3(40.0, 2.0, 40.0)), Vector3.DOWN)
	var hero: StirrupCharacter3D = add(scene, StirrupCharacter3D.new())
	var input: StirrupInput = add(hero, StirrupInput.new())
	var dummy: StirrupObject3D = add(scene, StirrupObject3D.new(), Vector3(0.0, 0.0, -4.0))
	dummy.name = "Post"
	var library: AnimationLibrary = AnimationLibrary.new()
	for animation: String in ["Idle", "Run", "Jab"]:
		library.add_animation(animation, Animation.new())
	hero.animation_player = add(hero, AnimationPlayer.new())
	hero.animation_player.add_animation_library("", library)
	var told: Array[String] = []
	var tell: Callable = func(what: String) -> void: told.append(what)
	hero.animation_player.animation_started.connect(func(animation: String) -> void: tell.call("plays " + animation))
	input.action_started.connect(func(action: String, _value: Vector3) -> void: tell.call("started " + action))
	hero.ability_started.connect(tell)
	hero.cue.connect(func(cue_name: String, _at: Vector3) -> void: tell.call("cue " + cue_name))
	hero.hit.connect(func(target_name: String, _damage: float, _at: Vector3) -> void: tell.call("hit " + target_name))
	dummy.hurt.connect(func(_damage: float, _at: Vector3) -> void: tell.call("hurt"))
	root.add_child(scene)
	await frames(3)
	press(KEY_W, true)
	await frames(60)
	press(KEY_W, false)
	await frames(30)
	var saved: PackedByteArray = hero.world.save()
	hero.start_ability("GA_Light")
	await frames(90)
	var health: float = dummy.health
	hero.world.restore(saved)
	report({"told": told, "z": hero.position.z, "health": [health, dummy.health], "stamina": hero.get_attribute("stamina")})
	scene.free()


## Each file of the plan is put in the export's place in turn.
func _reloading() -> void:
	var scene: Node3D = add(root, Node3D.new())
	var hero: StirrupCharacter3D = add(scene, StirrupCharacter3D.new())
	var seen: Array[Array] = []
	await frames(3)
	for file: String in plan.exports:
		var told: Array[bool] = []
		var tell: Callable = func(_reason: String = "") -> void: told.append(true)
		var bundle: StirrupBundle = hero.world.bundle
		bundle.reloaded.connect(tell)
		bundle.refused.connect(tell)
		var start: int = Time.get_ticks_msec()
		DirAccess.rename_absolute(file, ProjectSettings.globalize_path(StirrupBundle.DEFAULT_PATH))
		while told.is_empty() and Time.get_ticks_msec() < start + 20000:
			await physics_frame
		hero.teleport(Vector3.ZERO)
		hero.jump()
		await hero.world.ticked
		seen.append([told.size(), snappedf(hero.velocity.y, 1.0)])
	report(seen)
