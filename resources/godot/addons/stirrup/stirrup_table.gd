class_name StirrupTable
extends Node
## Looks up one of the project's condition tables.

## The table's name in Stirrup.
@export var table: String
@export_file("*.json") var bundle_path: String = StirrupBundle.DEFAULT_PATH

var bundle: StirrupBundle:
	get:
		if bundle == null:
			bundle = StirrupBundle.at(bundle_path)
		return bundle


## The first row that matches, or an empty Dictionary. Give a value for each input, in Stirrup's units:
## [code]look_up({"movement": "walking", "slopeAngle": 12.0, "hasObstacle": false})[/code].
## A row has index, name, montage, section, transition_time, control_return_time, mirrored and play_rate.
func look_up(conditions: Dictionary) -> Dictionary:
	bundle.poll()
	return bundle.runtime.look_up(table, conditions)


## One of the table's own outputs, for a row that [method look_up] gave. Null if the row has none.
func get_output(row: Dictionary, output: String) -> Variant:
	var index: int = row.index
	var place: String = "/rows/%d" % index if index >= 0 else "/fallback"
	return bundle.get_field(table, "%s/outputs/%s" % [place, output])
