# A named point at its parent. Guards search those of the kind "locker", and press those of the kind "alarm".
class_name SkulkMarker
extends "internal/item.gd"

export(String) var kind = "locker"


func _describe(scene, root):
	var place = get_parent()
	scene.markers.append({"name": _name_under(root), "kind": kind, "position": _position_of(place), "facing": _facing_of(place)})
	return true
