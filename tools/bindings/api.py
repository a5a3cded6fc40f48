"""What the declarations mean, by the rules at the top of skulk/c/base.h: lists, options, callbacks and methods."""

from dataclasses import dataclass
from typing import Literal

from header import NUMBERS, Declaration, Header, HeaderError, Variable

# The bindings' own code makes these calls, and they break the rules.
BY_HAND = {"skulk_last_message", "skulk_bytes_view", "skulk_bytes_destroy", "skulk_task", "skulk_task_hook"}
# The fields of values that a caller may leave at 0.
OMISSIBLE = {"skulk_vec3": {"z"}, "skulk_pose": {"heading"}, "skulk_stop": {"wait"}, "skulk_input": {"target"},
             "skulk_subject": {"position", "index"}, "skulk_deposit": {"source", "layer"}}
# Skulk does not say when it is done with a callback. So one lives as long as any handle that it was given to or that
# was made from such a handle, but for these calls, which hold on to nothing that they are given.
FORGETFUL = ("skulk_sketch_", "skulk_pathfinder_find", "skulk_pathfinder_reaches", "skulk_pathfinder_measure",
             "skulk_pathfinder_value_at", "skulk_pathfinder_markers_along", "skulk_navigator_path_ahead")
# Others refer to these without owning them, so a collector of garbage must leave them while those others live.
LENT = {"skulk_bot", "skulk_director", "skulk_lore", "skulk_pathfinder", "skulk_pheromones"}

Kind = Literal["number", "bool", "id", "enum", "text", "bytes", "handle", "struct", "callback", "tasks"]


@dataclass(frozen=True)
class Slot:
    """One thing, as a user sees it. `parts` names the C members that carry it: "value", and any of "has", "count",
    "capacity", "size" and "user"."""
    name: str
    type: str
    kind: Kind
    shape: Literal["plain", "pointer", "list"]
    output: bool
    parts: dict[str, str]
    comment: str

    @property
    def optional(self) -> bool:
        return "has" in self.parts


@dataclass(frozen=True)
class Struct:
    declaration: Declaration
    kind: Literal["value", "def", "record"]
    slots: list[Slot]

    def omissible(self, slot: Slot) -> bool:
        return self.kind == "def" or slot.optional or slot.name in OMISSIBLE.get(self.declaration.name, ())


@dataclass(frozen=True)
class Routine:
    """A function or a callback. `owner` is a handle's type, or empty."""
    declaration: Declaration
    inputs: list[Slot]
    outputs: list[Slot]
    owner: str = ""
    verb: str = ""
    role: Literal["constructor", "static", "method"] = "static"

    @property
    def keeps(self) -> bool:
        """Whether its own handle may hold on to what the call is given."""
        return (self.role == "method" and any(slot.kind in ("handle", "struct", "callback", "tasks")
                                              for slot in self.inputs[1:])
                and not self.declaration.name.startswith(FORGETFUL)
                and not any(slot.kind == "handle" for slot in self.outputs))


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.lower().removeprefix("skulk_").split("_"))


def camel(name: str) -> str:
    return pascal(name)[0].lower() + pascal(name)[1:]


def enum_words(enum: Declaration) -> list[str]:
    prefix = "SKULK_" if enum.name == "skulk_status" else enum.name.upper() + "_"
    for constant in enum.constants:
        if not constant.name.startswith(prefix):
            raise HeaderError(f"{enum.place}: {constant.name} does not start with {prefix}")
    return [constant.name.removeprefix(prefix).lower() for constant in enum.constants]


class Api:
    def __init__(self, header: Header):
        self.header = header
        self.handles = {name: handle for name, handle in header.handles.items() if name != "skulk_bytes"}
        self.structs = {name: self.struct(each) for name, each in header.structs.items()}
        self.callbacks = {name: self.callback(each) for name, each in header.callbacks.items() if name not in BY_HAND}
        implied = {f"{name}_init" for name, each in self.structs.items() if each.kind == "def"}
        implied |= {f"{name}_destroy" for name in self.handles}
        if missing := sorted(implied - header.functions.keys()):
            raise HeaderError(f"{missing[0]} is missing")
        self.functions = [self.function(each) for name, each in header.functions.items()
                          if name not in BY_HAND | implied]

    def kind_of(self, member: Variable) -> Kind | None:
        header = self.header
        groups: list[tuple[Kind, set[str]]] = [
            ("bool", {"skulk_bool"}), ("text", {"char"}), ("bytes", {"skulk_bytes"}), ("tasks", {"skulk_task_hook"}),
            ("number", set(NUMBERS)), ("id", set(header.aliases)), ("enum", set(header.enums)),
            ("handle", set(header.handles)), ("struct", set(header.structs)), ("callback", set(header.callbacks))]
        return next((kind for kind, names in groups if member.type in names), None)

    def slots(self, declaration: Declaration, members: tuple[Variable, ...]) -> list[Slot]:
        left = {member.name: member for member in members if not member.name.startswith("reserved")}
        slots = []
        for member in members:
            if member.name not in left or (member.name.startswith("has_") and member.name[4:] in left):
                continue
            del left[member.name]
            kind = self.kind_of(member)
            stars = member.stars - (kind == "text")
            names = {"has": f"has_{member.name}"}
            suffixes = ["user"] if kind in ("callback", "tasks") else ["count", "capacity", "size"] if stars else []
            names |= {suffix: f"{member.name}_{suffix}" for suffix in suffixes}
            found = {part: left.pop(name) for part, name in names.items() if name in left}
            output = stars == 1 and not member.const
            listed = "count" in found or "capacity" in found
            lacks_user = kind in ("callback", "tasks") and "user" not in found
            wrong_way = listed and output != ("capacity" in found)
            uncounted = stars and not (output or listed or kind == "struct")
            if kind is None or stars not in (0, 1) or lacks_user or wrong_way or uncounted:
                raise HeaderError(f'{declaration.place}: "{member.name}" of {declaration.name} follows no known rule')
            parts = {"value": member.name} | {part: each.name for part, each in found.items()}
            comment = member.comment or (found["has"].comment if "has" in found else "")
            slots.append(Slot(member.name, member.type, kind, "list" if listed else "pointer" if stars else "plain",
                              output, parts, comment))
        return slots

    def struct(self, declaration: Declaration) -> Struct:
        is_def = declaration.members[0].name == "size"
        slots = self.slots(declaration, declaration.members[is_def:])
        if any(slot.output or (not is_def and slot.kind in ("handle", "callback")) for slot in slots):
            raise HeaderError(f"{declaration.place}: {declaration.name} holds an output, or a handle outside a def")
        is_value = declaration.comment.startswith("A value")
        return Struct(declaration, "def" if is_def else "value" if is_value else "record", slots)

    def callback(self, declaration: Declaration) -> Routine:
        slots = self.slots(declaration, declaration.members[1:])
        outputs = [slot for slot in slots if slot.output]
        result = "void" if not outputs or outputs[0].shape != "list" else "uint32_t"
        two_results = len(outputs) > 1 or (outputs and declaration.type.type != result)
        unknown = any(slot.kind == "handle" or (slot.output and slot.kind != "struct") for slot in slots)
        if [member.name for member in declaration.members[:1]] != ["user"] or two_results or unknown:
            raise HeaderError(f"{declaration.place}: the callback {declaration.name} follows no known rule")
        if not outputs:
            outputs = [] if declaration.type.type == "void" else self.slots(declaration, (declaration.type,))
        return Routine(declaration, [slot for slot in slots if not slot.output], outputs)

    def function(self, declaration: Declaration) -> Routine:
        slots = self.slots(declaration, declaration.members)
        inputs, outputs = [slot for slot in slots if not slot.output], [slot for slot in slots if slot.output]
        lists = [slot for slot in outputs if slot.shape == "list"]
        if declaration.type.type != "skulk_status" or sum("count" in slot.parts for slot in lists) > 1 or (
                any("count" not in slot.parts for slot in lists) and not any(slot.shape == "list" for slot in inputs)):
            raise HeaderError(f"{declaration.place}: {declaration.name} follows no known rule")
        owner = max((name for name in self.handles if declaration.name.startswith(f"{name}_")), key=len, default="")
        verb = declaration.name.removeprefix(f"{owner or 'skulk'}_")
        if verb.startswith("create"):
            return Routine(declaration, inputs, outputs, owner, verb.removeprefix("create_"),
                           "constructor" if verb == "create" else "static")
        own = bool(inputs) and inputs[0].type == owner and inputs[0].shape == "plain"
        return Routine(declaration, inputs, outputs, owner, verb.removeprefix("get_") if own else verb,
                       "method" if own else "static")

    def is_def(self, slot: Slot) -> bool:
        return slot.kind == "struct" and self.structs[slot.type].kind == "def"

    def arguments(self, routine: Routine) -> list[tuple[Slot, bool]]:
        """What a caller passes, and whether each may be left out: the defs at the end may."""
        given = routine.inputs[routine.role == "method":]
        return [(slot, all(self.is_def(each) and (each.shape == "pointer" or index > 0) for each in given[index:]))
                for index, slot in enumerate(given)]
