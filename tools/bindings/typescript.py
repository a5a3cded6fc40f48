"""Writes the npm package's classes, their types, and the schema from which its own code packs every call."""

import json

from api import LENT, Api, Routine, Slot, camel, enum_words, pascal
from layout import layout_of

NOTICE = "// Generated from <skulk/c.h> by tools/bindings.\n"
POINTER = 4
ARRAYS = {"uint8_t": "Uint8Array", "int32_t": "Int32Array", "uint32_t": "Uint32Array", "int64_t": "BigInt64Array",
          "uint64_t": "BigUint64Array", "float": "Float32Array", "double": "Float64Array"}


def visible(slots: list[Slot]) -> list[Slot]:
    """There is one thread, so there is no task hook."""
    return [slot for slot in slots if slot.kind != "tasks"]


def offered(api: Api) -> list[Routine]:
    """All but the calls that take a task hook."""
    return [routine for routine in api.functions if visible(routine.inputs) == routine.inputs]


def doubles_in(api: Api, slot: Slot) -> int:
    """How many doubles a value is, if it is nothing else; or 0."""
    if slot.kind != "struct" or api.structs[slot.type].kind != "value":
        return 0
    counts = [0 if each.optional else 1 if each.type == "double" else doubles_in(api, each)
              for each in api.structs[slot.type].slots]
    return sum(counts) if all(counts) else 0


def array_of(api: Api, slot: Slot) -> str | None:
    """The typed array that can hold a list of these."""
    if slot.optional or slot.kind not in ("number", "id", "struct"):
        return None
    return "Float64Array" if doubles_in(api, slot) else ARRAYS.get(api.header.number_behind(slot.type) or "")


def packs(api: Api, routine: Routine) -> bool:
    """Whether it has a twin that gives typed arrays."""
    return any(slot.shape == "list" and slot.kind == "struct" and not api.is_def(slot) for slot in routine.outputs)


def schema(api: Api) -> str:
    def slots(owner: str, members: list[Slot], places: dict[str, int]) -> list[dict[str, object]]:
        return [{"name": camel(slot.name), "label": f"{owner}: {camel(slot.name)}", "kind": slot.kind,
                 "type": pascal(slot.type), "number": api.header.number_behind(slot.type) or "uint32_t",
                 "shape": slot.shape, "doubles": doubles_in(api, slot), "array": array_of(api, slot),
                 "at": {part: places.get(name, -1) for part, name in slot.parts.items()}} for slot in visible(members)]

    def routine(each: Routine, label: str) -> dict[str, object]:
        places = {member.name: index for index, member in enumerate(each.declaration.members)}
        numbers = [None if one.type == "void" and not one.stars else
                   (not one.stars and api.header.number_behind(one.type)) or "uint32_t"
                   for one in (each.declaration.type, *each.declaration.members)]
        return {"result": numbers[0], "parameters": numbers[1:], "keeps": each.keeps,
                "inputs": slots(label, each.inputs, places), "outputs": slots(label, each.outputs, places)}

    structs = {}
    for name, struct in api.structs.items():
        layout = layout_of(api.header, name, POINTER)
        structs[pascal(name)] = {
            "size": layout.size, "init": f"{name}_init" if struct.kind == "def" else None,
            "required": [camel(slot.name) for slot in struct.slots if not struct.omissible(slot)],
            "fields": slots(pascal(name), struct.slots, layout.offsets)}
    whole = {
        "enums": {pascal(name): {word: each.value for word, each in zip(enum_words(enum), enum.constants)}
                  for name, enum in api.header.enums.items()},
        "handles": {pascal(name): {"destroy": f"{name}_destroy", "lent": name in LENT} for name in api.handles},
        "structs": structs,
        "callbacks": {pascal(name): routine(each, pascal(name)) for name, each in api.callbacks.items()},
        "functions": {each.declaration.name: routine(each, f"{pascal(each.owner)}.{camel(each.verb)}".lstrip("."))
                      for each in offered(api)}}
    return f"{NOTICE}export default {json.dumps(whole, separators=(',', ':'))};\n"


def variants(api: Api, routine: Routine) -> list[tuple[str, bool]]:
    return [(camel(routine.verb), False)] + ([(camel(routine.verb) + "Packed", True)] if packs(api, routine) else [])


def classes(api: Api) -> str:
    lines = ['import { construct, defaultsOf, invoke } from "./calls.js";', 'import { Handle } from "./handles.js";',
             'import { define } from "./schema.js";', 'import schema from "./layouts.js";', "",
             'export { Handle } from "./handles.js";', 'export { load, SkulkError } from "./memory.js";',
             "export const enumerations = schema.enums;", "export const defaults = defaultsOf;"]
    lines += [f"export const {each.name.removeprefix('SKULK_')} = {each.value};" for each in api.header.constants]
    for owner in ["", *api.handles]:
        lines += [f"\nexport class {pascal(owner)} extends Handle {{"] if owner else []
        for routine in (each for each in offered(api) if each.owner == owner):
            names = [camel(slot.name) for slot, _ in api.arguments(routine)]
            given = f'"{routine.declaration.name}", [{", ".join(["this"] * (routine.role == "method") + names)}]'
            if routine.role == "constructor":
                lines.append(f"  constructor({', '.join(names)}) {{ super(); construct(this, {given}); }}")
                continue
            head = "export function " if not owner else "  static " if routine.role == "static" else "  "
            lines += [f"{head}{name}({', '.join(names)}) {{ return invoke({given}, {json.dumps(packed)}); }}"
                      for name, packed in variants(api, routine)]
        lines += ["}"] if owner else []
    return NOTICE + "\n".join([*lines, "", f"define(schema, {{ {', '.join(map(pascal, api.handles))} }});", ""])


def type_of(api: Api, slot: Slot, given: bool, packed: bool = False) -> str:
    """`given` is for what goes into Skulk."""
    number = "number" if "64" not in slot.type else "bigint | number" if given else "bigint"
    one = {"number": number, "bool": "boolean", "text": "string", "bytes": "Uint8Array<ArrayBuffer>",
           "struct": pascal(slot.type) + "Input" * given}.get(slot.kind, pascal(slot.type))
    array = array_of(api, slot)
    if slot.shape != "list":
        return one
    if given:
        return f"ReadonlyArray<{one}>" + (f" | {array}" if array else "") + " | string" * (slot.type == "uint8_t")
    if array and (packed or slot.kind != "struct"):
        return f"{array}<ArrayBuffer>"
    return f"{one}Columns" if packed and slot.kind == "struct" else f"{one}[]"


def documented(comment: str, line: str) -> list[str]:
    indent = line[:len(line) - len(line.lstrip())]
    return [f"{indent}/** {comment.replace('*/', '* /')} */", line] if comment else [line]


def signature(api: Api, routine: Routine, packed: bool) -> tuple[str, str]:
    parameters = ", ".join(f"{camel(slot.name)}{'?' * omissible}: {type_of(api, slot, True)}"
                           + " | undefined" * (api.is_def(slot) and not omissible)
                           for slot, omissible in api.arguments(routine))
    results = {camel(slot.name): type_of(api, slot, False, packed) + " | undefined" * slot.optional
               for slot in routine.outputs}
    if len(results) > 1:
        return parameters, f"{{ {'; '.join(f'{name}: {each}' for name, each in results.items())} }}"
    return parameters, next(iter(results.values()), "void")


def struct_types(api: Api) -> list[str]:
    lines = []
    listed = {slot.type for each in offered(api) if packs(api, each) for slot in each.outputs
              if not doubles_in(api, slot)}
    for raw, struct in api.structs.items():
        for given in [False] if struct.kind == "record" else [False, True]:
            lines += documented(struct.declaration.comment, f"export interface {pascal(raw)}{'Input' * given} {{")
            for slot in visible(struct.slots):
                absent = slot.optional or slot.shape == "pointer" or slot.kind in ("handle", "callback")
                mark = "?" if (struct.omissible(slot) if given else absent) else ""
                lines += documented(slot.comment, f"  {camel(slot.name)}{mark}: {type_of(api, slot, given)}"
                                    f"{' | undefined' * bool(mark)};")
            lines += ["}"]
        if raw in listed:
            lines += [f"export interface {pascal(raw)}Columns {{"]
            for slot in struct.slots:
                array = array_of(api, slot)
                column = f"{array}<ArrayBuffer>" if array else \
                    f"Array<{type_of(api, slot, False)}{' | undefined' * slot.optional}>"
                lines += documented(slot.comment, f"  {camel(slot.name)}: {column};")
            lines += ["}"]
    return lines


def types(api: Api) -> str:
    header = api.header
    lines = ['import { Handle } from "./basics.js";', 'export * from "./basics.js";']
    for constant in header.constants:
        lines += documented(constant.comment, f"export const {constant.name.removeprefix('SKULK_')}: number;")
    for raw, enum in header.enums.items():
        meanings = [f"\n * - `{word}`: {each.comment}" for word, each in zip(enum_words(enum), enum.constants)
                    if each.comment]
        lines += documented(enum.comment + "".join(meanings),
                            f"export type {pascal(raw)} = {' | '.join(map(json.dumps, enum_words(enum)))};")
    lines += documented("The number behind each word.", "export const enumerations: {")
    lines += [f"  readonly {pascal(raw)}: Readonly<Record<{pascal(raw)}, number>>;" for raw in header.enums] + ["};"]
    for raw, alias in header.aliases.items():
        if raw != "skulk_bool":
            number = "bigint" if "64" in alias.type.type else "number"
            lines += documented(alias.comment, f"export type {pascal(raw)} = {number};")
    lines += [*struct_types(api), "export interface Defs {"]
    lines += [f"  {pascal(raw)}: {pascal(raw)};" for raw, struct in api.structs.items() if struct.kind == "def"] + ["}"]
    lines += documented("What a def's fields are when they are left out.",
                        "export function defaults<Name extends keyof Defs>(name: Name): Defs[Name];")
    for raw, callback in api.callbacks.items():
        parameters = ", ".join(f"{camel(slot.name)}: {type_of(api, slot, False)}" for slot in callback.inputs)
        result = type_of(api, callback.outputs[0], True) if callback.outputs else "void"
        writes = any(slot.output for slot in callback.outputs)
        lines += documented("" if writes else callback.declaration.comment,
                            f"export type {pascal(raw)} = ({parameters}) => {result};")
    for owner in ["", *api.handles]:
        routines = [each for each in offered(api) if each.owner == owner]
        if owner:
            lines += documented(api.handles[owner].comment, f"export class {pascal(owner)} extends Handle {{")
            lines += ["  #private;"]  # Or a Goal would do for a Metric, as neither has a method of its own.
            lines += [] if any(each.role == "constructor" for each in routines) else ["  private constructor();"]
        for routine in routines:
            head = "export function " if not owner else "  static " if routine.role == "static" else "  "
            for name, packed in variants(api, routine):
                parameters, result = signature(api, routine, packed)
                comment = f"As `{camel(routine.verb)}`, in typed arrays." if packed else routine.declaration.comment
                lines += documented(comment, f"  constructor({parameters});" if routine.role == "constructor" else
                                    f"{head}{name}({parameters}): {result};")
        lines += ["}"] if owner else []
    return NOTICE + "\n".join([*lines, ""])
