"""The public names that a release's modules define, and the arguments of those that can be called."""

import ast
import inspect
from importlib import import_module

PACKAGES = ("room", "hands", "tournaments", "jackpots")


def names_in(root):
    """By module. A function has its arguments' names, and anything else None."""
    found = {}
    for file in sorted(file for package in PACKAGES for file in (root / package).rglob("*.py")):
        module = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        defined = dict(pair for node in ast.parse(file.read_text()).body for pair in _defined(node))
        if "migrations" not in module:
            found[module] = {name: arguments for name, arguments in defined.items() if not name.startswith("_")}
    return found


def _defined(node):
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            positional = [each.arg for each in (*node.args.posonlyargs, *node.args.args)]
            yield node.name, positional + [f"{each.arg}=" for each in node.args.kwonlyargs]
        case ast.ClassDef(name=name) | ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]):
            if len(name) > 1:  # not a type variable
                yield name, None


def broken(names):
    """Each name that can no longer be imported, or called as it was."""
    for module, defined in names.items():
        for name, arguments in defined.items():
            try:
                now = getattr(import_module(module), name)
                if arguments is not None:
                    by_name = {each[:-1]: None for each in arguments if each.endswith("=")}
                    inspect.signature(now).bind(*arguments[: len(arguments) - len(by_name)], **by_name)
            except (ImportError, AttributeError, TypeError) as error:
                yield f"{module}:{name}: {error}"
        try:
            import_module(module)
        except ImportError as error:
            yield f"{module}: {error}"
