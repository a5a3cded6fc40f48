"""Reads the C API's headers into declarations. Whatever it does not understand is an error."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# The bytes of each, which is also its alignment.
NUMBERS = {"uint8_t": 1, "int32_t": 4, "uint32_t": 4, "int64_t": 8, "uint64_t": 8, "float": 4, "double": 8}


class HeaderError(Exception):
    pass


@dataclass(frozen=True)
class Variable:
    """A field, a parameter or a result. `const` is of what the outermost pointer points to."""
    name: str
    type: str
    stars: int = 0
    const: bool = False
    comment: str = ""


@dataclass(frozen=True)
class Constant:
    name: str
    value: int | float
    comment: str


@dataclass(frozen=True)
class Declaration:
    """The members are a struct's fields, or the parameters of a function or callback."""
    name: str
    comment: str
    place: str
    members: tuple[Variable, ...] = ()
    type: Variable = Variable("", "void")  # A function's result, or the number behind an alias or an enumeration.
    constants: tuple[Constant, ...] = ()


@dataclass
class Header:
    constants: list[Constant] = field(default_factory=list)
    aliases: dict[str, Declaration] = field(default_factory=dict)
    enums: dict[str, Declaration] = field(default_factory=dict)
    handles: dict[str, Declaration] = field(default_factory=dict)
    structs: dict[str, Declaration] = field(default_factory=dict)
    callbacks: dict[str, Declaration] = field(default_factory=dict)
    functions: dict[str, Declaration] = field(default_factory=dict)

    def number_behind(self, name: str) -> str | None:
        named = self.aliases.get(name) or self.enums.get(name)
        return named.type.type if named else name if name in NUMBERS else None

    def knows(self, name: str) -> bool:
        return bool(self.number_behind(name)) or any(
            name in names for names in (self.handles, self.structs, self.callbacks, ("void", "char")))


def lines_of(path: Path, seen: set[Path]) -> Iterator[tuple[str, str]]:
    """Each line with its place, and those of included parts, without what is conditional."""
    if path in seen:
        return
    seen.add(path)
    depth = 0
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        place, line = f"{path}:{number}", line.strip()
        depth += line.startswith("#if") - line.startswith("#endif")
        if included := re.match(r'#include ["<](skulk/.*?)[">]', line):
            root = next(folder.parent for folder in path.parents if folder.name == "skulk")
            yield from lines_of(root / included[1], seen)
        elif depth and not line.startswith(("#", "//")) and line:
            raise HeaderError(f"{place}: a declaration may not be conditional")
        elif not depth and not re.match(r"#(endif|include|pragma)|//(?!/)", line):
            yield place, line


def split_comment(line: str) -> tuple[str, str]:
    code, _, comment = line.partition("///")
    return code.strip(), comment.removeprefix("<").strip()


def commented_parts(lines: list[str]) -> Iterator[tuple[str, str]]:
    """The fields or constants between braces, each with the comment above or after it."""
    part, about = "", ""
    for code, comment in map(split_comment, lines):
        part, about = f"{part} {code}".strip(), f"{about} {comment}".strip()
        if part.endswith((";", ",")):
            yield part, about
            part, about = "", ""
    if part:
        yield part, about


def number_in(text: str) -> int | float:
    if whole := re.fullmatch(r"(-?\d+|0x[\dA-F]+)U?", text):
        return int(whole[1], 0)
    if re.fullmatch(r"-?\d+(\.\d+)?(e-?\d+)?", text):
        return float(text)
    raise HeaderError(f'"{text}" is not a plain number')


def variable_in(text: str, header: Header, comment: str = "") -> Variable:
    found = re.fullmatch(r"(const )?(\w+)((?:\*| const\*)*) (\w+)", text.strip())
    if not found:
        raise HeaderError(f'cannot read "{text.strip()}"')
    if not header.knows(found[2]):
        raise HeaderError(f'the type "{found[2]}" is not known')
    stars = found[3].count("*")
    return Variable(found[4], found[2], stars, found[3].endswith("const*") if stars > 1 else bool(found[1]), comment)


def declare(header: Header, lines: list[str], comment: str, place: str) -> None:
    text = " ".join(split_comment(line)[0] for line in lines).replace("( ", "(").strip()
    comment = f"{comment} {split_comment(lines[-1])[1]}".strip()

    def routine(result: str, name: str, parameters: str) -> Declaration:
        members = [variable_in(part, header) for part in parameters.split(",") if part != "void"]
        return Declaration(name, comment, place, tuple(members), variable_in(f"{result} result", header))

    if found := re.fullmatch(r"#define (SKULK_\w+) (.+)", text):
        header.constants.append(Constant(found[1], number_in(found[2]), comment))
    elif found := re.fullmatch(r"typedef struct (skulk_\w+)_handle\* \1;", text):
        header.handles[found[1]] = Declaration(found[1], comment, place)
    elif found := re.fullmatch(r"typedef struct (skulk_\w+) \{.*\} \1;", text):
        fields = [variable_in(code.removesuffix(";"), header, note) for code, note in commented_parts(lines[1:-1])]
        if not fields:
            raise HeaderError("a struct needs fields, each on its own line")
        header.structs[found[1]] = Declaration(found[1], comment, place, tuple(fields))
    elif (found := re.fullmatch(r"typedef (\w+) (skulk_\w+);", text)) and found[1] in NUMBERS:
        header.aliases[found[2]] = Declaration(found[2], comment, place, type=Variable("", found[1]))
    elif (found := re.fullmatch(r"enum \{(.*)\};", text)) and header.aliases:
        parts = commented_parts(lines[1:-1]) if len(lines) > 1 else [(found[1], "")]
        pairs = [(item.partition("="), note) for code, note in parts for item in code.split(",") if item.strip()]
        constants = tuple(Constant(name.strip(), number_in(value.strip()), note) for (name, _, value), note in pairs)
        name, alias = header.aliases.popitem()
        if int(place.rpartition(":")[2]) != int(alias.place.rpartition(":")[2]) + 1:
            raise HeaderError("an enumeration must come straight after its typedef")
        header.enums[name] = Declaration(name, alias.comment, place, type=alias.type, constants=constants)
    elif found := re.fullmatch(r"typedef (.+?) \(\*(skulk_\w+)\)\((.*)\);", text):
        header.callbacks[found[2]] = routine(found[1], found[2], found[3])
    elif found := re.fullmatch(r"SKULK_API (.+?) (skulk_\w+)\((.*)\);", text):
        header.functions[found[2]] = routine(found[1], found[2], found[3])
    else:
        raise HeaderError(f'cannot read "{text}"')


def read_header(path: Path) -> Header:
    header = Header()
    comment: list[str] = []
    lines: list[str] = []
    start = ""
    for place, line in lines_of(path.resolve(), set()):
        if not lines and not split_comment(line)[0]:
            comment = [*comment, split_comment(line)[1]] if line else []
            continue
        start = start if lines else place
        lines.append(line)
        code = "".join(split_comment(each)[0] for each in lines)
        if code.startswith("#") or (code.endswith(";") and code.count("{") == code.count("}")):
            try:
                declare(header, lines, " ".join(comment), start)
            except HeaderError as error:
                raise HeaderError(f"{start}: {error}") from None
            comment, lines = [], []
    if lines:
        raise HeaderError(f"{start}: the declaration does not end")
    return header
