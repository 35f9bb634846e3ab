class_name StirrupBundle
extends RefCounted
## What Stirrup exported. All nodes with one path share it, and in a debug build it follows each new export.

## A new export is in play.
signal reloaded
## A new export could not be used. The last good one goes on.
signal refused(reason: String)

const DEFAULT_PATH: String = "res://addons/stirrup/project.bundle.json"
const POLL_MSEC: int = 200

static var _shared: Dictionary[String, WeakRef] = {}

var runtime: StirrupRuntime = StirrupRuntime.new()
var is_loaded: bool = false

var _path: String
var _tried: PackedByteArray
var _modified_time: int = -1
var _next_poll: int = 0


static func at(path: String = DEFAULT_PATH) -> StirrupBundle:
	var bundle: StirrupBundle = _shared[path].get_ref() if _shared.has(path) else null
	if bundle == null:
		bundle = StirrupBundle.new()
		bundle._path = path
		bundle._read()
		_shared[path] = weakref(bundle)
	return bundle


## Any field of any asset, in Stirrup's units, such as [code]get_field("Rifle", "/maxAmmo")[/code]. Null if there is none.
func get_field(asset: String, pointer: String) -> Variant:
	return runtime.field(asset, pointer)


## The nodes call this in each physics frame.
func poll() -> void:
	if not OS.is_debug_build() or Time.get_ticks_msec() < _next_poll:
		return
	_next_poll = Time.get_ticks_msec() + POLL_MSEC
	if not FileAccess.file_exists(_path):
		return
	# A file's time has whole seconds, so a recent one may have been written again.
	var modified_time: int = FileAccess.get_modified_time(_path)
	if modified_time != _modified_time or absf(Time.get_unix_time_from_system() - modified_time) < 2.0:
		_modified_time = modified_time
		_read()


func _read() -> void:
	var bytes: PackedByteArray = FileAccess.get_file_as_bytes(_path)
	if bytes == _tried and is_loaded:
		return
	var is_news: bool = bytes != _tried or _modified_time < 0
	_tried = bytes
	var reason: String = runtime.load(bytes) if FileAccess.file_exists(_path) else "there is no such file. Export to Godot."
	if reason.is_empty():
		is_loaded = true
		reloaded.emit()
	elif is_news:
		push_error("Stirrup: %s: %s%s" % [_path, reason, " The last good export goes on." if is_loaded else ""])
		refused.emit(reason)
