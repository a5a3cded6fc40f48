"""Writes the safe C# types: enumerations, ids, values, records, defs and callbacks."""

from api import Api, Routine, Slot, Struct, camel, enum_words, pascal
from csharp_raw import NUMBERS, block, raw_type, safe, signature, source, summary, type_name


def element_type(slot: Slot) -> str:
    return {"bool": "bool", "text": "string", "bytes": "byte[]"}.get(slot.kind) or type_name(slot.type)


def raw_element(api: Api, slot: Slot) -> str:
    return "byte*" if slot.kind == "text" else raw_type(api, slot.type)


def slot_type(slot: Slot) -> str:
    if slot.shape == "list":
        return "byte[]" if slot.type == "uint8_t" else f"{'List' if slot.output else 'IList'}<{element_type(slot)}>"
    return element_type(slot) + ("?" if slot.optional else "")


def to_raw(slot: Slot, value: str) -> str:
    return {"bool": f"{value} ? 1 : 0", "id": f"{value}.Number", "text": f"call.Text({value})",
            "handle": f"call.Use({value})", "struct": f"{value}.ToRaw(call)"}.get(slot.kind, value)


def from_raw(slot: Slot, raw: str) -> str:
    made = f"new {type_name(slot.type)}"
    return {"bool": f"{raw} != 0", "id": f"{made}({raw})", "struct": f"{made}({raw})", "text": f"Texts.Read({raw})",
            "bytes": f"Pack.TakeBytes({raw})", "handle": f"{made}(call, {raw})"}.get(slot.kind, raw)


def packed(api: Api, slot: Slot, value: str) -> dict[str, str]:
    """An expression for each part of an input."""
    parts = {"has": f"{value}.HasValue ? 1 : 0", "count": f"Pack.Count({value})",
             "size": f"(uint)sizeof({raw_element(api, slot)})", "user": f"call.Lend({value})"}
    if slot.kind in ("callback", "tasks"):
        parts["value"] = f"{value} == null ? IntPtr.Zero : Entries.{type_name(slot.type)}"
    elif slot.shape == "plain":
        parts["value"] = to_raw(slot, f"{value}.GetValueOrDefault()" if slot.optional else value)
    else:
        parts["value"] = f"Pack.{'List' if slot.shape == 'list' else 'One'}(call, {value})"
    return {part: parts[part] for part in slot.parts}


def unpacked(api: Api, slot: Slot, prefix: str) -> str:
    """An expression for what the C members hold."""
    raw = {part: prefix + safe(name) for part, name in slot.parts.items()}
    if slot.shape == "list":
        if slot.type == "uint8_t":
            return f"Pack.Bytes({raw['value']}, {raw['count']})"
        return f"Pack.Fill((List<{element_type(slot)}>)null, {raw['value']}, {raw['count']})"
    if slot.shape == "pointer":
        read = from_raw(slot, f"*{raw['value']}")
        return f"{raw['value']} == null ? null : {read}" if api.is_def(slot) else read
    read = from_raw(slot, raw["value"])
    return f"{raw['has']} != 0 ? {read} : ({slot_type(slot)})null" if slot.optional else read


def struct_lines(api: Api, struct: Struct) -> list[str]:
    raw, name = struct.declaration.name, type_name(struct.declaration.name)
    body = [line for slot in struct.slots
            for line in (*summary(slot.comment), f"public {slot_type(slot)} {pascal(slot.name)};")] + [""]
    if struct.kind == "def":
        body += ["/// <summary>With the defaults.</summary>", f"public {name}() : this(Defaults()) {{}}"]
        body += block(f"static {raw} Defaults()", [
            f"{raw} raw;", f"Call.Check(C.{raw}_init(&raw, (uint)sizeof({raw})));", "return raw;"])
    elif struct.kind == "value":
        parameters = [f"{slot_type(slot)} {safe(camel(slot.name))}" + (
            f" = default({slot_type(slot)})" if all(map(struct.omissible, struct.slots[index:])) else "")
            for index, slot in enumerate(struct.slots)]
        body += block(f"public {name}({', '.join(parameters)})",
                      [f"{pascal(slot.name)} = {safe(camel(slot.name))};" for slot in struct.slots])
    body += block(f"internal {name}({raw} raw)", [f"{pascal(slot.name)} = {unpacked(api, slot, 'raw.')};"
                                                  for slot in struct.slots
                                                  if slot.kind not in ("handle", "callback", "tasks")])
    if struct.kind != "record":
        fields = [f"size = (uint)sizeof({raw}),"] if struct.kind == "def" else []
        fields += [f"{safe(slot.parts[part])} = {value}," for slot in struct.slots
                   for part, value in packed(api, slot, pascal(slot.name)).items()]
        body += block(f"internal {raw} ToRaw(Call call)",
                      [f"return new {raw} {{", *(f"  {each}" for each in fields), "};"])
    head = "sealed unsafe partial class" if struct.kind == "def" else "unsafe partial struct"
    return [*summary(struct.declaration.comment), *block(f"public {head} {name}", body), ""]


def id_lines(name: str, number: str) -> list[str]:
    return block(f"public struct {name} : IEquatable<{name}>", [
        f"public readonly {number} Number;", f"public {name}({number} number) {{ Number = number; }}",
        f"public bool Equals({name} other) => Number == other.Number;",
        f"public override bool Equals(object other) => other is {name} && Equals(({name})other);",
        "public override int GetHashCode() => Number.GetHashCode();",
        "public override string ToString() => Number.ToString();",
        f"public static bool operator ==({name} a, {name} b) => a.Equals(b);",
        f"public static bool operator !=({name} a, {name} b) => !a.Equals(b);"])


def delegate_lines(callback: Routine) -> list[str]:
    lists = [slot for slot in callback.outputs if slot.shape == "list"]
    result = slot_type(callback.outputs[0]) if callback.outputs and not lists else "void"
    parameters = ", ".join(f"{slot_type(slot)} {safe(camel(slot.name))}" for slot in callback.inputs + lists)
    comment = f"Adds to {camel(lists[0].name)}, and may be asked twice." if lists else callback.declaration.comment
    return [*summary(comment), f"public delegate {result} {type_name(callback.declaration.name)}({parameters});", ""]


def entry_lines(api: Api, callback: Routine) -> list[str]:
    """A static method that C can call, which is all that compiling ahead of time allows."""
    raw, name = callback.declaration.name, type_name(callback.declaration.name)
    arguments = [unpacked(api, slot, "") for slot in callback.inputs]
    target = f"Callback.Find<{name}>(user)"
    body = [f"{target}({', '.join(arguments)})"]
    if not callback.outputs:
        body = [f"{body[0]};"]
    elif (out := callback.outputs[0]).shape == "list":
        spare = f"Spare<{element_type(out)}>"
        body = [f"var found = {spare}.Take();", f"{target}({', '.join([*arguments, 'found'])});",
                f"for (int index = 0; index < found.Count && index < {out.parts['capacity']}; ++index)",
                f"  {out.name}[index] = found[index].ToRaw(null);", f"return {spare}.CountAndGiveBack(found);"]
    else:
        body = [f"*{out.name} = {body[0]}.ToRaw(null);" if out.output else f"return {to_raw(out, body[0])};"]
    failed = ["Call.Fail(error);"] + ([] if callback.declaration.type.type == "void" else ["return 0;"])
    return [f"static readonly {raw} {camel(raw)}Delegate = Enter{name};",
            f"internal static readonly IntPtr {name} = Marshal.GetFunctionPointerForDelegate({camel(raw)}Delegate);",
            f"[MonoPInvokeCallback(typeof({raw}))]",
            *block(f"static {signature(api, callback.declaration, 'Enter' + name)}",
                   block("try", body) + block("catch (Exception error)", failed)), ""]


def pack_lines(api: Api) -> list[str]:
    """An overload for each type that goes by pointer or in a list."""
    slots = [slot for struct in api.structs.values() for slot in struct.slots]
    slots += [slot for each in api.functions + list(api.callbacks.values()) for slot in each.inputs + each.outputs]
    overloads = {}
    for slot in slots:
        name, raw = element_type(slot), raw_element(api, slot)
        room = f"var raw = ({raw}*)call.Allocate({{}}, sizeof({raw}));"
        if slot.shape == "pointer" and not slot.output:
            overloads[f"internal static {raw}* One(Call call, {name} value)"] = [
                *(["if (value == null) return null;"] if api.is_def(slot) else []), room.format(1),
                "*raw = value.ToRaw(call);", "return raw;"]
        if slot.shape == "list" and not slot.output and name != "byte":
            item = "Present(values[index])" if api.is_def(slot) else "values[index]"
            overloads[f"internal static {raw}* List(Call call, IList<{name}> values)"] = [
                "uint count = Count(values);", room.format("count"),
                f"for (int index = 0; index < count; ++index) raw[index] = {to_raw(slot, item)};", "return raw;"]
        if slot.shape == "list" and slot.kind != "handle" and name != "byte":
            overloads[f"internal static List<{name}> Fill(List<{name}> values, {raw}* raw, uint count)"] = [
                "values = Emptied(values, count);",
                f"for (int index = 0; index < count; ++index) values.Add({from_raw(slot, 'raw[index]')});",
                "return values;"]
    return [line for head, body in overloads.items() for line in block(head, body)]


def type_layer(api: Api) -> str:
    lines = []
    for name, enum in api.header.enums.items():
        items = [line for word, each in zip(enum_words(enum), enum.constants)
                 for line in (*summary(each.comment), f"{pascal(word)} = {each.value},")]
        head = f"public enum {type_name(name)} : {NUMBERS[enum.type.type]}"
        lines += [*summary(enum.comment), *block(head, items), ""]
    for name, alias in api.header.aliases.items():
        if name != "skulk_bool":
            lines += [*summary(alias.comment), *id_lines(type_name(name), NUMBERS[alias.type.type]), ""]
    lines += [line for struct in api.structs.values() for line in struct_lines(api, struct)]
    lines += [line for callback in api.callbacks.values() for line in delegate_lines(callback)]
    lines += block("static unsafe partial class Entries",
                   [line for callback in api.callbacks.values() for line in entry_lines(api, callback)])
    return source("Skulk", lines + [""] + block("static unsafe partial class Pack", pack_lines(api)))
