"""Writes a C# class for each handle, with a method for each call."""

from api import LENT, Api, Routine, Slot, camel, pascal
from csharp_raw import block, safe, source, summary, type_name
from csharp_types import from_raw, packed, raw_element, slot_type


def local(member: str) -> str:
    return f"raw_{member}"


def prepare_output(api: Api, routine: Routine, slot: Slot, arguments: dict[str, str]) -> list[str]:
    """Declares an output's variables, and notes how each is passed."""
    raw, names = raw_element(api, slot), {part: local(name) for part, name in slot.parts.items()}
    if "size" in names:
        arguments[slot.parts["size"]] = f"(uint)sizeof({raw})"
    for part in ("has", "count") if slot.shape == "list" else ("has", "value"):
        if part in names:
            arguments[slot.parts[part]] = f"&{names[part]}"
    if slot.shape != "list":
        return [f"var {names['value']} = default({raw});"] + ([f"int {names['has']} = 0;"] if slot.optional else [])
    if "count" in names:
        return [f"uint {names['capacity']}, {names['count']} = Pack.Room({safe(camel(slot.name))});",
                f"{raw}* {names['value']};"]
    first = next(each for each in routine.inputs if each.shape == "list")
    return [f"uint {names['capacity']} = {local(first.parts['count'])};", f"{raw}* {room_for(api, slot)}"]


def room_for(api: Api, slot: Slot) -> str:
    raw = raw_element(api, slot)
    return f"{local(slot.name)} = ({raw}*)call.Allocate({local(slot.parts['capacity'])}, sizeof({raw}));"


def result_of(slot: Slot) -> str:
    if slot.shape == "list":
        count = local(slot.parts.get("count") or slot.parts["capacity"])
        return f"Pack.Fill({safe(camel(slot.name))}, {local(slot.name)}, {count})"
    read = from_raw(slot, local(slot.name))
    return f"{local(slot.parts['has'])} != 0 ? {read} : ({slot_type(slot)})null" if slot.optional else read


def body_of(api: Api, routine: Routine) -> list[str]:
    lines, arguments = [], {member.name: local(member.name) for member in routine.declaration.members}
    for index, slot in enumerate(routine.inputs):
        value = "this" if routine.role == "method" and index == 0 else safe(camel(slot.name))
        lines += [f"var {local(slot.parts[part])} = {each};" for part, each in packed(api, slot, value).items()]
    for slot in routine.outputs:
        lines += prepare_output(api, routine, slot, arguments)
    call = f"C.{routine.declaration.name}({', '.join(arguments.values())})"
    if counted := next((slot for slot in routine.outputs if "count" in slot.parts), None):
        capacity, count = local(counted.parts["capacity"]), local(counted.parts["count"])
        attempt = [f"{capacity} = {count};", room_for(api, counted), f"status = {call};"]
        lines += ["Status status;", *block("do", attempt)]
        lines[-1] += f" while (status == Status.TooSmall && {count} > {capacity});"
        call = "status"
    lines += [f"Call.Check({call});"] + (["call.KeepIn(this);"] if routine.keeps else [])
    if routine.role == "constructor":
        return [*lines, f"Adopt(call, {local(routine.outputs[0].name)});"]
    if len(routine.outputs) == 1:
        return [*lines, f"return {result_of(routine.outputs[0])};"]
    return lines + [("" if slot.shape == "list" else f"{safe(camel(slot.name))} = ") + f"{result_of(slot)};"
                    for slot in routine.outputs]


def method_lines(api: Api, routine: Routine) -> list[str]:
    several = len(routine.outputs) > 1
    parameters = [f"{slot_type(slot)} {safe(camel(slot.name))}" + (" = null" if omissible and not several else "")
                  for slot, omissible in api.arguments(routine)]
    for slot in routine.outputs:
        if slot.shape == "list" or several:
            parameters.append(("" if slot.shape == "list" else "out ") + f"{slot_type(slot)} {safe(camel(slot.name))}"
                              + ("" if several else " = null"))
    result = slot_type(routine.outputs[0]) if len(routine.outputs) == 1 else "void"
    head = {"constructor": type_name(routine.owner), "static": f"static {result} {pascal(routine.verb)}",
            "method": f"{result} {pascal(routine.verb)}"}[routine.role]
    body = block("using (Call call = Call.Begin())", body_of(api, routine))
    return [*summary(routine.declaration.comment), *block(f"public {head}({', '.join(parameters)})", body), ""]


def class_layer(api: Api) -> str:
    def methods(owner: str) -> list[str]:
        return [line for each in api.functions if each.owner == owner for line in method_lines(api, each)]

    constants = [line for each in api.header.constants for line in (
        *summary(each.comment),
        f"public const {'uint' if isinstance(each.value, int) else 'double'} {pascal(each.name)} = {each.value};")]
    lines = block("public static unsafe class Library", [*constants, "", *methods("")])
    for raw, handle in api.handles.items():
        name = type_name(raw)
        lines += ["", *summary(handle.comment), *block(f"public sealed unsafe partial class {name} : Handle", [
            *methods(raw), f"internal {name}(Call call, IntPtr raw) {{ Adopt(call, raw); }}",
            f"internal override Status Destroy(IntPtr raw) => C.{raw}_destroy(raw);",
            *(["internal override bool Lent => true;"] if raw in LENT else [])])]
    return source("Skulk", lines)
