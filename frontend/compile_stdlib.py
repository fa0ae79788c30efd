"""Run by the build, in Pyodide. Its standard library comes as source, and compiling that is most of a tablet's wait."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Beyond what Pyodide itself has loaded. A module that is left out still works, and is only slower to load.
for name in ("dataclasses", "datetime", "decimal", "pkgutil", "random", "string", "tomllib", "uuid", "zoneinfo"):
    import_module(name)

library = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with ZipFile(library) as source, ZipFile("compiled.zip", "w") as compiled:
    for name in source.namelist():
        content = source.read(name)
        if f"{library}/{name}" in loaded:
            name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(content, name, "exec"))
        compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED)
