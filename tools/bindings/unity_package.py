"""Gives the Unity package its native libraries and .meta files."""

import hashlib
import shutil
from pathlib import Path

# By the ending of a library's name: its folder under Plugins, the editor's system, and the player's platform.
PLATFORMS = {".so": ("Linux", "Linux", "Linux64"), ".dll": ("Windows", "Windows", "Win64")}
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".md": "TextScriptImporter",
             ".json": "PackageManifestImporter"}


def plugin_settings(suffix: str) -> str:
    _, editor, player = PLATFORMS[suffix]
    return f"""PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {editor}
  - first:
      Standalone: {player}
    second:
      enabled: 1
      settings:
        CPU: x86_64
"""


def meta_text(path: Path, package: Path) -> str:
    """Scenes refer to a script by its GUID, so that rests on the path alone: a component's file must never move."""
    guid = hashlib.sha256(f"skulk/{path.relative_to(package).as_posix()}".encode()).hexdigest()[:32]
    head = f"fileFormatVersion: 2\nguid: {guid}\n"
    if path.is_dir():
        return head + "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n"
    if path.suffix in PLATFORMS:
        return head + plugin_settings(path.suffix)
    version = "  serializedVersion: 2\n" if path.suffix == ".cs" else ""
    return f"{head}{IMPORTERS[path.suffix]}:\n  externalObjects: {{}}\n{version}"


def add_unity_files(package: Path, libraries: list[Path]) -> None:
    for library in libraries:
        suffix = next((suffix for suffix in library.suffixes if suffix in PLATFORMS), None)
        if suffix is None:
            raise ValueError(f"{library}: a native library's name must end in {' or '.join(PLATFORMS)}")
        folder = package / "Plugins" / PLATFORMS[suffix][0] / "x86_64"
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(library, folder / ("libskulk.so" if suffix == ".so" else "skulk.dll"))
    # Unity cannot write into an installed package, and ignores whatever in it has no .meta file. A folder that ends
    # in ~ is hidden from it, and must have none.
    for path in sorted(package.rglob("*")):
        if not path.name.endswith("~"):
            path.with_name(path.name + ".meta").write_text(meta_text(path, package), encoding="utf-8")
