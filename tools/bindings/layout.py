"""Where each field of a struct lies, and C that has a compiler confirm it."""

from dataclasses import dataclass

from header import NUMBERS, Header, Variable


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: dict[str, int]


def layout_of(header: Header, name: str, pointer: int) -> Layout:
    """`pointer` is the bytes of one: 4 in WebAssembly."""
    offsets, end, widest = {}, 0, 1
    for member in header.structs[name].members:
        inner = variable_layout(header, member, pointer)
        offsets[member.name] = end + -end % inner.alignment
        end = offsets[member.name] + inner.size
        widest = max(widest, inner.alignment)
    return Layout(end + -end % widest, widest, offsets)


def variable_layout(header: Header, variable: Variable, pointer: int) -> Layout:
    if variable.type in header.structs and not variable.stars:
        return layout_of(header, variable.type, pointer)
    number = None if variable.stars else header.number_behind(variable.type)
    size = NUMBERS[number] if number else pointer
    return Layout(size, size, {})


def layout_check(header: Header, pointer: int) -> str:
    """C that compiles only if every size, offset and constant is as the bindings have it."""
    claims = []
    for name in header.structs:
        layout = layout_of(header, name, pointer)
        claims.append(f"sizeof({name}) == {layout.size}")
        claims += [f"offsetof({name}, {member}) == {offset}" for member, offset in layout.offsets.items()]
    claims += [f"{each.name} == {each.value}" for enum in header.enums.values() for each in enum.constants]
    checks = "".join(f'static_assert({claim}, "");\n' for claim in claims)
    return f"#include <assert.h>\n#include <skulk/c.h>\n#include <stddef.h>\n\n{checks}"
