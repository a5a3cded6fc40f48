"""Assembles a binding's package from its sources under bindings/ and what is generated from <skulk/c.h>."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

import csharp_classes
import csharp_raw
import csharp_types
import typescript
from api import Api
from header import HeaderError, read_header
from layout import layout_check
from unity_package import add_unity_files

ROOT = Path(__file__).resolve().parents[2]


def start_package(api: Api, binding: str, folder: Path, licence: str, generated: dict[str, str]) -> None:
    shutil.copytree(ROOT / "bindings" / binding / "package", folder)
    shutil.copyfile(ROOT / "LICENSE", folder / licence)
    constants = {constant.name: constant.value for constant in api.header.constants}
    manifest = json.loads((folder / "package.json").read_text(encoding="utf-8"))
    manifest["version"] = ".".join(str(constants[f"SKULK_VERSION_{part}"]) for part in ("MAJOR", "MINOR", "PATCH"))
    for name, text in (generated | {"package.json": json.dumps(manifest, indent=2) + "\n"}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def assemble_unity(api: Api, folder: Path, libraries: list[Path]) -> None:
    start_package(api, "csharp", folder, "LICENSE.md", {
        "Runtime/Core/Generated/Native.cs": csharp_raw.raw_layer(api),
        "Runtime/Core/Generated/Types.cs": csharp_types.type_layer(api),
        "Runtime/Core/Generated/Classes.cs": csharp_classes.class_layer(api)})
    add_unity_files(folder, libraries)


def assemble_npm(api: Api, folder: Path, module: Path) -> None:
    start_package(api, "wasm", folder, "LICENSE", {
        "index.js": typescript.classes(api), "index.d.ts": typescript.types(api), "layouts.js": typescript.schema(api)})
    shutil.copyfile(module, folder / "skulk.wasm")


def assemble(api: Api, options: argparse.Namespace) -> None:
    """The package is made beside its place, and replaces an earlier one only when it is whole."""
    folder: Path = options.folder
    if folder.exists() and any(folder.iterdir()) and not any(
            (folder / name).exists() for name in ("skulk.wasm", "Runtime/Core/Generated/Native.cs")):
        raise ValueError(f"{folder} holds something other than an earlier package")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
        made = Path(temporary) / "package"
        if options.command == "unity":
            assemble_unity(api, made, options.libraries)
        else:
            assemble_npm(api, made, options.module)
        if folder.exists():
            shutil.rmtree(folder)
        made.rename(folder)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    unity = commands.add_parser("unity", help="the Unity package")
    unity.add_argument("folder", type=Path)
    unity.add_argument("libraries", type=Path, nargs="+", help="libskulk.so, skulk.dll or both")
    npm = commands.add_parser("npm", help="the npm package")
    npm.add_argument("folder", type=Path)
    npm.add_argument("module", type=Path, help="skulk.wasm")
    layouts = commands.add_parser("layouts", help="C that compiles only if the bindings' layouts are right")
    layouts.add_argument("file", type=Path)
    layouts.add_argument("pointer", type=int, choices=[4, 8], help="the bytes of a pointer")
    commands.add_parser("exports", help="what Emscripten is to export").add_argument("file", type=Path)
    options = parser.parse_args()
    try:
        api = Api(read_header(ROOT / "include" / "skulk" / "c.h"))
        if options.command == "layouts":
            options.file.write_text(layout_check(api.header, options.pointer), encoding="utf-8")
        elif options.command == "exports":
            names = [f"_{name}" for name in ("malloc", "free", *api.header.functions)]
            options.file.write_text(json.dumps(names), encoding="utf-8")
        else:
            assemble(api, options)
    except (HeaderError, OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
