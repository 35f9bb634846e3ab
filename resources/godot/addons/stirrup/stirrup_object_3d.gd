class_name StirrupObject3D
extends StirrupActor3D
## One of Stirrup's level objects, placed in a Godot scene. Its looks are its children.
##
## A dummy, a horse and an air drop move with the world. Water, a door and a zone are boxes around its origin.

const BOXES: PackedStringArray = ["water", "door", "effectZone", "region"]

@export_enum("dummy", "horse", "airDrop", "water", "door", "effectZone", "region") var type: String = "dummy"
## Of a box.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size: Vector3 = Vector3(4.0, 2.0, 4.0)
## Its other fields as in a level, in Stirrup's units, such as "health": 50 or "repeat": "Slash".
@export var fields: Dictionary = {}

var _described: Dictionary


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE:
		_described = {}


## As a level stores it. It keeps the place where it began, so that a new ground does not start it again.
func describe() -> Dictionary:
	if _described.is_empty():
		_described = StirrupGround.place_of(self, "center" if type in BOXES else "position")
		_described.merge({"type": type, "name": world.name_for(self)})
		if type in BOXES:
			_described.size = StirrupGround.size_of(size)
		_described.merge(fields, true)
	return _described
