extends "check.gd"
## Plays takes with the add-on's nodes, in the engine's own physics frames.

var _events: Array[Array] = []


func run() -> void:
	for take: Dictionary in plan:
		Engine.physics_ticks_per_second = take.tickRate
		var scene: Node3D = Node3D.new()
		var world: StirrupWorld3D = add(scene, StirrupWorld3D.new())
		world.ground = StirrupWorld3D.Ground.LEVEL
		world.random_seed = take.seed
		world.event.connect(_note)
		var characters: Array[StirrupCharacter3D] = []
		for start: Dictionary in take.players:
			var character: StirrupCharacter3D = add(scene, StirrupCharacter3D.new())
			character.start = start.merged({"position": null, "yaw": null})
			character.add_child(StirrupInput.new())
			characters.append(character)
		root.add_child(scene)
		for tick: int in take.ticks as int:
			for key: Array in take["keys"]:
				if key[0] == tick:
					characters[key[1]].input.set_key(key[2], key[3], key[4])
			_events = []
			await world.ticked
			var feet: Array = characters.map(func(one: Node3D) -> Array: return StirrupGround.to_stirrup(one.global_position))
			report({"feet": feet, "events": _events, "trace": world.trace()})
		await process_frame
		scene.free()


func _note(details: Dictionary) -> void:
	if details.type not in ["windowOpened", "windowClosed", "promptChanged", "spreadChanged", "gaugeChanged"]:
		_events.append([details.type, details.ability])
